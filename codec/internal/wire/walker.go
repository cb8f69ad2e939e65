// Package wire reads and writes little-endian records through one description
// of their layout, and notes which bytes each value occupies.
package wire

import (
	"fmt"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// A Claim ties bytes of the file to the value that they hold.
type Claim struct {
	Address any  // of the value in the model
	IsItem  bool // the claim is for the value's next entry, and not for all of it
	Bytes   loc.Span
	Mask    uint8 // the bits of a one-byte claim that are the value's; 0 is all
}

// MaxSize is the most bytes in a container.
const MaxSize = 32 << 20

// Budget is the most fields that are read from one container. Offsets can be
// shared, so a small file can describe millions.
const Budget = 100_000

// A Ledger gathers the claims on one file.
type Ledger struct {
	Claims []Claim

	// Lenient reads as much of a list as there is, like obj2yaml, and does not fail.
	Lenient bool

	spent int
}

// Spend takes from the budget, and reports whether there was enough.
func (l *Ledger) Spend(fields int) bool {
	l.spent = min(l.spent+fields, Budget+1)
	return l.spent <= Budget
}

// Left returns what remains of the budget. It is negative once that was not enough.
func (l *Ledger) Left() int { return Budget - l.spent }

// A Fault is the reason why reading stopped.
type Fault struct {
	Address    any    // of the value at fault
	Offset     int    // in the file
	Message    string // continues a sentence that starts with the value's path
	OverBudget bool   // the bytes may be sound; there are just too many fields
}

type mode int

const (
	measuring mode = iota
	reading
	writing
)

// A Walker moves over the bytes of one part. Once a read has failed, later
// ones do nothing, so a layout needs no error handling of its own.
type Walker struct {
	mode   mode
	data   []byte
	origin int // of data in the file
	pos    int
	end    int // the furthest that any value reached
	ledger *Ledger
	fault  *Fault
}

// Read fills a model from data, which starts at origin in its file.
func Read(data []byte, origin int, ledger *Ledger, layout func(*Walker)) *Fault {
	w := &Walker{mode: reading, data: data, origin: origin, ledger: ledger}
	layout(w)
	return w.fault
}

// Measure returns the number of bytes that Write needs.
func Measure(layout func(*Walker)) int {
	w := &Walker{mode: measuring}
	layout(w)
	return w.end
}

// Write stores a model in data, which starts at origin in its file.
func Write(data []byte, origin int, ledger *Ledger, layout func(*Walker)) {
	layout(&Walker{mode: writing, data: data, origin: origin, ledger: ledger})
}

// Encode returns the bytes of a model, for when its fields' places are of no interest.
func Encode(layout func(*Walker)) []byte {
	data := make([]byte, Measure(layout))
	Write(data, 0, &Ledger{}, layout)
	return data
}

// Reading reports whether values flow from the bytes to the model.
func (w *Walker) Reading() bool { return w.mode == reading }

// Failed reports whether reading has stopped.
func (w *Walker) Failed() bool { return w.fault != nil }

// Pos returns the offset of the next value in the part.
func (w *Walker) Pos() int { return w.pos }

// Remaining returns the number of bytes left to read.
func (w *Walker) Remaining() int { return max(len(w.data)-w.pos, 0) }

// Peek returns the bytes left to read, without claiming them.
func (w *Walker) Peek() []byte { return w.data[len(w.data)-w.Remaining():] }

// Failf stops reading, blaming the value at address. It does nothing when
// writing, since a document may ask for bytes that cannot be read back.
func (w *Walker) Failf(address any, format string, args ...any) {
	if w.Reading() && w.fault == nil {
		w.fault = &Fault{
			Address: address,
			Offset:  w.origin + min(w.pos, len(w.data)),
			Message: fmt.Sprintf(format, args...),
		}
	}
}

// Seek moves to a position in the part, passing over bytes that hold no value.
func (w *Walker) Seek(pos int) {
	w.pos = pos
	w.end = max(w.end, pos)
}

// Follow walks what an offset points at, counted from base, and comes back.
func (w *Walker) Follow(offset *uint32, base int, walk func()) {
	if w.Reading() && int64(*offset) > int64(len(w.data)-base) {
		w.Failf(offset, "is %d, which points past the end of the part's %s", *offset, problem.Count(len(w.data), "byte"))
	}
	if w.Failed() {
		return
	}
	back := w.pos
	w.pos = base + int(*offset)
	walk()
	w.pos = back
}

// Aside reads values that have no fields, only to see that they are sound. A
// fault among them is laid on the value at address, after a few leading words.
func (w *Walker) Aside(address any, lead string, read func()) {
	if w.Failed() {
		return
	}
	claims := len(w.ledger.Claims)
	read()
	if w.ledger.Claims = w.ledger.Claims[:claims]; w.Failed() {
		w.fault.Address, w.fault.Message = address, lead+" "+w.fault.Message
	}
}

// Fits reports whether count records of a size can be read here. If they
// cannot, it blames the value at address, which gave the count.
func (w *Walker) Fits(address any, count uint32, size int) bool {
	if need := uint64(count) * uint64(size); w.Reading() && need > uint64(w.Remaining()) {
		w.Failf(address, "is %d, which needs %s at offset %d of the part, but only %d remain",
			count, problem.Count(need, "byte"), w.pos, w.Remaining())
	}
	return !w.Failed()
}

// claim takes the next size bytes for a value. It returns nil when there is
// nothing to do with them: on failure, or when only measuring.
func (w *Walker) claim(c Claim, size int) []byte {
	if w.Reading() && size > w.Remaining() {
		w.Failf(c.Address, "needs %s at offset %d of the part, but only %d remain",
			problem.Count(size, "byte"), w.pos, w.Remaining())
	}
	if !w.Spend(c.Address, 1) {
		return nil
	}
	start := w.pos
	w.Seek(start + size)
	if w.mode == measuring || size == 0 {
		return nil
	}
	c.Bytes = loc.Span{Start: w.origin + start, End: w.origin + w.pos}
	w.ledger.Claims = append(w.ledger.Claims, c)
	return w.data[start:w.pos:w.pos]
}

// Spend charges a read to the budget, and reports whether reading goes on.
func (w *Walker) Spend(address any, fields int) bool {
	if w.Reading() && !w.Failed() && !w.ledger.Spend(fields) {
		w.Failf(address, "was not read: it passes the limit of 100,000 fields in a container")
		w.fault.OverBudget = true
	}
	return !w.Failed()
}
