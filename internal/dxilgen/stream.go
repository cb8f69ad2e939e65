package dxilgen

import "encoding/binary"

// idWidth is the width of every abbreviation ID. Two bits do, since no abbreviations are defined.
const idWidth = 2

// A stream writes LLVM's bitstream.
type stream struct {
	data []byte
	pos  int // in bits
}

func (s *stream) bits(value uint64, width int) {
	for i := range width {
		if s.pos%8 == 0 {
			s.data = append(s.data, 0)
		}
		s.data[s.pos/8] |= byte(value>>i&1) << (s.pos % 8)
		s.pos++
	}
}

func (s *stream) vbr(value uint64, width int) {
	more := uint64(1) << (width - 1)
	for ; value >= more; value >>= width - 1 {
		s.bits(value|more, width)
	}
	s.bits(value, width)
}

func (s *stream) align() { s.bits(0, -s.pos&31) }

func (s *stream) block(id uint64, contents func()) {
	const end, enter = 0, 1
	s.bits(enter, idWidth)
	s.vbr(id, 8)
	s.vbr(idWidth, 4)
	s.align()
	s.bits(0, 32)
	start := len(s.data)
	contents()
	s.bits(end, idWidth)
	s.align()
	binary.LittleEndian.PutUint32(s.data[start-4:], uint32(len(s.data)-start)/4)
}

func (s *stream) record(code uint64, operands ...uint64) {
	const unabbreviated = 3
	s.bits(unabbreviated, idWidth)
	s.vbr(code, 6)
	s.vbr(uint64(len(operands)), 6)
	for _, operand := range operands {
		s.vbr(operand, 6)
	}
}

func chars(text string) []uint64 {
	operands := make([]uint64, len(text))
	for i, c := range []byte(text) {
		operands[i] = uint64(c)
	}
	return operands
}
