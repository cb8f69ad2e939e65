package shex

import (
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/sm4"
	"example.com/dxplay/codec/internal/sm4/explain"
	"example.com/dxplay/codec/internal/wire"
)

// Language is the assembly of Shader Model 4 and 5.
var Language = &listing.Language{
	Assemble:    sm4.Assemble,
	Disassemble: sm4.Disassemble,
	Inspect:     explain.Inspect,
	Complete:    explain.Complete,
	Help:        explain.Help,
	Uses:        explain.Uses,
}

// A body is the whole part as a listing.
type body struct{ source schema.Source }

// New returns a body with no program.
func New(part.Context) part.Body { return &body{} }

func (b *body) Describe() schema.Value { return schema.Assembly(&b.source, Language) }
func (b *body) Layout(w *wire.Walker)  { wire.Bytes(w, &b.source.Code, w.Remaining()) }

func (b *body) Place(*problem.List) {
	if b.source.Program != nil {
		b.source.Code = b.source.Program.Code()
	}
}

func (b *body) List() (err error) {
	b.source.Text, err = Language.Disassemble(b.source.Code)
	return err
}
