package container

import (
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/wire"
)

// ProgramIn returns the language of the program that a part holds, and its place in the file. Of other parts it returns nil.
func (im *Image) ProgramIn(p *Part) (*listing.Language, loc.Span) {
	assembly := p.Row().Assembly
	if assembly == nil {
		return nil, loc.Span{}
	}
	code, ok := assembly.CodeIn(p.Data)
	if !ok {
		return nil, loc.Span{}
	}
	code = code.Shift(p.DataOffset())
	return assembly.Language, loc.Span{Start: min(code.Start, len(im.Data)), End: min(code.End, len(im.Data))}
}

// ReadListed reads a part that holds a program into the body that can list it.
func (c *Container) ReadListed(p *Part) *wire.Fault { return c.ReadAs(p, p.Row().Assembly.Body) }

// ReadAs reads a part's data into a body, which takes the place of its Content.
func (c *Container) ReadAs(p *Part, form *catalog.Body) *wire.Fault {
	p.Form, p.Content = form, nil
	p.Body = p.Form.New(p.context(c))
	return wire.Read(p.Data, p.DataOffset(), &wire.Ledger{}, p.Body.Layout)
}
