package codec

import (
	"example.com/dxplay/codec/internal/assist"
	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/listing"
)

// DecodeAssembly is [Decode] with each program written as assembly. A program
// whose text would not give the same bytes stays hex, with a note that says why.
func DecodeAssembly(data []byte) (text string, diagnostics []Diagnostic) {
	return withDiagnostics(document.DecodeAssembly(data))
}

// A Token is the smallest piece of a program that means something alone: an
// opcode, an operand, or a record of bitcode.
type Token struct {
	Name   string
	Bits   Span // counts bits from the start of the file, the lowest of each byte first
	Text   Span // empty if the program is written as hex
	Fields []BitField
}

// A BitField is some bits of a [Token].
type BitField struct {
	Name, Value, Doc string
	Bits             Span
}

// TokenAt returns the token that is written at an offset of the text, in a program's assembly.
func (d *Document) TokenAt(textOffset int) (Token, bool) {
	return toToken(d.inner().TokenAt(textOffset))
}

// TokenOf returns the token that holds the first bit of a byte, however its program is written.
func (d *Document) TokenOf(byteOffset int) (Token, bool) {
	return toToken(d.inner().TokenOf(8 * byteOffset))
}

func toToken(t document.Token, ok bool) (Token, bool) {
	toField := func(f listing.BitField) BitField { return BitField{f.Name, f.Value, f.Doc, Span(f.Bits)} }
	return Token{t.Name, Span(t.Bits), Span(t.Text), each(t.Fields, toField)}, ok
}

// Uses are the places in a program's assembly that name one register, value or label.
type Uses struct {
	Definition Span   // empty if there is none
	All        []Span // in order, the definition included
}

// Uses returns those of the word at an offset of the text. It works on a program with errors too.
func (d *Document) Uses(textOffset int) (Uses, bool) {
	uses, ok := assist.UsesAt(d.inner(), textOffset)
	return Uses{Span(uses.Definition), each(uses.All, toSpan)}, ok
}

// A ProgramForm is the way in which a text gives a part's program.
type ProgramForm int

// The forms.
const (
	NoProgram  = ProgramForm(change.NoProgram)
	AsHex      = ProgramForm(change.AsHex)
	AsAssembly = ProgramForm(change.AsAssembly)
)

// ProgramForm returns the form of the program in the part at an index.
func (d *Document) ProgramForm(part int) ProgramForm {
	return ProgramForm(change.FormOf(d.inner(), part))
}

// Respell returns the edits that write the program of the part at an index in
// another form. If they would lose or change anything, the caveat says what.
func (d *Document) Respell(part int, form ProgramForm) (edits []Edit, caveat string, err error) {
	found, caveat, err := change.Respell(d.inner(), part, change.ProgramForm(form))
	return each(found, toEdit), caveat, err
}
