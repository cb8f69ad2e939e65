package rdef

import (
	"bytes"
	"encoding/binary"
	"math"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

const (
	filler       = 0xAB
	linkageWords = 3
)

// A placer hands out offsets in fxc's order. The tables of bindings, buffers
// and variables come before what they point to, and a type comes after. Strings,
// types, lists of members and default values are stored once.
type placer struct {
	model
	problems *problem.List
	end      uint32

	strings, shared map[string]uint32 // offsets, by content
	texts           []*text
	padding         map[uint32][]byte // by where it starts
}

// Place implements part.Body.
func (b *body) Place(problems *problem.List) {
	b.stored, b.tag = b.sizes(), []byte("RD11")
	if b.has51() {
		b.tag = []byte{0x13, 0x13, 0x44, 0x25}
	}
	p := &placer{model: b.model, problems: problems, end: b.stored.header,
		strings: map[string]uint32{}, shared: map[string]uint32{}, padding: map[uint32][]byte{}}
	b.bindings.place(p, b.stored.binding, func(r *bindingRecord) { p.text(&r.name) })
	if b.buffers.place(p, b.stored.buffer, p.buffer); b.buffers.count == 0 {
		b.buffers.offset = 0
	}
	p.text(&b.creator)
	p.reserve(0)
	for _, t := range p.texts {
		t.padding = p.padding[t.offset+uint32(len(t.value))+1]
	}
}

func (t *table[T]) place(p *placer, stride uint32, place func(*T)) {
	if t.count, t.offset = uint32(len(t.items)), p.end; t.count > 0 {
		t.offset = p.reserve(t.count * stride)
	}
	for i := range t.items {
		place(&t.items[i])
	}
}

// reserve returns the offset of a number of new bytes, aligned to four.
func (p *placer) reserve(size uint32) uint32 {
	start := uint32(wire.Align4(int(p.end)))
	p.padding[p.end] = bytes.Repeat([]byte{filler}, int(start-p.end))
	p.end = start + size
	return start
}

// share is reserve, unless the same content has a place already.
func (p *placer) share(content []byte, size uint32) uint32 {
	offset, known := p.shared[string(content)]
	if !known {
		offset = p.reserve(size)
		p.shared[string(content)] = offset
	}
	return offset
}

func (p *placer) text(t *text) {
	part.CheckString(p.problems, &t.value)
	if _, known := p.strings[t.value]; !known {
		p.strings[t.value] = p.end
		p.end += uint32(len(t.value)) + 1
	}
	t.offset, p.texts = p.strings[t.value], append(p.texts, t)
}

func (p *placer) buffer(r *bufferRecord) {
	r.pack(p.problems)
	p.text(&r.name)
	r.variables.place(p, p.sizes().variable, p.variable)
}

func (p *placer) variable(r *variableRecord) {
	p.text(&r.name)
	p.typ(&r.typ)
	switch r.defaultOffset = 0; {
	case r.defaultValue == nil:
	case uint32(len(r.defaultValue)) != r.size.Value:
		p.problems.Errorf(&r.defaultValue, "has %s, but the variable's Size is %d", problem.Count(len(r.defaultValue), "byte"), r.size.Value)
	default:
		r.defaultOffset = p.share(r.defaultValue, r.size.Value)
	}
}

func (p *placer) typ(r *typeRecord) {
	if len(r.target.items) > 1 {
		p.problems.Errorf(&r.target.items, "has %d items, but a pointer points to one type", len(r.target.items))
	}
	if len(r.members.items) > math.MaxUint16 {
		p.problems.Errorf(&r.members.items, "has %d items, but MemberCount counts at most %d", len(r.members.items), math.MaxUint16)
	}
	if r.name.offset = 0; r.name.value != "" { // older compilers leave some types without one
		p.text(&r.name)
	}
	r.target.offset = 0
	for i := range r.target.items {
		p.typ(&r.target.items[i])
		r.target.offset = r.target.items[i].offset
	}
	p.interfaces(&r.interfaces)
	r.linkage = []uint32{p.members(&r.members), r.interfaces.count, r.interfaces.offset}
	r.memberCount = uint16(r.members.count)
	if (r.class == classInterface || r.class == classStruct) && r.memberCount == 0 {
		r.members.offset = p.share(nil, 0) // these point even to an empty list
	}
	r.offset = p.share(appendWords(r.content(), r.copy), p.sizes().typ)
}

func (p *placer) interfaces(t *table[interfaceRecord]) {
	var offsets []byte
	for i := range t.items {
		p.typ(&t.items[i].typ)
		offsets = appendWords(offsets, t.items[i].typ.offset)
	}
	if t.count, t.offset = uint32(len(t.items)), 0; t.count > 0 {
		t.offset = p.share(offsets, uint32(len(offsets)))
	}
}

// content is what two types must have in common to be stored once.
func (r *typeRecord) content() []byte {
	return appendWords([]byte("type"), pair(r.class, r.base), pair(r.rows, r.columns), pair(r.elements, r.memberCount),
		r.members.offset, r.target.offset, r.interfaces.offset, r.name.offset)
}

// Infer implements part.Inferrer. It numbers the types that are equal, and yet stored apart.
func (b *body) Infer() {
	copies, numbers := map[string]uint32{}, map[uint32]uint32{} // by content, and by offset
	var number func(r *typeRecord)
	number = func(r *typeRecord) {
		for i := range r.target.items {
			r.target.items[i].offset = r.target.offset
			number(&r.target.items[i])
		}
		for i := range r.interfaces.items {
			number(&r.interfaces.items[i].typ)
		}
		for i := range r.members.items {
			number(&r.members.items[i].typ)
		}
		if _, known := numbers[r.offset]; !known {
			content := string(r.content())
			numbers[r.offset] = copies[content]
			copies[content]++
		}
		r.copy = numbers[r.offset]
	}
	for _, buffer := range b.buffers.items {
		for i := range buffer.variables.items {
			number(&buffer.variables.items[i].typ)
		}
	}
}

// members returns the offset of the type that their owner inherits from, or 0.
func (p *placer) members(t *table[memberRecord]) (parent uint32) {
	var records []byte
	for i := range t.items {
		r := &t.items[i]
		if i == 0 && r.name.value == "$super" {
			p.typ(&r.typ)
			p.text(&r.name)
			parent = r.typ.offset
		} else {
			p.text(&r.name)
			p.typ(&r.typ)
		}
		records = appendWords(records, r.name.offset, r.typ.offset, r.start.Value)
	}
	if t.count, t.offset = uint32(len(t.items)), 0; t.count > 0 {
		t.offset = p.share(records, uint32(len(records)))
	}
	return parent
}

func pair(low, high uint16) uint32 { return uint32(low) | uint32(high)<<16 }

func appendWords(data []byte, values ...uint32) []byte {
	for _, value := range values {
		data = binary.LittleEndian.AppendUint32(data, value)
	}
	return data
}
