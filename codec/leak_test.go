package codec_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const (
	soundText   = "# stays\nParts:\n  - Name: SFI0\n"
	secretPart  = "  - Name: ILDN\n    DebugName: { DebugName: SECRET }\n"
	secretBytes = "53 45 43 52 45 54"
)

// showsSecret looks in everything that a link holds, and in the bytes that it gives.
func showsSecret(t *testing.T, text string, options codec.Options) bool {
	t.Helper()
	doc := codec.Encode(text, options)
	if doc.File == nil {
		t.Fatalf("%s\n%s", text, show(doc.Diagnostics))
	}
	all := strings.NewReplacer(" ", "", "0x", "", ",", "", "\n", "").Replace(fmt.Sprint(text, options, string(doc.File.Bytes())))
	return strings.Contains(all, "SECRET") || strings.Contains(all, "534543524554")
}

func TestLeaksAreFoundAndStripped(t *testing.T) {
	debug := encode(t, soundText+secretPart)
	library := encode(t, part(fmt.Sprintf("Name: LIBF, Content: '%X'", debug)))
	patched := func(text, patches string) string { return text + "Patches: [ " + patches + " ]\n" }
	for name, c := range map[string]struct{ text, macro, says string }{
		"part":                {text: soundText + secretPart, says: "ILDN"},
		"cut off":             {text: patched(soundText+secretPart, "{ Truncate: 56 }"), says: "ILDN"},
		"cut in its name":     {text: patched(soundText+secretPart, "{ Truncate: 58 }"), says: "ILDN"},
		"past FileSize":       {text: patched(soundText+secretPart, "{ Field: Header.FileSize, Value: 56 }"), says: "ILDN"},
		"not in the table":    {text: patched(soundText+secretPart, "{ Field: Header.PartCount, Value: 1 }"), says: "ILDN"},
		"renamed from":        {text: patched(soundText+secretPart, `{ Field: "Parts[1].Name", Value: ABCD }`), says: "ILDN"},
		"renamed to":          {text: patched(soundText+"  - { Name: ABCD, Content: "+secretBytes+" }\n", `{ Field: "Parts[1].Name", Value: PRIV }`), says: "PRIV"},
		"nested twice":        {text: soundText + fmt.Sprintf("  - { Name: LIBF, Content: '%X' }\n", library), says: "LIBF"},
		"in an unknown part":  {text: soundText + fmt.Sprintf("  - { Name: FX10, Content: '0000%X' }\n", debug), says: "FX10"},
		"tail":                {text: patched(soundText, "{ Offset: 52, Bytes: "+secretBytes+" }"), says: "outside every part"},
		"joined container":    {text: patched(soundText, fmt.Sprintf("{ Offset: 52, Bytes: '%X' }", debug)), says: "outside every part"},
		"gap":                 {text: patched("Header: { PartOffsets: [ 64 ] }\n"+soundText, "{ Offset: 40, Bytes: "+secretBytes+" }"), says: "outside every part"},
		"patch cut off":       {text: patched(soundText, "{ Offset: 52, Bytes: "+secretBytes+" }, { Truncate: 52 }"), says: "Patches"},
		"other document":      {text: soundText + "---\nParts:\n" + secretPart, says: "document 2"},
		"after an empty one":  {text: soundText + "---\n---\nParts:\n" + secretPart, says: "document 3"},
		"broken document":     {text: soundText + "---\nPrats:\n" + secretPart, says: "1 of the 2"},
		"commented part":      {text: soundText + "#  - Name: ILDN\n\n#    DebugName:\n#      DebugName: SECRET\n", says: "from line 4"},
		"commented with CRLF": {text: strings.ReplaceAll(soundText+"# - Name: PRIV\n#   Content: "+secretBytes+"\n", "\n", "\r\n"), says: "comments"},
		"commented path":      {text: soundText + `  - Name: HASH # from D:\SECRET\a`, says: "comments"},
		"comment among bytes": {text: soundText + "  - Name: ABCD\n    Content: |\n      00 # SECRET.pdb\n      01\n", says: "comments"},
		"comment in assembly": {text: soundText + "  - Name: SHEX\n    Assembly: |\n      ps_5_0\n      ret // SECRET.hlsl\n", says: "assembly"},
		"after the end":       {text: soundText + "... SECRET.pdb\n", says: "comments"},
		"commented dump":      {text: soundText + strings.Repeat("# 0010: 5345 4352 4554 0000 0000 0000  ......\n", 5), says: "comments"},
		"macro value":         {text: soundText + strings.Replace(secretPart, "SECRET", "[[M]]", 1) + "# CHECK: [[M]]\n", macro: "SECRET", says: "ILDN"},
		"macro default":       {text: soundText + "  - { Name: HASH, [[M=DebugName: SECRET]] }\n", macro: "Size: 20", says: "defaults"},
		"unused macro":        {text: soundText, macro: "SECRET.pdb", says: "does not use"},
		"parts in a macro":    {text: "Parts:\n[[M]]", macro: "  - Name: SFI0\n" + secretPart, says: "ILDN"},
		"documents in one":    {text: "[[M]]", macro: strings.Repeat("---\n"+soundText+secretPart, 2), says: "ILDN"},
	} {
		t.Run(name, func(t *testing.T) {
			options := codec.Options{Macros: map[string]string{"M": c.macro}}
			if leaks := findLeaks(c.text, options); !showsSecret(t, c.text, options) || !strings.Contains(fmt.Sprint(leaks), c.says) {
				t.Errorf("want %q in %v", c.says, leaks)
			}
			text, options := stripLeaks(c.text, options)
			if leaks := findLeaks(text, options); showsSecret(t, text, options) || leaks != nil || !strings.Contains(text, "SFI0") {
				t.Errorf("stripping gives %v, %v and\n%s", leaks, options, text)
			}
			if strings.Contains(c.text, "# stays") && !strings.Contains(text, "# stays") {
				t.Errorf("a harmless comment is gone from\n%s", text)
			}
		})
	}
}

func TestHarmlessTextsAreLeftAlone(t *testing.T) {
	options := codec.Options{Macros: map[string]string{"M": "HASH"}}
	for _, text := range []string{
		"# ILDN would hold a name.\n# CHECK: 0123456789abcdef0123456789abcdef\n",
		"Patches: [ { Field: Header.FileSize, Value: 1000 }, { Offset: 44, Bytes: 01 }, { Truncate: 60 } ]\n",
		"Lesson:\n  Title: 'a # DebugName: b'\n  Exercise:\n    Text: |\n      # - Name: ILDN\n",
		"---\n# nothing\n---\nParts: []\n",
	} {
		text = soundText + "  - Name: [[M=SFI0]]\n" + text
		stripped, kept := stripLeaks(text, options)
		if leaks := findLeaks(text, options); leaks != nil || stripped != text || kept.Macros["M"] != "HASH" {
			t.Errorf("got %v, %v and\n%s", leaks, kept, stripped)
		}
	}
}

func TestWhatCannotBeStrippedIsStillFound(t *testing.T) {
	for says, text := range map[string]string{
		"has errors":  soundText + secretPart + "Oops: 1\n",
		"too damaged": part("Name: DXIL, Program: { DXIL: 42 43 C0 DE" + strings.Repeat(" 5A", 400) + " }"),
		"Aon9 part":   part(fmt.Sprintf("Name: Aon9, Content: '%X'", "water.hlsl")),
	} {
		leaks := findLeaks(stripLeaks(text, codec.Options{}))
		if len(leaks) != 1 || !leaks[0].Stays || !strings.Contains(leaks[0].What, says) {
			t.Errorf("want %q, got %v", says, leaks)
		}
	}
}

func TestDebugInformationInARealProgramIsFound(t *testing.T) {
	for _, real := range testenv.RealContainers(t) {
		parts := read(t, real.Data).Parts()
		i := slices.IndexFunc(parts, func(p codec.Part) bool { return p.Name == "ILDB" })
		if i < 0 {
			continue
		}
		for name, stays := range map[string]bool{"DXIL": true, "ABCD": false} {
			text, _ := codec.Decode(codec.Part{Name: name, Data: parts[i].Data}.Container())
			if leaks := findLeaks(text, codec.Options{}); len(leaks) != 1 || leaks[0].Stays != stays {
				t.Errorf("%s as %s: got %v", real.Name, name, leaks)
			}
		}
		return
	}
	t.Error("the corpus has no debug build")
}

func TestAChangeKeepsOrReportsEveryByte(t *testing.T) {
	clean, debug := encode(t, soundText), encode(t, soundText+secretPart)
	unlisted := encode(t, soundText+secretPart+"  - Name: HASH\nPatches: [ { Field: Header.PartCount, Value: 2 } ]")
	extra := []byte("signature")
	for name, c := range map[string]struct {
		data, want []byte
		strip      bool
		says       string
	}{
		"tail":           {data: slices.Concat(debug, extra), want: slices.Concat(clean, extra)},
		"joined":         {data: slices.Concat(debug, debug), want: slices.Concat(clean, debug)},
		"unlisted":       {data: unlisted, want: clean, says: "a HASH part"},
		"stripped tail":  {data: slices.Concat(debug, extra), want: clean, strip: true, says: "drops 9 bytes after"},
		"stripped twins": {data: slices.Concat(debug, debug, extra, clean), want: slices.Concat(clean, clean, clean), strip: true, says: "stripped too"},
		"clean twins":    {data: slices.Concat(clean, clean), want: slices.Concat(clean, clean), strip: true},
	} {
		t.Run(name, func(t *testing.T) {
			text, _ := codec.Decode(c.data)
			doc := mustEncode(t, strings.Replace(text, "Parts:", "Parts: # stays", 1))
			for _, file := range []*codec.File{read(t, c.data), doc.File} {
				change := codec.Change{Remove: []int{1}}
				if c.strip {
					change = file.StripDebug()
				}
				got, _ := file.Change(change)
				sameBytes(t, got, c.want)
				if caveats := file.Caveats(change); (caveats == nil) != (c.says == "") || !strings.Contains(show(caveats), c.says) {
					t.Errorf("want %q, got %s", c.says, show(caveats))
				}
				edits, _ := doc.Change(change)
				if edited := codec.Apply(strings.Replace(text, "Parts:", "Parts: # stays", 1), edits); !bytes.Equal(encode(t, edited), c.want) || !strings.Contains(edited, "# stays") {
					t.Errorf("the text became\n%s", edited)
				}
			}
		})
	}
}

// Whatever one byte or a cut does to a debug build, stripping removes its secret or says that it could not.
func TestDamageNeverHidesALeak(t *testing.T) {
	sound := encode(t, soundText+strings.Replace(secretPart, "SECRET", "SECRET.pdb", 1)+"  - Name: HASH\n")
	for at := 20; at < len(sound); at += testenv.Stride() {
		damaged := [][]byte{sound[:at]}
		for _, value := range []byte{0, 1, 0x30, 0xFF} {
			damaged = append(damaged, slices.Concat(sound[:at], []byte{value}, sound[at+1:]))
		}
		for _, data := range damaged {
			text, _ := codec.Decode(data)
			text, options := stripLeaks(text, codec.Options{})
			if showsSecret(t, text, options) && findLeaks(text, options) == nil {
				t.Fatalf("%q leaks through\n%s", data, text)
			}
			file := read(t, data)
			change := file.StripDebug()
			if stripped, _ := file.Change(change); bytes.Contains(stripped, []byte("SECRET")) && file.Caveats(change) == nil {
				t.Fatalf("%q is stripped to %q without a word", data, stripped)
			}
		}
	}
}

func findLeaks(text string, options codec.Options) []codec.Leak {
	return codec.Link{Text: text, Options: options}.Leaks()
}

func stripLeaks(text string, options codec.Options) (string, codec.Options) {
	link := codec.Link{Text: text, Options: options}.Stripped()
	return link.Text, link.Options
}

func TestLeaksInALinksOtherFiles(t *testing.T) {
	link := codec.Link{Text: "Parts: []", Files: []codec.LinkedFile{
		{Name: "vs.yaml", Text: "Parts:\n  - Name: ILDN\n    DebugName: { DebugName: SECRET.pdb }\n"},
		{Name: "all.hlsl", Text: "#define RS \"CBV(b3)\"\nfloat4 main() : SV_Target { return SECRET; }\n"},
		{Name: "bare.hlsl", Text: "CBV(b4)"},
	}}
	if leaks := fmt.Sprint(link.Leaks()); !strings.Contains(leaks, "vs.yaml") || !strings.Contains(leaks, "all.hlsl") || strings.Contains(leaks, "bare") {
		t.Errorf("found %s", leaks)
	}
	stripped := link.Stripped()
	if texts := fmt.Sprint(stripped.Files); stripped.Leaks() != nil || strings.Contains(texts, "SECRET") || !strings.Contains(texts, "CBV(b3") {
		t.Errorf("stripping left %s", texts)
	}
}
