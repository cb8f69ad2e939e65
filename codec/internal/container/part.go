package container

import (
	"slices"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const nameSize = 4

// A Part is a name and its data: a Body, or Content, or else zeros.
type Part struct {
	Name    string
	Size    wire.Auto[uint32]
	Body    part.Body
	Content []byte

	Offset int         // of its header in the file
	Data   []byte      // as read or written; shorter than Size in a damaged file
	Fault  *wire.Fault // why Body was not read to its end

	misspelt bool // its text has errors, so its size means nothing
}

// Bytes returns the part's place in the file, header included.
func (p *Part) Bytes() loc.Span {
	return loc.Span{Start: p.Offset, End: p.dataOffset() + len(p.Data)}
}

func (p *Part) dataOffset() int { return p.Offset + PartHeaderSize }

// raw returns the data of a part that has no Body to go by.
func (p *Part) raw() []byte {
	if p.Content != nil {
		return p.Content
	}
	return p.Data
}

func (p *Part) context(c *Container) part.Context {
	return part.Context{Name: p.Name, Size: &p.Size, Peers: c.sharedPeers()}
}

func (p *Part) describe(v *schema.Visitor, c *Container) {
	errors := v.Errors()
	name := v.Field("Name", schema.String(&p.Name).Usually(knownParts), "Four characters that say what the part holds.", schema.Required)
	if v.Errors() == errors && name.Node != nil {
		p.mendName(v, name)
	}
	v.Field("Size", schema.Computed(&p.Size), "The size of the part's data in bytes. Data that is shorter is filled up with zeros.")
	for i := range formats {
		format := &formats[i]
		holds := slices.Contains(format.Names, p.Name) && (p.Body != nil || v.Binding())
		v.When(holds, "Name "+schema.Either(format.Names), func() { p.describeBody(v, c, format, holds) })
	}
	p.describeContent(v)
	p.misspelt = v.Errors() > errors
}

// mendName blames an unknown name, and not the body that it cannot hold. The
// part then goes by the likely name, so that its body is checked too.
func (p *Part) mendName(v *schema.Visitor, name *schema.Field) {
	if Purpose(p.Name) != "" {
		return
	}
	for _, format := range formats {
		guess := format.Names[0]
		if !v.Has(format.Key) {
			continue
		} else if len(format.Names) > 1 {
			guess = schema.Closest(p.Name, format.Names)
		}
		if guess != "" {
			v.Misspelt(name, "cannot have "+format.Key, guess)
			p.Name = guess
			return
		}
	}
}

func (p *Part) describeContent(v *schema.Visitor) {
	content := func() {
		v.Field("Content", schema.Bytes(&p.Content), "The part's data as raw bytes. Any part takes it in place of named fields.", schema.Extension)
	}
	private := p.Name == "PRIV" && v.Has("PrivateData")
	v.When(private, "Name PRIV", func() {
		v.Field("PrivateData", schema.Bytes(&p.Content), "Content, under the name that LLVM has for it after 22.", schema.Extension)
	})
	if private {
		v.When(false, "PrivateData to be left out", content)
	} else {
		content()
	}
}

func (p *Part) describeBody(v *schema.Visitor, c *Container, format *Format, holds bool) {
	body := p.Body
	if body == nil || !holds {
		body = format.New(p.context(c))
	}
	// Given only a Size, yaml2obj writes zeros, except for its signatures.
	sizeOnly := p.Size.Stated && (format.Key != "Signature" || !slices.Contains(llvmParts, p.Name))
	if v.Binding() && (v.Has(format.Key) || !v.Has("Content") && !sizeOnly) {
		p.Body = body
	}
	v.Field(format.Key, body.Describe(), format.Doc, schema.Always)
}

func (p *Part) place(problems *problem.List) {
	if len(p.Name) > nameSize {
		problems.Errorf(&p.Name, "is %s, which has %d bytes, but a part's name has 4", problem.Quote(p.Name), len(p.Name))
	}
	if p.Body != nil && p.Content != nil {
		problems.Errorf(&p.Content, "cannot stand beside %s; give the part one or the other", formatOf(p.Name).Key)
		return
	}
	errors := problems.Errors()
	if p.Body != nil {
		p.Body.Place(problems)
	}
	if problems.Errors() > errors {
		return
	}
	switch needed := wire.Measure(p.layoutData); {
	case needed > MaxSize:
		problems.Errorf(p, "needs %d bytes, but a container holds at most 32 MiB", needed)
	case p.Size.Stated && p.Size.Value > MaxSize:
		problems.Errorf(&p.Size.Value, "is %d, but a container holds at most 32 MiB", p.Size.Value)
	case !p.Size.Fill(needed) && p.Size.Value < uint32(needed):
		problems.Errorf(&p.Size.Value, "is %d, but the data needs %d bytes; leave Size out to have it computed",
			p.Size.Value, needed).Suggest(needed)
	}
}

func (p *Part) layoutHeader(w *wire.Walker) {
	wire.Chars(w, &p.Name, nameSize)
	wire.Computed(w, &p.Size)
}

func (p *Part) layoutData(w *wire.Walker) {
	if p.Body != nil {
		p.Body.Layout(w)
	} else {
		wire.Bytes(w, &p.Content, w.Remaining())
	}
}
