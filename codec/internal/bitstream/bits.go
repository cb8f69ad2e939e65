package bitstream

import (
	"encoding/binary"
	"math/bits"
)

// fixed reads a number of up to 32 bits. After a fault it gives zero.
func (r *Reader) fixed(width int) uint64 {
	if width > r.end-r.pos {
		r.overrun()
		return 0
	}
	rest := r.data[r.pos>>3:]
	if len(rest) < 8 {
		var padded [8]byte
		copy(padded[:], rest)
		rest = padded[:]
	}
	value := binary.LittleEndian.Uint64(rest) >> (r.pos & 7) & (1<<width - 1)
	r.pos += width
	return value
}

func (r *Reader) overrun() {
	if r.end == 8*len(r.data) {
		r.Failf("it ends in the middle of a block")
	} else if r.fault == nil {
		r.Failf("a record runs past the end of its block")
	}
}

func (r *Reader) vbr(width int) (value uint64) {
	more := uint64(1) << (width - 1)
	for shift := 0; shift < 64; shift += width - 1 {
		chunk := r.fixed(width)
		if value |= chunk &^ more << shift; chunk&more == 0 {
			return value
		}
	}
	r.Failf("a number has more than 64 bits")
	return 0
}

func (r *Reader) align() { r.fixed(-r.pos & 31) }

func (r *Reader) scalar(op Op) uint64 {
	switch {
	case op.Encoding == Char6:
		return uint64(char6Alphabet[r.fixed(6)])
	case op.Encoding == Literal || op.Value == 0:
		return op.Value
	case op.Encoding == Fixed:
		return r.fixed(int(op.Value))
	}
	return r.vbr(int(op.Value))
}

// readRun appends up to n elements of an array to Ops, and returns how many.
// Most operands pass through here, so it makes no calls, and leaves whatever
// needs care to scalar: the last bits of a block, and numbers of many chunks.
func (r *Reader) readRun(n int, element Op) int {
	width, more := uint(element.Value), uint64(0)
	switch {
	case element.Encoding == Char6:
		width = 6
	case element.Encoding == Literal || width == 0:
		return 0
	case element.Encoding == VBR:
		more = 1 << (width - 1)
	}
	mask, ops, pos, i := uint64(1)<<width-1, r.Ops, r.pos, 0
	for ; i < n && pos+64 <= r.end; i++ {
		b := r.data[pos>>3 : pos>>3+8]
		window := (uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
			uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56) >> (pos & 7)
		value, used := window&mask&^more, width
		for shift := width - 1; window&more != 0; shift += width - 1 {
			if used += width; used > 57 {
				r.Ops, r.pos = ops, pos
				return i
			}
			window >>= width
			value |= window & mask &^ more << shift
		}
		if element.Encoding == Char6 {
			value = uint64(char6Alphabet[value])
		}
		ops, pos = append(ops, value), pos+int(used)
	}
	r.Ops, r.pos = ops, pos
	return i
}

// passRun is readRun for elements that nobody wants.
func (r *Reader) passRun(n int, element Op) int {
	if element.Encoding == Char6 {
		element = Op{Fixed, 6}
	}
	if element.Encoding == Fixed && element.Value > 0 {
		n = min(n, (r.end-r.pos)/int(element.Value))
		r.pos += n * int(element.Value)
		return n
	}
	if element != (Op{VBR, 6}) {
		return 0
	}
	const topBits = 0x20820820820820 // of nine chunks; each that is clear ends a number
	i := 0
	for i < n && r.pos+64 <= r.end {
		ends := ^(binary.LittleEndian.Uint64(r.data[r.pos>>3:]) >> (r.pos & 7)) & topBits
		if ends == 0 {
			break
		}
		last := ends
		for ; ends != 0 && i < n; i++ {
			last, ends = ends, ends&(ends-1)
		}
		r.pos += bits.TrailingZeros64(last) + 1
	}
	return i
}
