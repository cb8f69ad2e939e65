package container

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// labelContent names the insides of the parts that are given as raw bytes, in
// the order of their worth, since the budget may run out.
func (im *Image) labelContent() {
	if im.labelled {
		return
	}
	im.labelled = true
	for i := range im.Parts {
		if p := &im.Parts[i]; p.Row().Body != nil && p.Body == nil {
			im.labelAs(p, p.Row().Body, p.Row().Body.Doc)
		}
	}
	for i := 0; i < len(im.Parts) && im.ledger.Spend(0); i++ {
		im.labelReadOnly(&im.Parts[i])
	}
	for i := range im.Parts {
		im.labelRuns(&im.Parts[i])
	}
}

// labelAs names a part's raw bytes by the fields of a body.
func (im *Image) labelAs(p *Part, form *catalog.Body, doc string) {
	body := form.New(p.context(im.Container))
	wire.Read(p.Data, p.DataOffset(), &im.ledger, body.Layout)
	im.Tree.Graft(im.Tree.Lookup(p), form.Key, body.Describe(), doc)
	im.attach()
}

// labelReadOnly names the insides of a part that can only be given as Content.
func (im *Image) labelReadOnly(p *Part) {
	if p.Row().Labels == nil {
		return
	}
	r, _ := p.label(im.Tree.Lookup(p), &im.ledger)
	for _, embedded := range r.Embedded() {
		if !im.ledger.Spend(1) {
			break
		}
		form := catalog.Of(embedded.Name).Body
		body, _ := im.readEmbedded(p, embedded, &im.ledger)
		im.Tree.Graft(embedded.Under, form.Key, body.Describe(), form.Doc).Traits |= schema.Label
	}
	im.attach()
}

// labelRuns names the insides of the runs of bytes in a part's body.
func (im *Image) labelRuns(p *Part) {
	form := p.Row().Body
	if guest := p.Row().Guest; guest != nil && guest.IsIn(p.Data) {
		form = guest.Body
		im.labelAs(p, form, guest.Doc)
	}
	if form != nil && form.Label != nil {
		if field := im.Tree.Lookup(p).Child(form.Key); field != nil {
			form.Label(field, im.Data, &im.ledger)
		}
	}
}

// label walks a read-only part into fields under parent.
func (p *Part) label(parent *schema.Field, ledger *wire.Ledger) (r *label.Reader, says any) {
	labels := p.Row().Labels
	root := parent.AddRecord(labels.Key, labels.Doc)
	root.Traits = schema.Hidden | schema.Label
	r = label.NewReader(p.Data, p.DataOffset(), ledger, root)
	return r, labels.Read(r)
}

// Says returns what the labels of a read-only part make of it, and whether they met neither damage nor a limit.
func (im *Image) Says(p *Part) (says any, whole bool) {
	r, says := p.label(&schema.Field{}, &wire.Ledger{})
	return says, r.Fault() == nil && r.Unfinished() == nil
}

// ReadOnlyFaults returns the first damage in each read-only part, or else the
// limit that kept it from being read to its end, or nil.
// The fields at fault have their paths, but are not in the image's tree.
func (im *Image) ReadOnlyFaults() map[*Part]*label.Fault {
	faults := map[*Part]*label.Fault{}
	var ledger wire.Ledger
	for i := range im.Parts {
		if p := &im.Parts[i]; p.Row().Labels != nil {
			r, _ := p.label(&schema.Field{Parent: im.Tree.Lookup(p).Parent, Index: i}, &ledger)
			faults[p] = cmp.Or(r.Fault(), im.embeddedFault(p, r.Embedded(), &ledger), r.Unfinished())
		}
	}
	return faults
}

func (im *Image) embeddedFault(p *Part, found []label.Embedded, ledger *wire.Ledger) *label.Fault {
	for _, embedded := range found {
		if body, fault := im.readEmbedded(p, embedded, ledger); fault != nil && !fault.OverBudget {
			what, path := strings.ToLower(catalog.Of(embedded.Name).Purpose), "data"
			if f := schema.Outline(body.Describe()).Lookup(fault.Address); f != nil {
				path = f.Path()
			}
			return &label.Fault{Field: embedded.Under, Message: "has a " + what + " whose " + path + " " + fault.Message}
		}
	}
	return nil
}

func (im *Image) readEmbedded(p *Part, embedded label.Embedded, ledger *wire.Ledger) (part.Body, *wire.Fault) {
	inner, start := &Part{Name: embedded.Name}, embedded.Bytes.Start
	body := inner.Row().Body.New(inner.context(im.Container))
	return body, wire.Read(p.Data[start-p.DataOffset():][:embedded.Bytes.Len()], start, ledger, body.Layout)
}
