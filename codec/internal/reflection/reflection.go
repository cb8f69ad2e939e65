// Package reflection is a shader's resources and the layouts of its buffers,
// in HLSL's words, whichever compiler and part they come from.
package reflection

import (
	"math"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/shader"
)

// A Shader is what a container says of its resources.
type Shader struct {
	Resources []Resource
	Buffers   []Buffer
	Known     bool     // some part lists the resources, so that an empty list means that there are none
	Source    string   // the part that has the names and layouts, or ""
	Missing   []string // sentences that say what was stripped, or could not be read
}

// Unbounded is the Count of an array of resources that has no end.
const Unbounded = math.MaxUint32

// A Resource is bound to Count registers, from Register on.
type Resource struct {
	Name                   string // "" if it was stripped
	Class                  part.Class
	Type                   string // such as "Texture2D<float4>", "StructuredBuffer<Light>" or "cbuffer"
	Space, Register, Count uint32
	Bytes                  loc.Span // of its record in the file, if it has one
}

// Kind is the Type without what it holds. Every constant buffer is a "cbuffer", and every texture buffer a "tbuffer".
func (r Resource) Kind() string {
	switch kind, _, _ := strings.Cut(r.Type, "<"); kind {
	case "ConstantBuffer":
		return string(CBuffer)
	case "TextureBuffer":
		return string(TBuffer)
	default:
		return kind
	}
}

// Registers returns the run that the resource takes.
func (r Resource) Registers() rootsig.Registers {
	last := uint32(min(uint64(r.Register)+uint64(max(r.Count, 1))-1, math.MaxUint32))
	if r.Count == Unbounded {
		last = math.MaxUint32
	}
	return rootsig.Registers{Class: r.Class, Space: r.Space, First: r.Register, Last: last}
}

// A BufferKind is HLSL's word for a buffer that has a layout.
type BufferKind string

// The kinds of buffer. The first two are packed in rows of 16 bytes, and the last tightly.
const (
	CBuffer    BufferKind = "cbuffer"
	TBuffer    BufferKind = "tbuffer"
	Structured BufferKind = "StructuredBuffer"
)

// A Buffer is the layout of a constant or texture buffer, or of one element of a structured buffer.
type Buffer struct {
	Name    string // "" if it was stripped
	Kind    BufferKind
	Size    uint32
	Members []Member // none if they were stripped; a structured buffer has one, "$Element"
	Symbol  string   // the name of its type in a module, if that has the members
}

// IsConstant reports whether it is a constant buffer.
func (b Buffer) IsConstant() bool { return b.Kind == CBuffer }

// Of returns what a shader says of its resources.
func Of(s shader.Shader) Shader {
	bindings, known := s.Bindings()
	r := Shader{Known: known}
	for _, b := range bindings {
		r.Resources = append(r.Resources, resourceOf(s, b))
	}
	switch bytecode, _ := s.Bytecode(); {
	case s.Find("RDEF") != nil:
		r.addRDEF(s)
	case bytecode == nil:
		r.addModule(s)
	case len(bindings) > 0:
		r.Missing = append(r.Missing, "RDEF was stripped, and with it the names of the resources and the members of the buffers.")
	}
	return r
}

func resourceOf(s shader.Shader, b shader.Binding) Resource {
	r := Resource{Name: b.Name, Class: b.Class, Type: b.Kind, Space: b.Space, Register: b.First, Count: b.Last - b.First + 1, Bytes: b.RecordBytes}
	if b.IsUnbounded() {
		r.Count = Unbounded
	}
	if r.Bytes == (loc.Span{}) {
		if f := s.Tree.Lookup(b.Subject); f != nil {
			r.Bytes = f.Bytes
		}
	}
	return r
}

// viewed returns the T of a ConstantBuffer<T> or a TextureBuffer<T>, or "". Both compilers store
// one as a buffer whose only member is a struct of the buffer's name. fxc makes that an array of one, at times.
func (b Buffer) viewed() string {
	if len(b.Members) != 1 || b.Members[0].Name != b.Name || !b.Members[0].IsStruct() || b.Members[0].Elements > 1 {
		return ""
	}
	return b.Members[0].Type
}

// Declared returns the members that HLSL reaches through the buffer: of a ConstantBuffer<T>, those of T.
func (b Buffer) Declared() []Member {
	if b.viewed() != "" {
		return b.Members[0].Members
	}
	return b.Members
}

// typeOfBuffer spells a constant or texture buffer, which may be a view of a struct.
func typeOfBuffer(kind BufferKind, viewed string) string {
	switch {
	case viewed == "":
		return string(kind)
	case kind == TBuffer:
		return generic("TextureBuffer", viewed)
	}
	return generic("ConstantBuffer", viewed)
}

// generic spells a type with its argument, if that is known.
func generic(name, argument string) string {
	if argument == "" {
		return name
	}
	return name + "<" + argument + ">"
}
