package dxc

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/printout/comment"
)

// The classes of resources, in the order of !dx.resources.
const (
	srv = iota
	uav
	cbuffer
	sampler
)

// The fields of a resource. Those from the shape on are only an SRV's or a UAV's.
const (
	idField = iota
	_
	nameField
	spaceField
	registerField
	countField
	shapeField
	sampleCountField // of an SRV
	srvTagsField
	hasCounterField = 8 // of a UAV
	uavTagsField    = 10
)

const (
	shapes comment.Words = "invalid|1d|2d|2dMS|3d|cube|1darray|2darray|2darrayMS|cubearray|buf|rawbuf|structbuf|" +
		"cbuffer|sampler|tbuffer|ras|fbtex2d|fbtex2darray"
	elementTypes comment.Words = "invalid|i1|i16|u16|i32|u32|i64|u64|f16|f32|f64|snorm_f16|unorm_f16|snorm_f32|unorm_f32|" +
		"snorm_f64|unorm_f64|p32i8|p32u8"
)

// A node is the operands of some metadata. What it lacks reads as nothing.
type node []*ir.Metadata

func (n node) at(i int) *ir.Metadata {
	if i < len(n) && n[i] != nil {
		return n[i]
	}
	return &ir.Metadata{}
}

func (n node) child(i int) node { return n.at(i).Operands }

func (n node) number(i int) uint32 {
	if v := n.at(i).Value; v != nil {
		return uint32(v.Int)
	}
	return 0
}

func (c *comments) bindings(m *ir.Module) {
	if m.NamedMetadata("dx.version") == nil {
		return
	}
	c.Lines("", "Resource Bindings:", "",
		"Name                                 Type  Format         Dim      ID      HLSL Bind  Count",
		"------------------------------ ---------- ------- ----------- ------- -------------- ------")
	lists := node(m.NamedMetadata("dx.resources")).child(0)
	for _, class := range []int{cbuffer, sampler, srv, uav} {
		list := lists.child(class)
		for i := 0; i < len(list) && !c.Full(); i++ {
			c.binding(class, list.child(i))
		}
	}
	c.Lines("")
}

func (c *comments) binding(class int, r node) {
	words := [...]struct{ class, id, register string }{
		srv: {"texture", "T", "t"}, uav: {"UAV", "U", "u"}, cbuffer: {"cbuffer", "CB", "cb"}, sampler: {"sampler", "S", "s"},
	}[class]
	format, shape := "NA", "NA"
	if class == srv || class == uav {
		format, shape = viewOf(class, r)
	}
	register, count := words.register+decimal(r.number(registerField)), decimal(r.number(countField))
	if space := r.number(spaceField); space != 0 {
		register += ",space" + decimal(space)
	}
	if r.number(countField) == 1<<32-1 {
		count = "unbounded"
	}
	c.Linef("%-31s%10s%8s%12s%8s%15s%6s", r.at(nameField).String, words.class, format, shape, words.id+decimal(r.number(idField)), register, count)
}

func viewOf(class int, r node) (format, shape string) {
	access, tags := "r/o", r.child(srvTagsField)
	if class == uav {
		if access, tags = "r/w", r.child(uavTagsField); r.number(hasCounterField) != 0 {
			access += "+cnt"
		}
	}
	switch shape = shapes.Of(r.number(shapeField)); shape {
	case "rawbuf":
		return "byte", access
	case "structbuf":
		return "struct", access
	case "2dMS", "2darrayMS":
		if samples := r.number(sampleCountField); class == srv && samples != 0 {
			shape += decimal(samples)
		}
	}
	const elementTypeTag, knownTags = 0, 8
	for i := 0; i < min(len(tags), 2*knownTags); i += 2 {
		if tags.number(i) == elementTypeTag {
			return elementTypes.Of(tags.number(i + 1)), shape
		}
	}
	return elementTypes.Of(0), shape
}
