package container

import (
	"cmp"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/part/statistics"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// labelReadOnly names the insides of the parts that can only be given as Content.
func (im *Image) labelReadOnly() {
	for i := 0; i < len(im.Parts) && im.ledger.Spend(0); i++ {
		p := &im.Parts[i]
		_, embedded := p.label(im.Tree.Lookup(p), &im.ledger)
		im.labelRootSignatures(p, embedded)
	}
}

// ReadOnlyFaults returns the first damage in each read-only part, or else the
// limit that kept it from being read to its end, or nil.
// The fields at fault have their paths, but are not in the image's tree.
func (im *Image) ReadOnlyFaults() map[*Part]*label.Fault {
	faults := map[*Part]*label.Fault{}
	var ledger wire.Ledger
	for i := range im.Parts {
		p := &im.Parts[i]
		standIn := &schema.Field{Parent: im.Tree.Lookup(p).Parent, Index: i}
		if r, embedded := p.label(standIn, &ledger); r != nil {
			faults[p] = cmp.Or(r.Fault(), p.rootSignatureFault(embedded, &ledger), r.Unfinished())
		}
	}
	return faults
}

func (p *Part) rootSignatureFault(found []rdat.RootSignature, ledger *wire.Ledger) *label.Fault {
	for _, embedded := range found {
		if body, fault := p.readRootSignature(embedded, ledger); fault != nil && !fault.OverBudget {
			path := "data"
			if f := schema.Outline(body.Describe()).Lookup(fault.Address); f != nil {
				path = f.Path()
			}
			return &label.Fault{Field: embedded.Subobject, Message: "has a root signature whose " + path + " " + fault.Message}
		}
	}
	return nil
}

func (p *Part) readRootSignature(embedded rdat.RootSignature, ledger *wire.Ledger) (*rootsig.RootSignature, *wire.Fault) {
	body, start := &rootsig.RootSignature{}, embedded.Bytes.Start
	return body, wire.Read(p.Data[start-p.dataOffset():][:embedded.Bytes.Len()], start, ledger, body.Layout)
}

// label walks a read-only part into fields under parent. Of other parts it returns no reader.
func (p *Part) label(parent *schema.Field, ledger *wire.Ledger) (r *label.Reader, embedded []rdat.RootSignature) {
	open := func(key, doc string) *label.Reader {
		root := parent.AddRecord(key, doc)
		root.Traits = schema.Hidden | schema.Label
		r = label.NewReader(p.Data, p.dataOffset(), ledger, root)
		return r
	}
	switch p.Name {
	case "RDEF":
		rdef.Read(open("Reflection", "The shader's resources, and the variables in its buffers."))
	case "RDAT":
		embedded = rdat.Read(open("RuntimeData", "What the runtime needs to know of a library."), psv.ResourceKinds).RootSignatures
	case "STAT":
		statistics.Label(open("Statistics", "What fxc counted in the program."))
	case "SHEX", "SHDR":
		shex.Label(open("Bytecode", "A program for shader model 4 or 5."))
	}
	return r, embedded
}

// scratchReader reads a part for what it says, and drops the fields.
func (p *Part) scratchReader() *label.Reader {
	return label.NewReader(p.Data, p.dataOffset(), &wire.Ledger{}, &schema.Field{})
}

func (im *Image) labelRootSignatures(p *Part, found []rdat.RootSignature) {
	for _, embedded := range found {
		if !im.ledger.Spend(1) {
			break
		}
		body, _ := p.readRootSignature(embedded, &im.ledger)
		format := formatOf("RTS0")
		im.Tree.Graft(embedded.Subobject, format.Key, body.Describe(), format.Doc).Traits |= schema.Label
	}
	im.attach()
}
