package schema

import (
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Source is a program that is written in an assembly language.
type Source struct {
	Text    string          // to print
	Program listing.Program // as bound; nil if the text has none
	Code    []byte          // which the body takes from Program
}

// A Listing is the value of a Source. It is one field, however long the program.
type Listing struct {
	Leaf
	*Source
	Language *listing.Language

	origin int  // of the program's text in the document
	exact  bool // else quotes or folding have moved its offsets
}

// Assembly is a program as text. It is assembled while binding, so that other parts can depend on its code.
func Assembly(source *Source, language *listing.Language) *Listing {
	return &Listing{Leaf: Bytes(&source.Code), Source: source, Language: language}
}

// Type implements Value.
func (l *Listing) Type() string    { return "assembly" }
func (l *Listing) isDefault() bool { return l.Text == "" }

func (l *Listing) visit(v *Visitor, f *Field) {
	n := f.Node
	if v.mode != binding || n == nil {
		return
	}
	if !n.IsScalar() {
		v.refuse(f, yamlio.Faultf(n.Span, "is %s, but must be text: write | here, and the program's lines under it", n.Describe()))
		return
	}
	text := l.textOf(n)
	l.Program = yamlio.Derive(n, func(before listing.Program) listing.Program { return l.Language.Assemble(text, before) })
	for _, fault := range l.Program.Faults() {
		p := v.problems.Errorf(f, "%s", fault.Message)
		if at, ok := l.InDocument(fault.Span); ok {
			p.Text, p.Suggestion = at, fault.Suggestion
		}
	}
}

// textOf takes a literal block as it stands, since no language minds its indentation.
func (l *Listing) textOf(n *yamlio.Node) string {
	if header, body, _ := strings.Cut(n.Raw, "\n"); n.Kind == yamlio.Block && header[0] == '|' {
		l.origin, l.exact = n.End-len(body), true
		return body
	}
	return n.Text()
}

// InDocument moves a span of the program's text to its place in the document.
func (l *Listing) InDocument(span loc.Span) (loc.Span, bool) { return span.Shift(l.origin), l.exact }

// InProgram moves an offset of the document into the program's text, if it lies there.
func (l *Listing) InProgram(offset int) (int, bool) {
	return offset - l.origin, l.exact && l.origin <= offset && offset <= l.origin+len(l.Program.Text())
}

func (l *Listing) print(p *printer, _ *Field) {
	p.scalar("|")
	p.reserve(len(l.Text) + p.indent*strings.Count(l.Text, "\n"))
	for line := range strings.SplitSeq(strings.Trim(l.Text, "\n"), "\n") {
		if line == "" {
			p.newLine(0)
			continue
		}
		p.newLine(p.indent)
		p.out.WriteString(line)
	}
}

// Listing returns the field's value if the text gives it a program, or else nil.
func (f *Field) Listing() *Listing {
	if l, ok := f.Value.(*Listing); ok && l.Program != nil {
		return l
	}
	return nil
}
