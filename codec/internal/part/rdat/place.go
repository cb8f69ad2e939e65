package rdat

import (
	"bytes"
	"encoding/binary"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// maxStride keeps a few lines of text from asking for gigabytes of padding.
const maxStride = 1024

var zeros [maxStride]byte

// Place implements part.Body.
func (b *body) Place(problems *problem.List) {
	b.fillPools(problems)
	b.count, b.offsets = uint32(len(b.sections)), nil
	at := headerSize + 4*len(b.sections)
	for i := range b.sections {
		s := &b.sections[i]
		size := len(s.data)
		if t := s.layout(); t != nil {
			size = s.placeRecords(t, problems)
		} else if s.isPool() {
			size = len(s.pool)
		}
		s.size, s.padding = uint32(wire.Align4(size)), zeros[:wire.Align4(size)-size]
		b.offsets = append(b.offsets, uint32(at))
		at += sectionHeaderSize + int(s.size)
	}
}

// placeRecords returns the size of a table.
func (s *section) placeRecords(t *table, problems *problem.List) int {
	s.stride.Fill(t.stride)
	s.count = uint32(len(s.records))
	stride := int(s.stride.Value)
	if stride == 0 || stride > maxStride {
		problems.Errorf(&s.stride.Value, "is %d, but must be from 1 to %d", stride, maxStride).Suggest(t.stride)
		return tableHeaderSize
	}
	before := map[uint64]int{} // records, by their first value
	most := 0
	for i := range s.records {
		r := &s.records[i]
		size := len(r.rest)
		for c, x := range s.cells(r) {
			if size += int(c.size); c.storage == asOrdinal {
				x.ordinal.Fill(before[r.cells[0].number])
			}
		}
		before[r.cells[0].number]++
		r.padding, most = zeros[:max(stride-size, 0)], max(most, size)
	}
	if most > stride {
		problems.Errorf(&s.stride.Value, "is %d, but a record takes %d bytes", stride, most)
	}
	return tableHeaderSize + stride*len(s.records)
}

// Infer implements part.Inferrer. A pool is spelled out if DXC would have filled
// it otherwise, or if bytes of unknown meaning may point into it.
func (b *body) Infer() {
	read := make([][]byte, len(b.sections))
	opaque, ledger := false, &wire.Ledger{}
	for i := range b.sections {
		s := &b.sections[i]
		read[i] = s.pool
		opaque = opaque || !s.isPool() && len(s.data) > 0
		for j := range s.records {
			r := &s.records[j]
			r.rest = bytes.TrimRight(r.rest, "\x00")
			if len(r.rest) == 0 {
				r.rest = nil
			}
			for c, x := range s.cells(r) {
				if c.storage == asBytes {
					b.inferSignature(x, ledger)
				} else if x.at == null && !c.nullable {
					s.sparse = 1
				}
			}
		}
	}
	// The strings come first, since arrays hold their offsets.
	for _, kind := range []uint64{stringsSection, indicesSection, bytesSection} {
		b.Place(&problem.List{})
		for i := range b.sections {
			s := &b.sections[i]
			if s.kind == kind && (opaque || !bytes.Equal(append(s.pool, s.padding...), read[i])) {
				s.spellOut(read[i])
			}
		}
	}
}

// Misplaced returns the first byte at which a part differs from the one that DXC makes of the same
// records, with or without the later columns of functions. It does not judge the tables of stages.
func Misplaced(data []byte, laterColumns bool) (at int, found bool) {
	b := &body{}
	if wire.Read(data, 0, &wire.Ledger{}, b.Layout) != nil {
		return 0, true
	}
	b.version = firstVersion
	for i := range b.sections {
		s := &b.sections[i]
		if s.kind >= elementTable && s.layout() != nil {
			return 0, false
		}
		s.stride, s.data = wire.Auto[uint32]{}, nil
		if s.kind == functionTable && !laterColumns {
			s.stride = wire.Auto[uint32]{Value: earlyFunctionStride, Stated: true}
		}
		for j := range s.records {
			s.records[j].rest = nil
		}
	}
	b.Place(&problem.List{})
	placed := wire.Encode(b.Layout)
	for at < min(len(data)-1, len(placed)) && data[at] == placed[at] {
		at++
	}
	return at, !bytes.Equal(data, placed)
}

// spellOut makes a pool start with all that it held.
func (s *section) spellOut(pool []byte) {
	switch s.kind {
	case stringsSection:
		text := string(pool)
		for range 3 { // padding
			if strings.HasSuffix(text, "\x00\x00") {
				text = text[:len(text)-1]
			}
		}
		s.strings = strings.SplitN(strings.TrimSuffix(text, "\x00"), "\x00", wire.Budget)
	case indicesSection:
		for len(pool) >= 4 && wire.Load(pool[:4]) < uint64(len(pool)/4) && len(s.arrays) < wire.Budget {
			array := make([]uint32, wire.Load(pool[:4]))
			for i := range array {
				array[i] = binary.LittleEndian.Uint32(pool[4+4*i:])
			}
			s.arrays, pool = append(s.arrays, array), pool[4+4*len(array):]
		}
	case bytesSection:
		s.data = pool
	}
}
