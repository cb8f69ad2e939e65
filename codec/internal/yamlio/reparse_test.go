package yamlio

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/loc"
)

var editedText = `# a comment
Header: { Hash: zero, Version: { Major: 1 } }
Parts:
  - Name: SHEX   # why
    Content: |
` + strings.Repeat("      00 11 22 33 44 55 66 77\n", 12) + `
  # between
  - Name: 'RTS0'
    Empty:
    Words:
    - 1
    - 2
    Items:
      - a: [ 1, 2 ]
        b: long
          value
      - - c: "d"
      - 3
      - x
    Kept: |+
      text

Last: [ { a: b }, c ]
`

var fragments = []string{
	"", "", "", "7", "x", " ", "  ", "\n", "\n  ", "\n    ", "\n      ", "\n    K: v", "\n  - N: m", "- ", "-", ":", ": ", "#", " #",
	"'", "\"", "[", "]", "{", "}", ",", "|", "|\n", "\t", "\r", "\r\n", "é", "&a ", "!t ",
}

func dump(n *Node) string {
	if n == nil {
		return "nil"
	}
	var text strings.Builder
	fmt.Fprintf(&text, "(%d %v %d %v %q %s", n.Kind, n.Flow, n.Lead, n.Span, n.Raw, dump(n.Key))
	for _, child := range n.Children {
		text.WriteString(dump(child))
	}
	return text.String() + ")"
}

func TestParserAgreesWithParseAfterAnyEdits(t *testing.T) {
	rounds := 10_000
	if testing.Short() {
		rounds = 1000
	}
	random := rand.New(rand.NewPCG(1, 2))
	var parser Parser
	text, local := editedText, 0
	for round := range rounds {
		if round%12 == 0 {
			text = editedText
		}
		start := random.IntN(len(text) + 1)
		end := min(start+[]int{0, 0, 0, 1, 1, 2, 9, 40}[random.IntN(8)], len(text))
		edited := text[:start] + fragments[random.IntN(len(fragments))] + text[end:]
		if edit := Difference(parser.text, edited); parser.root != nil && parser.reparse(edited, change{edit.Start, edit.End, len(edited) - len(parser.text)}) != nil {
			local++
		}
		before, whole := parser.text, loc.Span{End: len(edited)}
		want, _, wantFault := Parse(edited, whole)
		got, fault := parser.Parse(edited, whole)
		if dump(got) != dump(want) || fmt.Sprint(fault) != fmt.Sprint(wantFault) {
			t.Fatalf("from\n%s\nto\n%s\ngot  %s, %v\nwant %s, %v", before, edited, dump(got), fault, dump(want), wantFault)
		}
		for _, n := range appendLongScalars(nil, got) {
			if derived := Derive(n, func(string) string { return n.Raw }); derived != n.Raw {
				t.Fatalf("from\n%s\nto\n%s\na memo is of %q", before, edited, derived)
			}
		}
		if fault == nil {
			text = edited
		}
	}
	if local < rounds/4 {
		t.Errorf("only %d of %d edits were parsed locally", local, rounds)
	}
}

func TestALongScalarIsDerivedOnlyWhenItChanges(t *testing.T) {
	var parser Parser
	var calls []string
	for _, text := range []string{editedText, strings.Replace(editedText, "zero", "auto", 1), strings.Replace(editedText, "auto", "zero", 1), strings.Replace(editedText, "44", "45", 1)} {
		root, _ := parser.Parse(text, loc.Span{End: len(text)})
		Derive(appendLongScalars(nil, root)[0], func(before int) int {
			calls = append(calls, fmt.Sprint("after ", before))
			return before + 1
		})
	}
	if got := strings.Join(calls, ", "); got != "after 0, after 1" {
		t.Errorf("it was computed %s", got)
	}
}
