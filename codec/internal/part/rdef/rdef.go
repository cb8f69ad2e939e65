// Package rdef names the insides of RDEF: fxc's reflection of a shader's
// resources and of the variables in its buffers.
package rdef

import (
	"bytes"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Reflection is what the rest of the container needs of the part.
type Reflection struct {
	Creator  string
	Bindings []Binding // those that the shader uses
	Complete bool      // every binding could be read
}

type reader struct {
	*label.Reader
	Reflection

	bufferSize, bindingSize, variableSize, typeSize, memberSize int
}

// Read names the part's fields.
func Read(part *label.Reader) Reflection {
	r := &reader{Reader: part, bufferSize: 24, bindingSize: 32, variableSize: 24, typeSize: 16, memberSize: 12}
	const headerSize = 28
	header := r.Peek()
	r.Need(headerSize, "its header")
	buffers := r.Derived("BufferCount", "The number of Buffers.")
	buffersAt := r.Derived("BuffersOffset", "Where the buffers start in the part.")
	bindings := r.Derived("BindingCount", "The number of Bindings.")
	bindingsAt := r.Derived("BindingsOffset", "Where the bindings start in the part.")
	r.Field("MinorVersion", label.U8, 1, "The shader model's minor version.", 0)
	major := r.Field("MajorVersion", label.U8, 1, "The shader model's major version.", 0)
	r.Field("ProgramType", programTypes, 2, "The stage that the program is for.", 0)
	r.Word("CompileFlags", label.Hex, "The D3DCOMPILE flags that the compiler was given.")
	r.Creator = r.name("Creator", "The compiler that made the shader.")
	if major >= 5 {
		r.recordSizes()
	}
	read := 0
	r.Table("Bindings", "A resource, and the registers that it is bound to.", bindingsAt, bindings, r.bindingSize, func() {
		r.binding()
		read++
	})
	r.Complete = len(header) >= headerSize && read == bindings
	r.Table("Buffers", "The layout of a constant buffer, or of a structured buffer's element.", buffersAt, buffers, r.bufferSize, r.buffer)
	return r.Reflection
}

// recordSizes reads what shader model 5 adds to the header.
func (r *reader) recordSizes() {
	r.Need(32, "the rest of a model 5 header")
	r.Word("Tag", label.Bytes, "RD11 for shader model 5.0; 13 13 44 25 for 5.1.")
	r.Derived("HeaderSize", "The size of this header in bytes.")
	grow := func(key string, size *int) {
		*size = max(*size, r.Derived(key, "The size of each such record in bytes."))
	}
	grow("BufferSize", &r.bufferSize)
	grow("BindingSize", &r.bindingSize)
	grow("VariableSize", &r.variableSize)
	grow("TypeSize", &r.typeSize)
	grow("MemberSize", &r.memberSize)
	r.Word("InterfaceSlots", label.U32, "Zero unless the shader has interfaces; apparently the number of their slots.")
}

// name follows an offset to a string, which other records may share.
func (r *reader) name(key, doc string) (name string) {
	if offset := r.Derived(key+"Offset", "Where the string starts in the part."); offset != 0 {
		r.Reach(key+"Offset", offset, 1, 1)
		r.At(offset, wire.MaxSize, func() {
			name = r.String(key, doc)
			next := r.Peek()[:min(3, len(r.Peek()))]
			padding := min(bytes.Count(next, []byte{0xAB}), wire.Align4(r.Pos())-r.Pos())
			r.Field(key+"Padding", label.Bytes, padding, "Aligns what follows the string to four bytes.", schema.Hidden)
		})
	}
	return name
}

func (r *reader) buffer() {
	r.name("Name", "The buffer's name in HLSL.")
	variables := r.Derived("VariableCount", "The number of Variables.")
	variablesAt := r.Derived("VariablesOffset", "Where the variables start in the part.")
	r.Word("Size", label.U32, "The size of the buffer's data in bytes.")
	r.Word("Flags", bufferFlags, "How the buffer was declared.")
	r.Word("Type", bufferTypes, "What kind of buffer it is.")
	r.Table("Variables", "A variable in the buffer.", variablesAt, variables, r.variableSize, r.variable)
}

func (r *reader) variable() {
	r.name("Name", "The variable's name in HLSL.")
	r.Word("Start", label.U32, "Where the variable starts in its buffer, in bytes.")
	size := r.Word("Size", label.U32, "The size of the variable in bytes.")
	r.Word("Flags", variableFlags, "How the variable is declared and used.")
	r.typeOf()
	if offset := r.Derived("DefaultOffset", "Where the default value starts in the part, or 0."); offset != 0 {
		r.Reach("DefaultOffset", offset, 1, size)
		r.At(offset, size, func() { r.Field("Default", label.Bytes, size, "The value that the variable is declared with.", 0) })
	}
	r.Word("FirstTexture", label.Index, "The first texture register that the variable holds, or -1.")
	r.Word("TextureCount", label.U32, "How many textures it holds.")
	r.Word("FirstSampler", label.Index, "The first sampler register that the variable holds, or -1.")
	r.Word("SamplerCount", label.U32, "How many samplers it holds.")
}

// typeOf follows an offset to a type. Like a string, a shared one is named for
// each owner, so that a variable's type does not depend on its neighbours.
func (r *reader) typeOf() {
	if offset := r.Derived("TypeOffset", "Where the type starts in the part."); offset != 0 {
		r.Reach("TypeOffset", offset, 1, r.typeSize)
		r.At(offset, r.typeSize, func() { r.Record("Type", "A type, which several variables may share.", r.typeFields) })
	}
}

func (r *reader) typeFields() {
	r.Field("Class", classes, 2, "The shape of the type.", 0)
	r.Field("BaseType", baseTypes, 2, "The type of its components: a D3D_SHADER_VARIABLE_TYPE.", 0)
	r.Field("Rows", label.U16, 2, "The rows of a matrix; otherwise 1.", 0)
	r.Field("Columns", label.U16, 2, "The columns of a matrix, or the components of a vector or struct.", 0)
	r.Field("Elements", label.U16, 2, "The length of an array, or 0.", 0)
	members := r.Field("MemberCount", label.U16, 2, "The number of Members.", schema.Hidden)
	membersAt := r.Derived("MembersOffset", "Where the members start in the part.")
	if offset := r.Derived("TargetOffset", "Where the type that an interface pointer points to starts, or 0."); offset != 0 {
		r.Table("Target", "The type that an interface pointer points to.", offset, 1, r.typeSize, r.typeFields)
	}
	r.Field("ClassLinkage", label.Words, 12, "Zeros, except for classes and interfaces.", schema.Hidden)
	r.name("Name", "The type's name in HLSL.")
	r.Table("Members", "A member of the struct.", membersAt, members, r.memberSize, func() {
		r.name("Name", "The member's name in HLSL.")
		r.typeOf()
		r.Word("Start", label.U32, "Where the member starts in its struct, in bytes.")
	})
}
