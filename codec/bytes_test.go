package codec_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/examples"
)

func TestParseBytes(t *testing.T) {
	const row = "00 01 02 03 04 05 06 07"
	for want, texts := range map[string][]string{
		"de ad 01": {
			"de ad 01", "DEAD01", " DE AD\r\n01\r\n", "de,ad,01,", "0xde 0xAD 0x1", "0xDE, 0xAD, 1", "0xdead01", "de-ad-01", "de:ad:01",
			`"\xde\xad\x01"`, "de\u00a0ad 01 # note", "\ufeffde ad 01", "222, 173, 1", "{ 222, 0xAD, /* x */ 01 }", "[222, -83, 1]", "0xde, 0xad, 0x01 };",
			"const BYTE g[3] =\n{\n  0xde, 0xad, // two\n  0x01,\n};", "unsigned char a[] = { 222, 173, 1 };\nunsigned int a_len = 3;",
			"[]byte{0xde, 0xad, 1}", "const A: [u8; 3] = [0xde, 0xad, 1];", "bytes([222, 173, 1])", "00000010: dead 01  ...",
		},
		"10 20":                   {"10 20", "10, 20"},
		"0a 14":                   {"{ 10, 20 }"},
		"01 00 00 00 02 00 00 00": {"DWORD a[] = { 1, 2 };", "0x00000001, 0x00000002", "uint16_t a[] = { 1, 0, 2, 0 }"},
		row:                       {"00000020  " + row + "  |........|", "0000a0 " + row},
	} {
		for _, text := range texts {
			if got, whole, err := codec.ParseBytes(text); fmt.Sprintf("% x", got) != want || whole || err != nil {
				t.Errorf("%q gives % x, %v, %v; want %s", text, got, whole, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"": "no bytes", "{}": "no bytes", "de a": "column 4", "dea": "odd", "44, 58, 4": "odd", "de\nhello": "line 2", "0x": "not hex", "é": "not hex",
		"{ 1, 256 }": "8 bits", "{ 1, 2": "no closing", "{ 1.5 }": "not an integer", "{1}, {2}": "just one", "Size: [ 1 ]": "not hex", "aa bb { 1 }": "not hex",
	} {
		if _, _, err := codec.ParseBytes(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
	data := encode(t, part("Name: PRIV, Content: 00"))
	for text, want := range map[string]bool{fmt.Sprintf("%x", data): true, base64.StdEncoding.EncodeToString(data): true, fmt.Sprintf("%x", data[:40]): false} {
		if _, whole, err := codec.ParseBytes(text); whole != want || err != nil {
			t.Errorf("%q: whole is %v, with %v", text, whole, err)
		}
	}
}

func setBytes(t *testing.T, text string, offset int, data []byte) string {
	t.Helper()
	edits, err := mustEncode(t, text).SetBytes(offset, data)
	if err != nil {
		t.Fatalf("% x at %#x: %v in\n%s", data, offset, err, text)
	}
	return codec.Apply(text, edits)
}

func TestSetBytesChangesOnlyThose(t *testing.T) {
	for i, example := range examples.Gallery() {
		r, file := rand.New(rand.NewPCG(uint64(i), 5)), mustEncode(t, example.Text).File
		owners := file.Owners(codec.Span{End: len(file.Bytes())})
		for range rounds(3) {
			want := bytes.Clone(file.Bytes())
			start := r.IntN(len(want))
			end := min(start+1+r.IntN(40), len(want))
			for at := start; at < end; at++ {
				want[at] ^= byte(r.IntN(3))
			}
			got := encode(t, setBytes(t, example.Text, start, want[start:end]))
			for at := range min(len(got), len(want)) {
				if (at < start || at >= end) && owners[at].Type() == "digest" {
					want[at] = got[at]
				}
			}
			sameBytes(t, got, want)
		}
	}
}

func TestSetBytesEditsKeysWhereItCan(t *testing.T) {
	const text = inRootSignature + "      Parameters:\n        - { ParameterType: CBV, Descriptor: { RegisterSpace: 1, ShaderRegister: 2 } } # mine\n"
	want := strings.NewReplacer("Space: 1", "Space: 7", "Register: 2", "Register: 300").Replace(text)
	sameText(t, setBytes(t, text, 1, encode(t, want)[1:]), want) // the digest comes out right, and so stays automatic
}

func TestSetBytesKeepsRowsAndComments(t *testing.T) {
	rows := func(pair string) string {
		return "Parts:\n  - Name: PRIV\n    Content: |\n" + strings.Repeat("      "+pair+" ab "+pair+" # row\n", 10)
	}
	sameText(t, setBytes(t, rows("00"), 44, bytes.Repeat([]byte{0xCD, 0xAB, 0xCD}, 10)), rows("CD"))
}

func TestALongOverwriteEndsInOnePatch(t *testing.T) {
	text := inRootSignature + "      Parameters:\n" + strings.Repeat("        - { ParameterType: CBV }\n", 500)
	data := bytes.Repeat([]byte{7}, 10_000)
	after := setBytes(t, text, 100, data)
	sameBytes(t, encode(t, after)[100:][:len(data)], data)
	if patches := strings.Count(after, "Offset:") + strings.Count(after, "Field:"); patches > 60 || !strings.Contains(after, "Bytes: |\n") {
		t.Errorf("got %d patches, or no rows of hex", patches)
	}
}

func TestFitBytes(t *testing.T) {
	const head, array = "Parts:\n  - Name: PRIV\n    Content:", "{\n0xAB, 12 };"
	fit := func(marked, pasted string) (string, bool) {
		text, at := strings.Replace(marked, "^", pasted, 1), strings.Index(marked, "^")
		data, _, _ := codec.ParseBytes(pasted)
		edit, ok := codec.Encode(text, codec.Options{}).FitBytes(codec.Span{Start: at, End: at + len(pasted)}, data)
		return codec.Apply(text, []codec.Edit{edit}), ok
	}
	long := "{" + strings.Repeat("1,", 17) + "}"
	for value, want := range map[string]string{
		" ^\n":                              " AB 0C\n",
		"^":                                 " AB 0C",
		" ^ # why\n":                        " AB 0C # why\n",
		"\n      ^\n":                       " AB 0C\n",
		" 01 ^02\n":                         " 01 AB 0C 02\n",
		" 0^1ff\n":                          " 01ab0cff\n",
		" '^01'\n":                          " 'AB 0C 01'\n",
		" |^\n":                             " |\n      AB 0C\n",
		" |\n      ^\n":                     " |\n      AB 0C\n",
		" |\n       01\n      ^\n       02": " |\n       01\n       AB 0C\n       02",
		" |\n      01 # a\n      ^\n":       " |\n      01 # a\n      AB 0C\n",
		" |\n      01\n^      02\n":         " |\n      01\n      AB 0C 02\n",
		" [^]\n":                            " [ 0xAB, 0x0C ]\n",
		" [ 0x1, ^0x2 ]\n":                  " [ 0x1, 0xAB, 0x0C, 0x2 ]\n",
		" [ 1^ ]\n":                         " [ 1, 171, 12 ]\n",
		"\n      - 1^\n      - 2\n":         "\n      - 1\n      - 171\n      - 12\n      - 2\n",
		" ^\n    Size: x\n":                 " AB 0C\n    Size: x\n",
	} {
		for _, pasted := range []string{array, array + "\n", long} {
			got, ok := fit(head+value, pasted)
			if !ok || pasted != long && got != head+want {
				t.Errorf("%q in %q gives %q, %v; want %q", pasted, value, got, ok, head+want)
			} else if data, _, _ := codec.ParseBytes(pasted); !strings.Contains(value, "Size") && !bytes.Contains(encode(t, got), data) {
				t.Errorf("%q lacks the bytes", got)
			}
		}
	}
	got, _ := fit(head+" ^\n", long)
	sameText(t, got, head+" |\n     "+strings.Repeat(" 01", 16)+"\n      01\n")
	got, _ = fit("Parts: []\nPatches: [ { Offset: 40, Bytes: ^ } ]", long)
	mustEncode(t, got)
	got, _ = fit("Header:\n  Hash: ^\nParts: []", "{"+strings.Repeat("1,", 16)+"}")
	mustEncode(t, got)

	for marked, pasted := range map[string]string{
		head + " ^": "AB 0C", head + " [ ^ ]\n    Size: x": "10, 20", head + " 01\n^": array, head + " 01 # ^": array, head + " 01\n    Size: ^": array, "^": array,
	} {
		if got, ok := fit(marked, pasted); ok {
			t.Errorf("%q in %q became %q", pasted, marked, got)
		}
	}
}

func FuzzPastedBytes(f *testing.F) {
	f.Add("Parts:\n  - Name: PRIV\n    Content: |\n      01 02\n", "{ 1, 0x2 }", uint8(46))
	f.Add("Parts: [ { Name: PRIV, Content: [ 1 ] } ]", "0000: 01 02", uint8(35))
	f.Fuzz(func(t *testing.T, text, pasted string, place uint8) {
		data, _, _ := codec.ParseBytes(pasted)
		at := min(int(place), len(text))
		text = text[:at] + pasted + text[at:]
		edit, ok := codec.Encode(text, codec.Options{}).FitBytes(codec.Span{Start: at, End: at + len(pasted)}, data)
		if ok && (!within(edit.Text, len(text)) || edit.Text.Start > at || edit.Text.End < at+len(pasted)) {
			t.Errorf("the edit of %v does not replace the paste", edit.Text)
		}
	})
}
