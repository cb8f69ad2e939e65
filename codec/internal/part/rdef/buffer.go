package rdef

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Buffer is the layout of a constant buffer, or of a structured buffer's element.
type Buffer struct {
	Name       string
	Type, Size uint32 // Type is a D3D_CBUFFER_TYPE
	Variables  []Variable
}

// A Variable lies in a buffer or in a struct. A struct's has only a name, a start and a type.
type Variable struct {
	Name        string
	Start, Size uint32
	Used        bool
	Type        Type
	Default     []byte

	Textures, Samplers Registers // that a struct holds
}

// Registers are a run of one kind.
type Registers struct{ First, Count uint32 }

// A Type may share its members with others, so a walk of them needs a budget. It never contains itself.
type Type struct {
	Name                    string // "" before model 5
	Class, Base             int    // a D3D_SHADER_VARIABLE_CLASS and a D3D_SHADER_VARIABLE_TYPE
	Rows, Columns, Elements int
	Members                 []Variable
}

func (r *reader) buffer() {
	b := Buffer{Name: r.name("Name", "The buffer's name in HLSL.")}
	variables := r.Derived("VariableCount", "The number of Variables.")
	variablesAt := r.Derived("VariablesOffset", "Where the variables start in the part.")
	b.Size = uint32(r.Word("Size", label.U32, "The size of the buffer's data in bytes."))
	r.Word("Flags", bufferFlags, "How the buffer was declared.")
	b.Type = uint32(r.Word("Type", bufferTypes, "What kind of buffer it is."))
	b.Variables = r.variables("Variables", "A variable in the buffer.", variablesAt, variables, r.variableSize, r.variable)
	r.Buffers = append(r.Buffers, b)
}

// variables reads a table, or recalls one that another offset has led to.
func (r *reader) variables(key, doc string, offset, count, stride int, read func() Variable) (list []Variable) {
	r.Table(key, doc, offset, count, stride, func() { list = append(list, read()) })
	if list != nil {
		r.tables[offset] = list
	} else if count > 0 {
		list = r.tables[offset]
	}
	return list
}

func (r *reader) variable() Variable {
	v := Variable{Name: r.name("Name", "The variable's name in HLSL.")}
	v.Start = uint32(r.Word("Start", label.U32, "Where the variable starts in its buffer, in bytes."))
	size := r.Word("Size", label.U32, "The size of the variable in bytes.")
	v.Size = uint32(size)
	v.Used = r.Word("Flags", variableFlags, "How the variable is declared and used.")&flagUsed != 0
	v.Type = r.typeOf()
	if offset := r.Derived("DefaultOffset", "Where the default value starts in the part, or 0."); offset != 0 {
		r.Reach("DefaultOffset", offset, 1, size)
		r.At(offset, size, func() {
			v.Default = r.Peek()
			r.Field("Default", label.Bytes, size, "The value that the variable is declared with.", 0)
		})
	}
	v.Textures.First = uint32(r.Word("FirstTexture", label.Index, "The first texture register that the variable holds, or -1."))
	v.Textures.Count = uint32(r.Word("TextureCount", label.U32, "How many textures it holds."))
	v.Samplers.First = uint32(r.Word("FirstSampler", label.Index, "The first sampler register that the variable holds, or -1."))
	v.Samplers.Count = uint32(r.Word("SamplerCount", label.U32, "How many samplers it holds."))
	return v
}

// typeOf follows an offset to a type. Like a string, a shared one is named for
// each owner, so that a variable's type does not depend on its neighbours.
func (r *reader) typeOf() (t Type) {
	if offset := r.Derived("TypeOffset", "Where the type starts in the part."); offset != 0 {
		r.Reach("TypeOffset", offset, 1, r.typeSize)
		r.At(offset, r.typeSize, func() {
			r.Record("Type", "A type, which several variables may share.", func() { t = r.typeFields() })
		})
	}
	return t
}

func (r *reader) typeFields() (t Type) {
	t.Class = r.Field("Class", classes, 2, "The shape of the type.", 0)
	t.Base = r.Field("BaseType", baseTypes, 2, "The type of its components: a D3D_SHADER_VARIABLE_TYPE.", 0)
	t.Rows = r.Field("Rows", label.U16, 2, "The rows of a matrix; otherwise 1.", 0)
	t.Columns = r.Field("Columns", label.U16, 2, "The columns of a matrix, or the components of a vector or struct.", 0)
	t.Elements = r.Field("Elements", label.U16, 2, "The length of an array, or 0.", 0)
	members := r.Field("MemberCount", label.U16, 2, "The number of Members.", schema.Hidden)
	membersAt := r.Derived("MembersOffset", "Where the members start in the part.")
	if offset := r.Derived("TargetOffset", "Where the type that an interface pointer points to starts, or 0."); offset != 0 {
		r.Table("Target", "The type that an interface pointer points to.", offset, 1, r.typeSize, func() { r.typeFields() })
	}
	var linkage [4 * linkageWords]byte
	copy(linkage[:], r.Peek())
	r.Field("ClassLinkage", label.Words, len(linkage), linkageDoc, schema.Hidden)
	t.Name = r.name("Name", "The type's name in HLSL.")
	t.Members = r.variables("Members", "A member of the struct.", membersAt, members, r.memberSize, r.member)
	interfaces, interfacesAt := int(wire.Load(linkage[4:8])), int(wire.Load(linkage[8:]))
	r.Table("Interfaces", interfacesDoc, interfacesAt, interfaces, 4, func() { r.typeOf() })
	return t
}

func (r *reader) member() Variable {
	v := Variable{Name: r.name("Name", "The member's name in HLSL.")}
	v.Type = r.typeOf()
	v.Start = uint32(r.Word("Start", label.U32, "Where the member starts in its struct, in bytes."))
	return v
}
