package bitstream

import "encoding/binary"

// A Writer builds a stream.
type Writer struct {
	open    scopes
	data    []byte // whole words
	pending uint64 // the bits that follow them
	count   uint   // of those, below 32
}

// NewWriter writes the magic, and makes room for about size bytes.
func NewWriter(size int) *Writer {
	w := &Writer{data: append(make([]byte, 0, size), Magic...)}
	w.open.width = outermostWidth
	return w
}

// Pos returns the number of bits written.
func (w *Writer) Pos() int { return 8*len(w.data) + int(w.count) }

// Bytes returns the stream, which is whole once every block has ended.
func (w *Writer) Bytes() []byte { return w.data }

// Enter opens a block whose abbreviation IDs have width bits.
func (w *Writer) Enter(block uint32, width int) {
	w.fixed(enterBlock, uint(w.open.width))
	w.vbr(uint64(block), 8)
	w.vbr(uint64(width), 4)
	w.align()
	w.fixed(0, 32)
	w.open.push(block, width, w.Pos())
}

// End closes the innermost block, and fills in its length.
func (w *Writer) End() {
	w.fixed(endBlock, uint(w.open.width))
	w.align()
	body := w.open.start / 8
	binary.LittleEndian.PutUint32(w.data[body-4:], uint32((len(w.data)-body)/4))
	w.open.pop()
}

// Define writes an abbreviation, which it keeps, and returns its ID. In
// BLOCKINFO that is its ID in the blocks that the last SETBID record named.
func (w *Writer) Define(a Abbrev) int {
	w.fixed(defineAbbrev, uint(w.open.width))
	w.vbr(uint64(len(a)), 5)
	for _, op := range a {
		if op.Encoding == Literal {
			w.fixed(1, 1)
			w.vbr(op.Value, 8)
			continue
		}
		w.fixed(uint64(op.Encoding)<<1, 4)
		if op.Encoding == Fixed || op.Encoding == VBR {
			w.vbr(op.Value, 5)
		}
	}
	return w.open.define(a)
}

// Record writes a record with an abbreviation. If the ID is 0 or Unabbreviated,
// or that abbreviation cannot hold the record, it is written without one.
func (w *Writer) Record(abbrevID int, code uint32, ops []uint64) {
	if abbrevID < FirstAbbrev || !w.Try(abbrevID, code, ops) {
		w.fixed(Unabbreviated, uint(w.open.width))
		w.vbr(uint64(code), 6)
		w.array(Op{VBR, 6}, ops)
	}
	if w.open.id == infoBlock {
		w.open.noteInfo(code, ops)
	}
}

// Try writes a record if the abbreviation can hold it, and else nothing.
func (w *Writer) Try(abbrevID int, code uint32, ops []uint64) bool {
	a := w.open.layout(abbrevID)
	if a == nil || abbrevID>>w.open.width != 0 {
		return false
	}
	length, pending, count := len(w.data), w.pending, w.count
	w.fixed(uint64(abbrevID), uint(w.open.width))
	if w.scalar(a[0], uint64(code)) && w.operands(a[1:], ops) {
		return true
	}
	w.data, w.pending, w.count = w.data[:length], pending, count
	return false
}

func (w *Writer) operands(a Abbrev, ops []uint64) bool {
	for i, op := range a {
		switch {
		case op.Encoding == Array:
			return w.array(a[i+1], ops[i:])
		case op.Encoding == Blob:
			return w.blob(ops[i:])
		case i == len(ops) || !w.scalar(op, ops[i]):
			return false
		}
	}
	return len(a) == len(ops)
}

func (w *Writer) array(element Op, ops []uint64) bool {
	w.vbr(uint64(len(ops)), 6)
	if element.Encoding == VBR && element.Value > 0 {
		for _, value := range ops {
			w.vbr(value, uint(element.Value))
		}
		return true
	}
	return w.scalars(element, ops)
}

func (w *Writer) blob(ops []uint64) bool {
	w.vbr(uint64(len(ops)), 6)
	w.align()
	ok := w.scalars(Op{Fixed, 8}, ops)
	w.align()
	return ok
}

func (w *Writer) scalars(op Op, values []uint64) bool {
	for _, value := range values {
		if !w.scalar(op, value) {
			return false
		}
	}
	return true
}

// scalar reports whether the value fits.
func (w *Writer) scalar(op Op, value uint64) bool {
	width := uint(op.Value)
	switch {
	case op.Encoding == Char6:
		value, width = toChar6(value), 6
	case op.Encoding == Literal || width == 0:
		return value == op.Value
	case op.Encoding == VBR:
		w.vbr(value, width)
		return true
	}
	if value>>width != 0 {
		return false
	}
	w.fixed(value, width)
	return true
}

// fixed writes a value that fits its width, of up to 32 bits.
func (w *Writer) fixed(value uint64, width uint) {
	w.pending |= value << w.count
	if w.count += width; w.count >= 32 {
		p := w.pending
		w.data = append(w.data, byte(p), byte(p>>8), byte(p>>16), byte(p>>24))
		w.pending, w.count = p>>32, w.count-32
	}
}

func (w *Writer) vbr(value uint64, width uint) {
	more := uint64(1) << (width - 1)
	for ; value >= more; value >>= width - 1 {
		w.fixed(value&(more-1)|more, width)
	}
	w.fixed(value, width)
}

func (w *Writer) align() { w.fixed(0, -w.count&31) }
