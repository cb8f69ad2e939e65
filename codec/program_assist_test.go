package codec_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// inAssembly makes a listing the program of a document.
func inAssembly(listing string) string {
	return "Parts:\n  - Name: SHEX\n    Assembly: |\n      " + strings.ReplaceAll(strings.TrimSpace(listing), "\n", "\n      ") + "\n"
}

const tinted = `ps_5_0
dcl_constantbuffer CB0[2], immediateIndexed
dcl_output o0.xyzw
mul o0.xyzw, cb0[1].wzyx, l(0.5, 0.5, 0.5, 1.0)  // cb0[1]
ret`

func TestAssemblyIsExplained(t *testing.T) {
	whole := inAssembly(tinted)
	for name, text := range map[string]string{
		"whole":  whole,
		"CRLF":   strings.ReplaceAll(whole, "\n", "\r\n"),
		"broken": strings.Replace(whole, "ret", "rte", 1),
	} {
		doc, at := codec.Encode(text, codec.Options{}), strings.Index(text, "cb0[1]")
		of := func(s codec.Span) string { return text[s.Start:s.End] }

		if help, _ := doc.Help(at); of(help.Text) != "cb0[1].wzyx" || !strings.Contains(help.Doc, "dcl_constantbuffer CB0[2]") {
			t.Errorf("%s: the help is %+v", name, help)
		}
		if uses, _ := doc.Uses(at); len(uses.All) != 2 || of(uses.Definition) != "CB0" || of(uses.All[1]) != "cb0[1]" {
			t.Errorf("%s: the uses are %+v", name, uses)
		}
		if word, all := codec.Complete(text, at+1, codec.Options{}); of(word) != "cb0" || len(all) == 0 || !strings.HasPrefix(all[0].Text, "cb0") {
			t.Errorf("%s: %q completes as %+v", name, of(word), all)
		}
		if _, all := codec.Complete(text, strings.LastIndex(text, "cb0[1]")+1, codec.Options{}); len(all) > 0 {
			t.Errorf("%s: a comment completes as %+v", name, all)
		}
	}
}

func TestAnOperandIsTakenApart(t *testing.T) {
	text := inAssembly(tinted)
	doc := codec.Encode(text, codec.Options{})
	token, _ := doc.TokenAt(strings.Index(text, "wzyx"))
	i := slices.IndexFunc(token.Fields, func(f codec.BitField) bool { return f.Name == "Index 2" })
	if token.Name != "Operand 2: cb0[1].wzyx" || i < 0 || doc.File.Bytes()[token.Fields[i].Bits.Start/8] != 1 {
		t.Fatalf("got %+v", token)
	}
	asHex, _ := codec.Decode(doc.File.Bytes())
	if same, _ := codec.Encode(asHex, codec.Options{}).TokenOf(token.Bits.End/8 - 1); !slices.Equal(same.Fields, token.Fields) {
		t.Errorf("as hex, it is %+v", same)
	}
}

// TestListingsInTheManual assembles each listing, and expects to get it back.
func TestListingsInTheManual(t *testing.T) {
	page, err := os.ReadFile("../docs/assembly.md")
	blocks := strings.Split(string(page), "```asm")[1:]
	if err != nil || len(blocks) == 0 {
		t.Fatal("found no listings: ", err)
	}
	for _, block := range blocks {
		listing, _, _ := strings.Cut(block, "```")
		doc := codec.Encode(inAssembly(listing), codec.Options{})
		if doc.File == nil {
			t.Fatalf("%s%s", show(doc.Diagnostics), listing)
		}
		again, _ := codec.DecodeAssembly(doc.File.Bytes())
		for line := range strings.Lines(listing) {
			if line, _, _ = strings.Cut(line, "//"); !strings.Contains(again, strings.TrimSpace(line)) {
				t.Errorf("%q is not in\n%s", line, again)
			}
		}
	}
}
