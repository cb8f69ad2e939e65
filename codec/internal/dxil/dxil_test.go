package dxil

import (
	"testing"

	"example.com/dxplay/codec/internal/ir"
)

func TestResourceProperties(t *testing.T) {
	for words, want := range map[[2]uint64]string{
		{2, 1033}:      "Texture2D<4xF32>",
		{4098, 261}:    "RWTexture2D<U32>",
		{28674, 265}:   "globallycoherent ROVTexture2D<F32>",
		{69643, 0}:     "reordercoherent RWByteAddressBuffer",
		{102412, 4}:    "reordercoherent RWStructuredBuffer<stride=4, counter>",
		{524, 16}:      "StructuredBuffer<stride=16>",
		{13, 64}:       "CBuffer",
		{14, 0}:        "SamplerState",
		{32782, 0}:     "SamplerComparisonState",
		{16, 0}:        "RTAccelerationStructure",
		{4113, 1}:      "FeedbackTexture2D<MipRegionUsed>",
		{10, 99}:       "TypedBuffer<<invalid CompType>>",
		{0, 0}:         "<invalid resource properties>",
		{4096 + 99, 0}: "<invalid resource properties>",
	} {
		m := &ir.Module{}
		i32 := m.IntType(32)
		properties := m.Aggregate(m.StructType([]*ir.Type{i32, i32}, false), []*ir.Value{m.Number(i32, words[0]), m.Number(i32, words[1])})
		in := callOf("dx.op.annotateHandle", m.Number(i32, annotateHandle), m.Undef(i32), properties)
		if got := Comment(in); got != "AnnotateHandle(res,props)  resource: "+want {
			t.Errorf("%v: got %q, want %q", words, got, want)
		}
	}
}

func callOf(name string, arguments ...*ir.Value) *ir.Instruction {
	return &ir.Instruction{Op: ir.Call, Operands: append(arguments, &ir.Value{Kind: ir.KindFunction, Name: name})}
}

func TestCommentsOnOddCalls(t *testing.T) {
	m := &ir.Module{}
	i32 := m.IntType(32)
	for in, want := range map[*ir.Instruction]string{
		callOf("dx.op.x", m.Number(i32, 0)):              "TempRegLoad(index)",
		callOf("dx.op.x", m.Number(i32, annotateHandle)): "AnnotateHandle(res,props)",
		callOf("dx.op.x", m.Number(i32, 9999)):           "invalid DXIL opcode #9999",
		callOf("dx.op.x", m.Undef(i32)):                  "",
		callOf("dx.op.x"):                                "",
		callOf("other", m.Number(i32, 13)):               "",
		{Op: ir.Ret}:                                     "",
	} {
		if got := Comment(in); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDeclare(t *testing.T) {
	m := &ir.Module{}
	i1, i8, i32, float, void := m.IntType(1), m.IntType(8), m.IntType(32), m.Simple(ir.Float), m.Simple(ir.Void)
	vector, payload := m.VectorType(3, float), m.PointerType(m.NewStruct("struct.P"), 0)
	for _, c := range []struct {
		name  string
		types []*ir.Type // the result first
		want  string     // the last attribute, or none if it is refused
	}{
		{"dx.op.unary.f32", []*ir.Type{float, i32, float}, "readnone"},
		{"dx.op.isSpecialFloat.v3f32", []*ir.Type{m.VectorType(3, i1), i32, vector}, "readnone"},
		{"dx.op.wavePrefixOp", []*ir.Type{i32, i32, i1}, "nounwind"},
		{"dx.op.wavePrefixOp.f32", []*ir.Type{float, i32, float, i8, i8}, "nounwind"},
		{"dx.op.callShader.struct.P", []*ir.Type{void, i32, i32, payload}, "nounwind"},
		{"dx.op.cbufferLoadLegacy.f16", []*ir.Type{m.NewStruct("dx.types.CBufRet.f16.8"), i32, m.NewStruct("dx.types.Handle"), i32}, "readonly"},
		{"dx.op.unary.f32", []*ir.Type{float, i32}, ""},
		{"dx.op.unary.f32", []*ir.Type{float, i32, i32}, ""},
		{"dx.op.unary.f32", []*ir.Type{void, i32, float}, ""},
		{"dx.op.unary.i8", []*ir.Type{i8, i32, i8}, ""},
		{"dx.op.unary", []*ir.Type{float, i32, float}, ""},
		{"dx.op.unary.", []*ir.Type{float, i32, float}, ""},
		{"dx.op.unray.f32", []*ir.Type{float, i32, float}, ""},
	} {
		got := ""
		if attributes, ok := Declare(m, c.name, m.FuncType(c.types[0], c.types[1:], false)); ok {
			list := attributes.Group(ir.FunctionSlot).List
			got = ir.AttributeKinds.Name(uint64(list[len(list)-1].Kind))
		}
		if got != c.want {
			t.Errorf("%s with %d types: got %q, want %q", c.name, len(c.types), got, c.want)
		}
	}
}

func TestTarget(t *testing.T) {
	m := &ir.Module{}
	number := func(n uint64) *ir.Metadata { return m.MDValue(m.Number(m.IntType(32), n)) }
	for _, c := range []struct {
		model, version []*ir.Metadata
		want           Profile
	}{
		{nil, nil, Profile{}},
		{[]*ir.Metadata{m.MDString("as"), number(6), number(5)}, []*ir.Metadata{number(1), number(0)}, Profile{14, true, Version{6, 5, true}, Version{1, 0, true}}},
		{[]*ir.Metadata{m.MDString("ps"), nil, number(5)}, []*ir.Metadata{number(1), number(256)}, Profile{StageStated: true}},
		{[]*ir.Metadata{m.MDString("-"), number(6), number(0)}, []*ir.Metadata{number(1)}, Profile{Model: Version{6, 0, true}}},
	} {
		m.Named = []*ir.NamedMetadata{
			{Name: "dx.shaderModel", Operands: []*ir.Metadata{{Kind: ir.MDTuple, Operands: c.model}}},
			{Name: "dx.version", Operands: []*ir.Metadata{{Kind: ir.MDTuple, Operands: c.version}}},
		}
		if got := Target(m); got != c.want {
			t.Errorf("got %+v, want %+v", got, c.want)
		}
	}
}
