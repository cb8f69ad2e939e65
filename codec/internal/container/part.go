package container

import (
	"slices"

	"example.com/dxplay/codec/internal/catalog"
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
	Form    *catalog.Body // that Body was made by
	Content []byte

	Offset int         // of its header in the file
	Data   []byte      // as read or written; shorter than Size in a damaged file
	Fault  *wire.Fault // why Body was not read to its end

	misspelt bool // its text has errors, so its size means nothing
}

// Bytes returns the part's place in the file, header included.
func (p *Part) Bytes() loc.Span {
	return loc.Span{Start: p.Offset, End: p.DataOffset() + len(p.Data)}
}

// Row returns what is known of parts of this name.
func (p *Part) Row() *catalog.Row { return catalog.Of(p.Name) }

// DataOffset returns where the part's data starts in the file.
func (p *Part) DataOffset() int { return p.Offset + PartHeaderSize }

// raw returns the data of a part that has no Body to go by.
func (p *Part) raw() []byte {
	if p.Content != nil {
		return p.Content
	}
	return p.Data
}

func (p *Part) context(c *Container) part.Context {
	return part.Context{Name: p.Name, Size: &p.Size, Peers: c.peers}
}

// DescribePart lists the fields of one part on its own. It need not be among the container's Parts.
func (c *Container) DescribePart(p *Part) schema.Value {
	return schema.Record(p, func(v *schema.Visitor) { p.describe(v, c) })
}

func (p *Part) describe(v *schema.Visitor, c *Container) {
	errors := v.Errors()
	name := v.Field("Name", schema.String(&p.Name).Usually(catalog.Names), "Four characters that say what the part holds.", schema.Required)
	if v.Errors() == errors && name.Node != nil {
		p.mendName(v, name)
	}
	v.Field("Size", schema.Computed(&p.Size), "The size of the part's data in bytes. Data that is shorter is filled up with zeros.")
	for _, form := range catalog.Forms {
		holds := p.Form == form.Body || v.Binding() && slices.Contains(form.Names, p.Name)
		condition := form.Condition
		if holds && p.Form != nil && p.Form != form.Body {
			holds, condition = false, p.Form.Key+" to be left out"
		}
		v.When(holds, condition, func() { p.describeBody(v, c, form.Body, holds) })
	}
	p.describeContent(v)
	p.misspelt = v.Errors() > errors
}

// mendName blames an unknown name, and not the body that it cannot hold. The
// part then goes by the likely name, so that its body is checked too.
func (p *Part) mendName(v *schema.Visitor, name *schema.Field) {
	if p.Row().Known() {
		return
	}
	for _, form := range catalog.Forms {
		guess := form.Names[0]
		if !v.Has(form.Key) {
			continue
		} else if len(form.Names) > 1 {
			guess = schema.Closest(p.Name, form.Names)
		}
		if guess != "" {
			v.Misspelt(name, "cannot have "+form.Key, guess)
			p.Name = guess
			return
		}
	}
}

func (p *Part) describeContent(v *schema.Visitor) {
	content := func() {
		v.Field("Content", schema.Bytes(&p.Content), "The part's data as raw bytes. Any part takes it in place of named fields.", schema.Extension)
	}
	alias := ""
	for _, row := range catalog.Aliased {
		given := p.Name == row.Name && v.Has(row.ContentKey)
		if given {
			alias = row.ContentKey
		}
		v.When(given, "Name "+row.Name, func() {
			v.Field(row.ContentKey, schema.Bytes(&p.Content), "Content, under the name that LLVM has for it after 22.", schema.Extension)
		})
	}
	if alias != "" {
		v.When(false, alias+" to be left out", content)
	} else {
		content()
	}
}

func (p *Part) describeBody(v *schema.Visitor, c *Container, form *catalog.Body, holds bool) {
	body := p.Body
	if p.Form != form || !holds {
		body = form.New(p.context(c))
	}
	byDefault := form == p.Row().Body && !v.Has("Content") && (!p.Size.Stated || !p.Row().SizeGivesZeros())
	if v.Binding() && (v.Has(form.Key) || byDefault) {
		p.Body, p.Form = body, form
	}
	traits := schema.Always
	if form == p.Row().Readable {
		traits |= schema.Extension // so that no skeleton has it beside another body
	}
	v.Field(form.Key, body.Describe(), form.Doc, traits)
}

// DropBody leaves the part without named fields.
func (p *Part) DropBody() { p.Body, p.Form = nil, nil }

func (p *Part) place(problems *problem.List) {
	if len(p.Name) > nameSize {
		problems.Errorf(&p.Name, "is %s, which has %d bytes, but a part's name has 4", problem.Quote(p.Name), len(p.Name))
	}
	if p.Body != nil && p.Content != nil {
		problems.Errorf(&p.Content, "cannot stand beside %s; give the part one or the other", p.Form.Key)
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

// Encode returns the data that the part's fields give, or nil if they have errors.
func (p *Part) Encode(problems *problem.List) []byte {
	if p.place(problems); problems.Errors() > 0 {
		return nil
	}
	data := make([]byte, p.Size.Value)
	wire.Write(data, 0, &wire.Ledger{}, p.layoutData)
	return data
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
