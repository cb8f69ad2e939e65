package codec_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func showDiff(found []codec.Difference) string {
	var lines []string
	for _, d := range found {
		lines = append(lines, strings.TrimSpace(fmt.Sprint(d.Old.Path, " ", d.Old.Value, " > ", d.New.Path, " ", d.New.Value)))
	}
	return strings.Join(lines, "\n")
}

func TestDiffOfRawBytesAndPadding(t *testing.T) {
	private := func(content string) string { return parts("Name: PRIV, Content: " + content) }
	patch := func(offset int, value string) string {
		return fmt.Sprintf("\nPatches: [ { Offset: %d, Bytes: %q } ]", offset, value)
	}
	features := func(flags, size int) string {
		return parts(fmt.Sprintf("Name: SFI0, Flags: %d, Size: %d", flags, size))
	}
	named := func(name string) string { return parts(signaturePart("ISG1", "Name: "+name)) }
	const flagged = "Parts[0].Flags 0x0 > Parts[0].Flags 0x1 (Doubles)\n"
	for name, test := range map[string]struct{ old, changed, want string }{
		"two distant bytes": {private("00 00 00 00 00 00 00 00"), private("01 00 00 00 00 00 00 02"),
			"Parts[0].Content 00 at +0 > Parts[0].Content 01 at +0\nParts[0].Content 00 at +7 > Parts[0].Content 02 at +7"},
		"one word": {private("00 00 00 00"), private("01 00 00 02"), "Parts[0].Content 00 00 00 00 at +0 > Parts[0].Content 01 00 00 02 at +0"},
		"padding beside a field": {features(0, 12), features(1, 12) + patch(53, "07"),
			flagged + "Parts[0].Gaps[0] 00 at +1 > Parts[0].Gaps[0] 07 at +1"},
		"more padding beside a field": {features(0, 8), features(1, 12), flagged + "Parts[0].Size 8 > Parts[0].Size 12"},
		"padding that moved": {named("A"), named("ABCDE") + patch(91, "07"),
			`Parts[0].Signature.Parameters[0].Name "A" > Parts[0].Signature.Parameters[0].Name "ABCDE"` + "\n> Parts[0].Signature.Padding 07 at +1"},
		"the same padding elsewhere": {named("A") + patch(87, "07"), named("ABCDE") + patch(91, "07"),
			`Parts[0].Signature.Parameters[0].Name "A" > Parts[0].Signature.Parameters[0].Name "ABCDE"`},
	} {
		if got := showDiff(codec.Diff(mustEncode(t, test.old).File, mustEncode(t, test.changed).File)); got != test.want {
			t.Errorf("%s:\n%s\nwant\n%s", name, got, test.want)
		}
	}
}

func TestDiffShowsAWrongDigestBesideOtherChanges(t *testing.T) {
	digest := func(b string) string { return strings.Repeat(b, 16) }
	for path, document := range map[string]func(b string) string{
		"Header.Hash": func(b string) string {
			return "Header: { Hash: " + digest(b) + " }\n" + parts("Name: PRIV, Content: "+b)
		},
		"Parts[0].Hash.Digest": func(b string) string {
			return parts("Name: HASH, Hash: { Digest: "+digest(b)+" }", "Name: DXIL, Program: { DXIL: "+b+" }")
		},
	} {
		found := codec.Diff(mustEncode(t, document("AA")).File, mustEncode(t, document("BB")).File)
		if len(found) != 2 || found[0].New.Path != path {
			t.Errorf("want %s and one more, got\n%s", path, showDiff(found))
		}
	}
}

func TestDiffOfARewrittenPartStaysShort(t *testing.T) {
	private := func(first string) *codec.File {
		return mustEncode(t, parts("Name: PRIV, Content: "+strings.Repeat(first+" 00 00 00 00 ", 500))).File
	}
	found := codec.Diff(private("01"), private("02"))
	if end := len(private("01").Bytes()) - 4; len(found) != 100 || found[99].New.Bytes.End != end {
		t.Errorf("got %d runs, the last being %+v; want 100 that reach %d", len(found), found[len(found)-1], end)
	}
}

// layoutName matches the fields that say where others are, or how many.
var layoutName = regexp.MustCompile(`Size|Offset|Count|^Num|Elements$|Vectors|Length|Stride`)

func TestDiffCoversEveryChangedByte(t *testing.T) {
	for i, s := range samples(t) {
		r, intact := rand.New(rand.NewPCG(uint64(i), 3)), encode(t, s.text)
		for range rounds(100) {
			data := bytes.Clone(intact)
			for range 1 + r.IntN(4) {
				data[4+r.IntN(len(data)-4)] ^= byte(1 + r.IntN(255))
			}
			old, changed := read(t, intact), read(t, data)
			if r.IntN(2) == 0 {
				old, changed = changed, old
			}
			found := codec.Diff(old, changed)
			if fault := coverageFault(old, changed, found) + tightnessFault(old, changed, found); fault != "" {
				t.Errorf("%s: %s, in\n%.1500s", s.name, fault, showDiff(found))
				break
			}
		}
	}
}

// coverageFault excuses only a size, count or offset, and only if something was added, removed or resized.
func coverageFault(old, changed *codec.File, found []codec.Difference) string {
	length := func(s codec.Span) int { return s.End - s.Start }
	reshaped := slices.ContainsFunc(found, func(d codec.Difference) bool { return length(d.Old.Bytes) != length(d.New.Bytes) })
	for at, b := range old.Bytes() {
		holds := func(s codec.Span) bool { return s.Start <= at && at < s.End }
		if b == changed.Bytes()[at] || slices.ContainsFunc(found, func(d codec.Difference) bool { return holds(d.Old.Bytes) || holds(d.New.Bytes) }) {
			continue
		}
		here := codec.Span{Start: at, End: at + 1}
		was, is := old.Owners(here)[0], changed.Owners(here)[0]
		if !reshaped || !layoutName.MatchString(was.Name()) && !layoutName.MatchString(is.Name()) {
			return fmt.Sprintf("byte %d, of %s and then %s, is not reported", at, was.Path(), is.Path())
		}
	}
	return ""
}

// tightnessFault wants each run to start and end with a change, and to have no four equal bytes in a row.
func tightnessFault(old, changed *codec.File, found []codec.Difference) string {
	for _, d := range found {
		a, b := old.Bytes()[d.Old.Bytes.Start:d.Old.Bytes.End], changed.Bytes()[d.New.Bytes.Start:d.New.Bytes.End]
		if !strings.Contains(d.Old.Value, " at +") || len(a) == 0 || len(b) == 0 {
			continue
		}
		loose := a[0] == b[0] || a[len(a)-1] == b[len(b)-1]
		for i := 0; len(a) == len(b) && i+4 <= len(a); i++ {
			loose = loose || bytes.Equal(a[i:i+4], b[i:i+4])
		}
		if loose {
			return fmt.Sprintf("the run %+v is loose", d)
		}
	}
	return ""
}
