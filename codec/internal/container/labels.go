package container

import (
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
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
	im.labelled, im.stamps = true, map[*schema.Field]schema.Stamp{}
	for i := range im.Parts {
		if p := &im.Parts[i]; p.Row().Body != nil && p.Body == nil {
			im.labelAs(p, p.Row().Body, p.Row().Body.Doc)
		}
	}
	for i := 0; i < len(im.Parts) && im.ledger.Spend(0); i++ {
		im.labelReadOnly(&im.Parts[i])
	}
	for i := range im.Parts {
		im.labelRun(&im.Parts[i])
	}
}

// labelAs names a part's raw bytes by the fields of a body.
func (im *Image) labelAs(p *Part, form *catalog.Body, doc string) {
	body := form.New(p.context(im.Container))
	wire.Read(p.Data, p.DataOffset(), &im.ledger, body.Layout)
	im.Tree.Graft(im.Tree.Lookup(p), form.Key, body.Describe(), doc)
	im.attach()
}

// labelReadOnly names the insides of a part whose row has Labels, unless the text has named them.
func (im *Image) labelReadOnly(p *Part) {
	row, parent := p.Row(), im.Tree.Lookup(p)
	if row.Labels == nil || p.Form != nil && p.Form == row.Readable {
		return
	}
	// The labels take the place of a key that the text left out.
	parent.Children = slices.DeleteFunc(parent.Children, func(f *schema.Field) bool { return f.Key == row.Labels.Key })
	labels := im.readOnlySheet(p, &im.ledger)
	stamp := labels.stamp(parent, p.DataOffset())
	if len(labels.embedded) == 0 {
		im.stamps[&stamp.Fields[0]] = stamp
	}
	for _, embedded := range labels.embedded {
		if !im.ledger.Spend(1) {
			break
		}
		form := catalog.Of(embedded.Name).Body
		body, _ := im.readEmbedded(p, embedded, &im.ledger)
		im.Tree.Graft(stamp.CopyOf(embedded.Under), form.Key, body.Describe(), form.Doc).Traits |= schema.Label
	}
	im.attach()
}

// labelRun names the insides of the run of bytes in a part's body.
func (im *Image) labelRun(p *Part) {
	form := cmp.Or(p.Form, p.Row().Body)
	if guest := p.Row().Guest; guest != nil && p.Body == nil && guest.IsIn(p.Data) {
		form = guest.Body
		im.labelAs(p, form, guest.Doc)
	}
	if form == nil || form.Run == nil {
		return
	}
	body := im.Tree.Lookup(p).Child(form.Key)
	var run loc.Span
	for _, f := range body.Children {
		if f.Key == form.Run.Key || f.Listing() != nil {
			run = cmp.Or(run, f.Bytes)
		}
	}
	data := im.Data[min(run.Start, len(im.Data)):min(run.End, len(im.Data))]
	labels := im.sheetOf(form.Key, data, &im.ledger, func() *sheet {
		return &sheet{root: form.Run.Label(im.Cache, data, &im.ledger)}
	})
	if labels.root != nil {
		stamp := labels.stamp(body, run.Start)
		im.stamps[&stamp.Fields[0]] = stamp
	}
}

// Says returns what the labels of a read-only part make of it, and whether they
// met neither damage nor a limit. The value is shared, and its spans count from
// the start of the part's data.
func (im *Image) Says(p *Part) (says any, whole bool) {
	labels := im.readOnlySheet(p, &wire.Ledger{})
	return labels.says, labels.fault == nil && labels.unfinished == nil
}

// ReadOnlyFaults returns the first damage in each read-only part, or else the
// limit that kept it from being read to its end, or nil.
// The fields at fault have their paths, but are not in the image's tree.
func (im *Image) ReadOnlyFaults() map[*Part]*label.Fault {
	faults := map[*Part]*label.Fault{}
	var forPrograms, forOthers wire.Ledger // so that a long program leaves no other part unchecked
	for i := range im.Parts {
		p, ledger := &im.Parts[i], &forOthers
		if p.Row().Labels == nil {
			continue
		}
		if p.Row().Is(catalog.Program) {
			ledger = &forPrograms
		}
		labels := im.readOnlySheet(p, ledger)
		fault := cmp.Or(labels.fault, im.embeddedFault(p, labels.embedded, ledger), label.OverBudget(ledger), labels.unfinished)
		if fault != nil && fault.Field != nil {
			standIn := &schema.Field{Parent: im.Tree.Lookup(p).Parent, Index: i}
			fault = &label.Fault{Field: labels.stamp(standIn, p.DataOffset()).CopyOf(fault.Field), Message: fault.Message}
		}
		faults[p] = fault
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
	inner, at := &Part{Name: embedded.Name}, embedded.Bytes
	body := inner.Row().Body.New(inner.context(im.Container))
	return body, wire.Read(p.Data[at.Start:at.End], p.DataOffset()+at.Start, ledger, body.Layout)
}
