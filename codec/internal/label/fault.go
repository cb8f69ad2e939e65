package label

import (
	"fmt"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Fault is damage that a walk came across.
type Fault struct {
	Field   *schema.Field
	Message string // continues a sentence that starts with the field's path

	OverBudget bool // the bytes may be sound, but were not all read; there is no Field
}

// Fault returns the first damage that was found, or nil. Later damage often just follows from it.
func (r *Reader) Fault() *Fault { return r.fault }

// Unfinished returns the limit that kept the walk from its end, or nil.
func (r *Reader) Unfinished() *Fault {
	if fault := OverBudget(r.ledger); fault != nil || !r.tooDeep {
		return fault
	}
	return &Fault{Message: fmt.Sprintf("was not checked to its end: it passes the limit of %d offsets that are followed in a row", maxDepth), OverBudget: true}
}

// OverBudget returns the fault of a part during which the ledger ran out, or nil if it has not.
func OverBudget(ledger *wire.Ledger) *Fault {
	if ledger.Left() >= 0 {
		return nil
	}
	return &Fault{Message: "was not checked to its end: it passes the limit of 100,000 fields in a container", OverBudget: true}
}

// Failf blames the field of a key in the current record, or else that record. The walk goes on.
func (r *Reader) Failf(key, format string, args ...any) {
	if r.fault != nil || !r.ledger.Spend(0) { // past the budget, walks are cut short
		return
	}
	r.fault = &Fault{Field: r.parent, Message: fmt.Sprintf(format, args...)}
	for _, child := range r.parent.Children {
		if child.Key == key {
			r.fault.Field = child
		}
	}
}

// Need blames the current record unless its frame has a number of bytes left.
func (r *Reader) Need(size int, what string) {
	if left := r.end - r.pos; left < size {
		r.Failf("", "has %s left for %s, which takes %d", problem.Count(left, "byte"), what, size)
	}
}

// Reach blames the field of a key, which gave an offset, unless the part has
// count things of a size there.
func (r *Reader) Reach(key string, offset, count, size int) {
	at, needed := uint64(uint32(offset)), uint64(uint32(count))*uint64(uint32(size))
	switch has := uint64(len(r.data)); {
	case needed == 0:
	case at >= has:
		r.Failf(key, "is %d, which points past the end of the part's %s", at, problem.Count(has, "byte"))
	case needed > has-at:
		r.Failf(key, "is %d, which leaves %s of the part for %s of %d bytes",
			at, problem.Count(has-at, "byte"), problem.Count(uint32(count), "item"), uint32(size))
	}
}
