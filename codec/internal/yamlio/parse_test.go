package yamlio

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/loc"
)

func parseAll(text string) (*Node, *Fault) {
	root, _, err := Parse(text, loc.Span{End: len(text)})
	return root, err
}

// sketch writes a node in a compact form that shows its structure.
func sketch(n *Node) string {
	if n.IsScalar() {
		return fmt.Sprintf("%q", n.Text())
	}
	var parts []string
	if n.Kind == Mapping {
		for _, child := range n.Children {
			parts = append(parts, child.Key.Text()+":"+sketch(child))
		}
		return "{" + strings.Join(parts, " ") + "}"
	}
	for item := range n.Items() {
		parts = append(parts, sketch(item))
	}
	return "[" + strings.Join(parts, " ") + "]"
}

func TestParse(t *testing.T) {
	for _, test := range []struct{ name, text, want string }{
		{"nested", "a:\n  b: 1\n  c:\n    - d: 2\n      e: 3\n    - f\ng: 4", `{a:{b:"1" c:[{d:"2" e:"3"} "f"]} g:"4"}`},
		{"list level with its key", "a:\n- b: 1\n- c: 2\nd: 3", `{a:[{b:"1"} {c:"2"}] d:"3"}`},
		{"lists in lists", "- - a\n  - b\n- - c", `[["a" "b"] ["c"]]`},
		{"empty values", "a:\nb:\n  -\n  -\nc: { d: , e: }", `{a:"" b:["" ""] c:{d:"" e:""}}`},
		{"flow over unindented lines", "a:\n  b: [ x,\ny ]\n  c: { d: 1,\ne: 2, }", `{a:{b:["x" "y"] c:{d:"1" e:"2"}}}`},
		{"spare commas", "a: [,1,,2,]\nb: [x,,y]", `{a:["1" "2"] b:["x" "y"]}`},
		{"run with comments", "a: [ 1, # 9, ]\n  0x2 ]", `{a:["1" "0x2"]}`},
		{"run of dashes", "a:\n- 1 # 9\n\n- 0x2\nb:\n  - 3\n  - x", `{a:["1" "0x2"] b:["3" "x"]}`},
		{"JSON", `{"a":[{"b":1}],"c":"d"}`, `{a:[{b:"1"}] c:"d"}`},
		{"pairs in brackets", "[ a: 1, b: 2 ]", `[{a:"1"} {b:"2"}]`},
		{"value on the next line", "a:\n  1\nb:\n  [ 2 ]", `{a:"1" b:["2"]}`},
		{"plain over lines", "a: DE AD\n   BE\n\n   EF\nb: c#d # e", `{a:"DE AD BE\nEF" b:"c#d"}`},
		{"colons and dashes in values", "a: C:\\x-y\nb: -1", `{a:"C:\\x-y" b:"-1"}`},
		{"quotes", `a: 'it''s # x'` + "\n" + `b: "\t\x41\u00e9\"\0"`, `{a:"it's # x" b:"\tAé\"\x00"}`},
		{"escaped line break", "a: \"x\\\n   y\n  z\"", `{a:"xy z"}`},
		{"literal block", "a: |\n  x\n\n   y\nb: |-\n  z\n", `{a:"x\n\n y\n" b:"z"}`},
		{"kept blank lines", "a: |+\n  x\n\nb: 1", `{a:"x\n\n" b:"1"}`},
		{"folded block", "a: > # c\n  x\n  y\n", `{a:"x y\n"}`},
		{"comment across a block", "a: |\n  x\n# c\n  y\n# d\nb: 1", `{a:"x\ny\n" b:"1"}`},
		{"anchors and tags", "!dxcontainer\na: &x 1\nb: !!str 2", `{a:"1" b:"2"}`},
		{"tab after a colon", "a:\t1\t# c", `{a:"1"}`},
	} {
		for ending, text := range map[string]string{"LF": test.text, "CRLF": strings.ReplaceAll(test.text, "\n", "\r\n")} {
			t.Run(test.name+"/"+ending, func(t *testing.T) {
				root, err := parseAll(text)
				if err != nil {
					t.Fatalf("at %d: %v", err.Start, err)
				}
				if got := sketch(root); got != test.want {
					t.Errorf("got  %s\nwant %s", got, test.want)
				}
			})
		}
	}
}

func TestParseErrors(t *testing.T) {
	for _, test := range []struct{ text, at, want string }{
		{"a:\n\tb: 1", "\t", "a tab indents"},
		{"a: 1\n  b: 2", "b", "indented by 2"},
		{"a:\n    b: 1\n  c: 2", "c", "lines up with no key"},
		{"a: 1\n- b", "-", "needs a key of its own"},
		{"a: - b", "-", "line after its key"},
		{"a: b: c", "b:", "cannot follow another"},
		{"a: 1\nb:2", "b:2", "space after its colon"},
		{"a: 1\nb", "b", "stands alone"},
		{"a: [ 1, 2\nb: 3", "[", "never closed"},
		{"a: { b: 1,\nc:\n  - d", "{", "never closed"},
		{"a: [ x }", "[", "never closed"},
		{"a: ]", "]", "closes nothing"},
		{"a: [ [1] [2] ]", "[2]", "comma is missing"},
		{"a: 'x", "'", "never closed"},
		{"a: 'x' y", "y", "already complete"},
		{`a: "\q"`, `"\q"`, "no escape"},
		{`a: "\x4"`, `"\x4"`, "2 hex digits"},
		{"a: *x", "*x", "aliases"},
		{"a: | x", "| x", "line after"},
		{"!ELF\na: 1", "!ELF", "only !dxcontainer"},
		{strings.Repeat("- ", maxDepth) + "[x]", "[", "64 deep"},
		{strings.Repeat("k: 1\n", maxKeys) + "last: 1", "last", "1,000 keys"},
		{strings.Repeat("- x\n", MaxTokens/2) + "- y", "-", "250,000 tokens"},
	} {
		_, err := parseAll(test.text)
		if err == nil || !strings.Contains(err.Message, test.want) || test.text[err.Start:err.End] != test.at {
			t.Errorf("%.30q: got %+v, want %q at %q", test.text, err, test.want, test.at)
		}
	}
}

func TestLimitsAreInclusive(t *testing.T) {
	for _, text := range []string{
		strings.Repeat("- ", maxDepth) + "x",
		strings.Repeat("k: 1\n", maxKeys),
		strings.Repeat("- k: 1\n", 2*maxKeys),
		"a: [" + strings.Repeat("1, ", MaxTokens) + "]",
		"a:\n" + strings.Repeat("- 1\n", MaxTokens),
	} {
		if _, err := parseAll(text); err != nil {
			t.Errorf("%.30q: %v", text, err)
		}
	}
}

func TestDocuments(t *testing.T) {
	text := "# RUN: x\n%YAML 1.2\n--- !dxcontainer\na: 1\n...\n# CHECK\n--- # none\n---\nb: 2\n...\nc: 3\n"
	var got []string
	documents, _ := Documents(text)
	for _, d := range documents {
		got = append(got, fmt.Sprintf("%q %t", text[d.Start:d.End], d.Empty))
	}
	const want = `" !dxcontainer\na: 1\n" false|" # none\n" true|"\nb: 2\n" false|"c: 3\n" false`
	if strings.Join(got, "|") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "|"), want)
	}
}

func TestExpand(t *testing.T) {
	const text = "[[A]] [[B=b=c]] [[C]] [[[A=x]]] [[A ]] end"
	e, err := Expand(text, map[string]string{"A": "[[B]]!!"})
	if want := "[[B]]!! b=c [[C]] [[[B]]!!] [[A ]] end"; err != nil || e.Text != want {
		t.Fatalf("got %q, %v; want %q", e.Text, err, want)
	}
	for expanded, want := range map[string]string{"end": "end", "b=c": "[[B=b=c]]", "!! b": "[[A]] [[B=b=c]]"} {
		start := strings.Index(e.Text, expanded)
		if span := e.Original(loc.Span{Start: start, End: start + len(expanded)}); text[span.Start:span.End] != want {
			t.Errorf("%q came from %q, want %q", expanded, text[span.Start:span.End], want)
		}
	}
}

func FuzzQuote(f *testing.F) {
	for _, seed := range []string{"", "main", " a", "1e5", "null", "it's", "a\tb", "\x00\x7f", "é\u2028", "[[A=b]]", "a: b", "..."} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		written, _ := Expand("a: "+QuoteVisibly(text), nil)
		root, err := parseAll(written.Text)
		if err != nil || root.Children[0].Text() != text {
			t.Errorf("%q was written as %s and did not come back: %v", text, written.Text, err)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("a:\n  - { b: [ 1, 'x' ], c: \"\\n\" }\n  - d: |\n      FF\ne:\n- 1\n")
	f.Fuzz(func(t *testing.T, text string) {
		root, err := parseAll(text)
		if err != nil && (err.Start > err.End || err.End > len(text)) {
			t.Fatalf("the error %q is at %v", err.Message, err.Span)
		}
		if root != nil {
			checkSpans(t, root)
		}
	})
}

func checkSpans(t *testing.T, n *Node) {
	_ = n.Text()
	for child := range n.Items() {
		if child.Lead < n.Start || child.Lead > child.Start || child.End > n.End {
			t.Fatalf("a node at %v has a child at %v", n.Span, child.Span)
		}
		checkSpans(t, child)
	}
}
