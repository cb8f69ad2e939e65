package rdef

import (
	"math"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

const (
	rowSize  = 16 // of a constant buffer's register
	nowhere  = math.MaxUint32
	tooLarge = 1 << 32 // sizes stop growing here, so that nested arrays cannot overflow
)

// A packer lays variables out one after another, as HLSL does.
type packer struct {
	inRows      bool // else tightly, as in a structured buffer
	end, widest int
}

// pack computes the starts and sizes that the text left out.
func (r *bufferRecord) pack(problems *problem.List) {
	p := packer{inRows: r.kind != bufferStructured, widest: 1}
	for i := range r.variables.items {
		v := &r.variables.items[i]
		size, alignment := p.measure(&v.typ)
		v.size.Fill(size)
		if v.size.Stated {
			size = int(v.size.Value)
		}
		p.add(&v.start, size, alignment)
	}
	if p.inRows {
		p.end = alignUp(p.end, rowSize)
	}
	if p.end >= tooLarge && !r.size.Stated {
		problems.Errorf(&r.variables.items, "take more bytes than the buffer's Size can count")
	}
	r.size.Fill(p.end)
}

func (p *packer) add(start *wire.Auto[uint32], size, alignment int) {
	next := alignUp(p.end, alignment)
	if p.inRows && next%rowSize+size > rowSize {
		next = alignUp(next, rowSize)
	}
	if start.Fill(next); start.Stated {
		next = int(start.Value)
	}
	if next != nowhere { // which is where textures and samplers are
		p.end, p.widest = min(max(p.end, next+size), tooLarge), max(p.widest, alignment)
	}
}

// measure gives a struct's members their starts. The size lacks the padding of the last row.
func (p *packer) measure(t *typeRecord) (size, alignment int) {
	alignment = 4
	switch {
	case t.class == classStruct || len(t.members.items) > 0:
		inner := packer{inRows: p.inRows, widest: 1}
		for i := range t.members.items {
			m := &t.members.items[i]
			size, alignment := inner.measure(&m.typ)
			inner.add(&m.start, size, alignment)
		}
		if size, alignment = inner.end, rowSize; !p.inRows {
			size, alignment = alignUp(size, inner.widest), inner.widest
		}
	case t.class <= classColumnMajor:
		if t.base == baseDouble {
			alignment = 8
		}
		vectors, components := t.rows, t.columns
		if t.class == classColumnMajor {
			vectors, components = components, vectors
		}
		size = p.repeat(int(components)*alignment, vectors)
	}
	if t.elements > 0 && p.inRows {
		alignment = rowSize
	}
	return p.repeat(size, t.elements), alignment
}

func (p *packer) repeat(size int, count uint16) int {
	stride := size
	if p.inRows {
		stride = alignUp(size, rowSize)
	}
	return min(size+max(int(count)-1, 0)*stride, tooLarge)
}

func alignUp(n, to int) int { return (n + to - 1) / to * to }
