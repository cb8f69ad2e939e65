package dxc

import (
	"example.com/dxplay/codec/internal/dxil/resource"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/printout/comment"
	"example.com/dxplay/codec/internal/reflection"
)

const (
	shapes comment.Words = "invalid|1d|2d|2dMS|3d|cube|1darray|2darray|2darrayMS|cubearray|buf|rawbuf|structbuf|" +
		"cbuffer|sampler|tbuffer|ras|fbtex2d|fbtex2darray"
	elementTypes comment.Words = "invalid|i1|i16|u16|i32|u32|i64|u64|f16|f32|f64|snorm_f16|unorm_f16|snorm_f32|unorm_f32|" +
		"snorm_f64|unorm_f64|p32i8|p32u8"
)

func (c *comments) bindings(resources []resource.Resource) {
	c.Lines("", "Resource Bindings:", "",
		"Name                                 Type  Format         Dim      ID      HLSL Bind  Count",
		"------------------------------ ---------- ------- ----------- ------- -------------- ------")
	for i := 0; i < len(resources) && !c.Full(); i++ {
		c.binding(resources[i])
	}
	c.Lines("")
}

var classWords = map[part.Class]struct{ class, id, register string }{
	part.SRV: {"texture", "T", "t"}, part.UAV: {"UAV", "U", "u"}, part.CBV: {"cbuffer", "CB", "cb"}, part.Sampler: {"sampler", "S", "s"},
}

func (c *comments) binding(r resource.Resource) {
	words := classWords[r.Class]
	format, shape := "NA", "NA"
	if r.Class == part.SRV || r.Class == part.UAV {
		format, shape = viewOf(r)
	}
	register, count := words.register+decimal(r.Register), decimal(r.Count)
	if r.Space != 0 {
		register += ",space" + decimal(r.Space)
	}
	if r.Count == reflection.Unbounded {
		count = "unbounded"
	}
	c.Linef("%-31s%10s%8s%12s%8s%15s%6s", r.Name, words.class, format, shape, words.id+decimal(r.ID), register, count)
}

func viewOf(r resource.Resource) (format, shape string) {
	access := "r/o"
	if r.Class == part.UAV {
		if access = "r/w"; r.HasCounter {
			access += "+cnt"
		}
	}
	switch shape = shapes.Of(r.Kind); shape {
	case "rawbuf":
		return "byte", access
	case "structbuf":
		return "struct", access
	case "2dMS", "2darrayMS":
		if r.Samples != 0 {
			shape += decimal(r.Samples)
		}
	}
	return elementTypes.Of(r.Component), shape
}
