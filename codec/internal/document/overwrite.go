package document

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

const (
	mostOverwritten = 1 << 20

	// Each field is tried by encoding the text, so a long text gets fewer.
	overwriteEffort = 10 * vetEffort
	fewestFields    = 4
)

// Overwrite returns the edit that gives the container other bytes from an offset
// on: field by field while the effort lasts, and the rest by one patch.
func (d *Document) Overwrite(offset int, data []byte) ([]Edit, error) {
	if d.File == nil {
		return nil, errors.New("the text gives no bytes")
	}
	switch room := len(d.File.Bytes()) - offset; {
	case offset < 0 || room <= 0:
		return nil, fmt.Errorf("there is no byte at %#x", offset)
	case len(data) > room:
		return nil, fmt.Errorf("%d bytes would run past the end: from 0x%X there is room for %d", len(data), offset, room)
	case len(data) > mostOverwritten:
		return nil, fmt.Errorf("%s pass the limit of 1 MiB on overwriting; put them in the text instead", problem.Count(len(data), "byte"))
	}
	o := overwriter{d, loc.Span{Start: offset, End: offset + len(data)}, data}
	o.setFields(max(overwriteEffort/d.cost(), fewestFields))
	o.setDigests()
	if !bytes.Equal(o.File.Bytes()[o.span.Start:o.span.End], data) {
		return nil, errors.New("no edit to the text gives these bytes")
	}
	if o.Text == d.Text {
		return nil, nil
	}
	return AsEdits([]yamlio.Edit{yamlio.Difference(d.Text, o.Text)}), nil
}

// An overwriter edits a document until a span of its container holds data.
type overwriter struct {
	*Document // as edited so far

	span loc.Span
	data []byte
}

func (o *overwriter) differs(offset int) bool {
	return o.File.Bytes()[offset] != o.data[offset-o.span.Start]
}

// setFields leaves digests for last, since the other bytes may give them their value.
func (o *overwriter) setFields(most int) {
	end := o.span.End
	for end > o.span.Start && !o.differs(end-1) {
		end--
	}
	for at := o.span.Start; at < end; at++ {
		if !o.differs(at) {
			continue
		}
		f, _ := o.Image.Owner(at)
		// Many labels can share one run of hex, which is then edited at once.
		if run := f.RunHolding(at); end > f.Bytes.End && run != nil && run.Bytes.Contains(at) && run.Bytes.End <= len(o.File.Bytes()) {
			f = run
		}
		switch {
		case f.IsDigest():
		case most == 0:
			o.apply(o.Unexpand(o.patchBytes(at, o.data[at-o.span.Start:end-o.span.Start])))
			return
		default:
			o.set(f)
			most--
		}
		at = f.Bytes.End - 1
	}
}

// setDigests goes backwards, since the header's digest covers the others.
func (o *overwriter) setDigests() {
	for at := o.span.End - 1; at >= o.span.Start; at-- {
		if !o.differs(at) {
			continue
		}
		f, _ := o.Image.Owner(at)
		if !f.IsDigest() {
			return
		}
		o.set(f)
		at = f.Bytes.Start
	}
}

func (o *overwriter) set(f *schema.Field) {
	want := slices.Clone(o.File.Bytes()[f.Bytes.Start:f.Bytes.End])
	start := max(f.Bytes.Start, o.span.Start)
	copy(want[start-f.Bytes.Start:], o.data[start-o.span.Start:])
	o.apply(o.SetBytes(f, want))
}

func (o *overwriter) apply(edits []Edit) {
	if after := o.beginEdited(edits); after != nil && after.File != nil && len(after.File.Bytes()) == len(o.File.Bytes()) {
		o.Document = after
	}
}
