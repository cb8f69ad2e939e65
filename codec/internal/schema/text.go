package schema

import (
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Text is a string. One that is not UTF-8 is written as a list of bytes.
type Text struct {
	target   *string
	fallback string
	usual    []Name
}

// String is a string. With a nil target, only the file has it.
func String(target *string) *Text { return &Text{target: target} }

// Or sets the value that is taken when the key is left out.
func (t *Text) Or(fallback string) *Text { t.fallback = fallback; return t }

// Usually lists values to offer. Any other is accepted too.
func (t *Text) Usually(names []Name) *Text { t.usual = names; return t }

// Type implements Value.
func (t *Text) Type() string    { return "string" }
func (t *Text) isDefault() bool { return *t.target == t.fallback }
func (t *Text) reset()          { *t.target = t.fallback }

func (t *Text) address() any {
	if t.target == nil {
		return nil
	}
	return t.target
}

func (t *Text) parse(n *yamlio.Node) (err *yamlio.Fault) {
	*t.target, err = parseText(n)
	return err
}

func parseText(n *yamlio.Node) (string, *yamlio.Fault) {
	switch {
	case n.IsScalar():
		return n.Text(), nil
	case n.Kind == yamlio.Run:
		data, err := parseBytes(n)
		return string(data), err
	}
	return "", yamlio.Faultf(n.Span, "is %s, but must be a string", n.Describe())
}

func (t *Text) print(p *printer, f *Field) {
	if p.dialect != LLVM {
		p.scalar(spellText(*t.target))
		return
	}
	if !utf8.ValidString(*t.target) {
		p.losef(f, "is not UTF-8, so LLVM's text cuts it short")
	}
	if p.asInput {
		p.scalar(yamlio.QuoteVisibly(strings.ToValidUTF8(*t.target, "?")))
		return
	}
	p.scalar(yamlio.Quote(*t.target))
}

func spellText(text string) string {
	if utf8.ValidString(text) {
		return yamlio.QuoteVisibly(text)
	}
	items := make([]string, len(text))
	for i, b := range []byte(text) {
		items[i] = string(appendByte(nil, b))
	}
	return "[ " + strings.Join(items, ", ") + " ]"
}

// Format implements Leaf.
func (t *Text) Format(data []byte, _ uint8) string {
	return problem.Quote(strings.TrimRight(string(data), "\x00"))
}

// Overwrite implements Leaf.
func (t *Text) Overwrite(data []byte, _ uint8, n *yamlio.Node) *yamlio.Fault {
	text, err := parseText(n)
	if err == nil && len(text) > len(data) {
		err = yamlio.Faultf(n.Span, "has %d bytes, but the field has only %d", len(text), len(data))
	}
	clear(data[copy(data, text):])
	return err
}
