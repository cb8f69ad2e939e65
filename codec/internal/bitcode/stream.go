package bitcode

import (
	"encoding/binary"
	"fmt"
)

// An abbreviation can make two bits stand for any number of operands, so the
// size of the data does not by itself bound time or memory. These do.
const (
	workPerByte = 8       // operands
	recordWork  = 4       // what a record counts for, beside its operands
	maxOperands = 1024    // that are kept of one record; the rest are passed over
	maxKept     = 1 << 23 // words in all of a module's tables
)

// A stream reads bits and records. After a fault every read gives zero.
type stream struct {
	data     []byte
	pos, end int // in bits; end is that of the innermost block
	work     int // that is left
	kept     int
	fault    *Fault
	record   record // the last one read
}

type record struct {
	start    int // in bits
	code     uint64
	length   int      // the number of operands
	operands []uint64 // the first maxOperands of them
}

// at returns an operand, or zero if the record is too short.
func (r *record) at(i int) uint64 {
	if i < len(r.operands) {
		return r.operands[i]
	}
	return 0
}

func (r *record) add(operand uint64) {
	if r.length++; r.length <= maxOperands {
		r.operands = append(r.operands, operand)
	}
}

func text[T uint32 | uint64](operands []T) string {
	chars := make([]byte, len(operands))
	for i, operand := range operands {
		chars[i] = byte(operand)
	}
	return string(chars)
}

// An abbreviation says how each operand of a record is stored, its code first.
type abbreviation []operand

type operand struct {
	encoding uint8
	value    uint64 // a literal's, or else a width
}

func newStream(data []byte) stream {
	return stream{data: data, end: 8 * len(data), work: workPerByte * len(data)}
}

func (s *stream) failf(format string, args ...any) {
	if s.fault == nil {
		s.fault = &Fault{s.record.start / 8, fmt.Sprintf(format, args...)}
	}
}

// spend reports whether a number of operands may still be read.
func (s *stream) spend(operands uint64) bool {
	if operands > uint64(s.work) {
		s.failf("a record has more operands than bitcode of this size can hold")
		return false
	}
	s.work -= int(operands)
	return s.fault == nil
}

// keep accounts for words of memory that outlast their record.
func (s *stream) keep(words int) {
	if s.kept += words; s.kept > maxKept {
		s.failf("its tables are larger than dxplay reads")
	}
}

// bits reads a number of up to 32 bits.
func (s *stream) bits(width int) uint64 {
	if s.fault != nil || width > s.end-s.pos {
		s.overrun()
		return 0
	}
	rest := s.data[s.pos>>3:]
	if len(rest) < 8 {
		var padded [8]byte
		copy(padded[:], rest)
		rest = padded[:]
	}
	value := binary.LittleEndian.Uint64(rest) >> (s.pos & 7) & (1<<width - 1)
	s.pos += width
	return value
}

func (s *stream) overrun() {
	if s.end == 8*len(s.data) {
		s.failf("it ends in the middle of a block")
	} else {
		s.failf("a record runs past the end of its block")
	}
}

// vbr reads a number in chunks, whose top bit says that another follows.
func (s *stream) vbr(width int) (value uint64) {
	more := uint64(1) << (width - 1)
	for shift := 0; shift < 64; shift += width - 1 {
		chunk := s.bits(width)
		if value |= chunk &^ more << shift; chunk&more == 0 {
			return value
		}
	}
	s.failf("a number has more than 64 bits")
	return 0
}

func (s *stream) align() { s.bits(-s.pos & 31) }

func (s *stream) readAbbreviation() (a abbreviation) {
	count := s.vbr(5)
	for i := uint64(0); i < count && s.fault == nil; i++ {
		op := s.readOperand()
		isElement := i > 0 && a[i-1].encoding == array
		if op.encoding == array && i+2 != count || op.encoding == blob && i+1 != count ||
			(op.encoding == array || op.encoding == blob) && (i == 0 || isElement) {
			s.failf("an abbreviation has an array or blob out of place")
		}
		a = append(a, op)
		s.keep(8)
	}
	if count == 0 {
		s.failf("an abbreviation is empty")
	}
	return a
}

func (s *stream) readOperand() operand {
	if s.bits(1) == 1 {
		return operand{literal, s.vbr(8)}
	}
	op := operand{encoding: uint8(s.bits(3))}
	switch op.encoding {
	case fixed, variable:
		if op.value = s.vbr(5); op.value == 0 {
			return operand{literal, 0}
		}
		if op.value > 32 || op.value == 1 && op.encoding == variable {
			s.failf("an abbreviation has an operand of width %d", op.value)
		}
	case array, char6, blob:
	default:
		s.failf("an abbreviation has the unknown encoding %d", op.encoding)
	}
	return op
}

// plain is the layout of a record that has no abbreviation.
var plain = abbreviation{{variable, 6}, {array, 0}, {variable, 6}}

func (s *stream) readRecord(a abbreviation) {
	r := &s.record
	r.code, r.length, r.operands = s.scalar(a[0]), 0, r.operands[:0]
	if !s.spend(uint64(recordWork + len(a))) {
		return
	}
	for i, op := range a[1:] {
		switch op.encoding {
		case array:
			s.readArray(s.vbr(6), a[i+2])
			return
		case blob:
			length := s.vbr(6)
			s.align()
			s.readArray(length, operand{fixed, 8})
			s.align()
		default:
			r.add(s.scalar(op))
		}
	}
}

func (s *stream) readArray(length uint64, element operand) {
	for ok := s.spend(length); ok && length > 0; length, ok = length-1, s.fault == nil {
		s.record.add(s.scalar(element))
	}
}

func (s *stream) scalar(op operand) uint64 {
	switch op.encoding {
	case fixed:
		return s.bits(int(op.value))
	case variable:
		return s.vbr(int(op.value))
	case char6:
		return uint64("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"[s.bits(6)])
	default:
		return op.value
	}
}
