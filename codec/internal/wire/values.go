package wire

import (
	"bytes"
	"math/bits"
)

// Unsigned is any type of stored integer.
type Unsigned interface {
	uint8 | uint16 | uint32 | uint64
}

// SizeOf returns the number of bytes in a T.
func SizeOf[T Unsigned]() int { return bits.Len64(uint64(^T(0))) / 8 }

// Load returns the little-endian integer in up to eight bytes.
func Load(data []byte) (n uint64) {
	for i, b := range data {
		n |= uint64(b) << (8 * i)
	}
	return n
}

// Store fills up to eight bytes with a little-endian integer.
func Store(data []byte, n uint64) {
	for i := range data {
		data[i] = byte(n >> (8 * i))
	}
}

func transfer[T Unsigned](w *Walker, data []byte, value *T) {
	switch {
	case data == nil:
	case w.Reading():
		*value = T(Load(data))
	default:
		Store(data, uint64(*value))
	}
}

// Uint walks an integer.
func Uint[T Unsigned](w *Walker, value *T) {
	transfer(w, w.claim(Claim{Address: value}, SizeOf[T]()), value)
}

// A BitField is a value that shares a byte with others.
type BitField struct {
	Value *uint8
	Mask  uint8
}

// Packed walks one byte made of bit fields.
func Packed(w *Walker, fields ...BitField) {
	start := w.pos
	for _, field := range fields {
		w.pos = start
		data := w.claim(Claim{Address: field.Value, Mask: field.Mask}, 1)
		shift := bits.TrailingZeros8(field.Mask)
		switch {
		case data == nil:
		case w.Reading():
			*field.Value = data[0] & field.Mask >> shift
		default:
			data[0] |= *field.Value << shift & field.Mask
		}
	}
}

// Bytes walks a run of bytes: size of them when reading, else all there are.
// What is read shares memory with the file.
func Bytes(w *Walker, value *[]byte, size int) {
	if w.Reading() {
		*value = w.claim(Claim{Address: value}, size)
	} else {
		copy(w.claim(Claim{Address: value}, len(*value)), *value)
	}
}

// Chars walks a string that fills size bytes, padded with NULs.
func Chars(w *Walker, value *string, size int) {
	if data := w.claim(Claim{Address: value}, size); w.Reading() {
		*value = string(data)
	} else {
		copy(data, *value)
	}
}

// String walks a string and the NUL that ends it.
func String(w *Walker, value *string) {
	if !w.Reading() {
		Chars(w, value, len(*value)+1)
		return
	}
	if w.Failed() {
		return
	}
	length := bytes.IndexByte(w.Peek(), 0)
	if length < 0 {
		w.Failf(value, "starts at offset %d of the part, but no NUL ends it", w.pos)
	}
	// Many records can share one long string, so its length is charged too.
	if !w.Spend(value, length/64) {
		return
	}
	if data := w.claim(Claim{Address: value}, length+1); data != nil {
		*value = string(data[:length])
	}
}

// Table walks integers of a size as one field: count of them when reading,
// else all there are.
func Table(w *Walker, table *[]uint32, count, size int) {
	if !w.Reading() {
		count = len(*table)
	} else if w.ledger.Lenient {
		count = min(count, w.Remaining()/size)
	}
	data := w.claim(Claim{Address: table}, count*size)
	if data == nil {
		return
	}
	if w.Reading() {
		*table = make([]uint32, count)
	}
	for i := range *table {
		transfer(w, data[i*size:][:size], &(*table)[i])
	}
}

// Entry walks the next word of a table as a field of its own.
func Entry(w *Walker, table *[]uint32, index int) {
	transfer(w, w.claim(Claim{Address: table, IsItem: true}, 4), &(*table)[index])
}

// Records walks a list whose records lie stride bytes apart. When reading, it
// makes the list once, from its count, so that addresses in it hold still.
func Records[T any, N uint8 | uint32](w *Walker, list *[]T, count *N, stride int, layout func(*T)) {
	if w.Reading() {
		if w.ledger.Lenient && !w.Failed() {
			*count = N(min(uint32(*count), uint32(w.Remaining()/stride)))
		}
		if !w.Fits(count, uint32(*count), stride) || !w.Spend(count, int(*count)) {
			return
		}
		*list = make([]T, *count)
	}
	for i := range *list {
		if w.Failed() {
			*list = (*list)[:i] // the rest were never read
			return
		}
		start := w.pos
		layout(&(*list)[i])
		w.Seek(start + stride)
	}
}

// Align4 rounds up to a multiple of four.
func Align4(n int) int { return (n + 3) &^ 3 }
