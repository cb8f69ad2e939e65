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

	Records []Record // of all bindings, used or not
	Buffers []Buffer
}

type reader struct {
	*label.Reader
	Reflection

	bufferSize, bindingSize, variableSize, typeSize, memberSize int

	tables map[int][]Variable // by offset, since a shared one is walked only once
}

// Read names the part's fields.
func Read(part *label.Reader) Reflection {
	r := &reader{Reader: part, bufferSize: 24, bindingSize: 32, variableSize: 24, typeSize: 16, memberSize: 12, tables: map[int][]Variable{}}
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
