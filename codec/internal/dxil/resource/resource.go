// Package resource reads what a module's metadata says of its resources and of the structs in them.
package resource

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
)

// A Resource is an entry of !dx.resources.
type Resource struct {
	Class                      part.Class
	Name                       string   // "" if it was stripped
	Type                       *ir.Type // of one, if it is an array; never nil
	ID, Space, Register, Count uint32
	Kind                       uint32 // one of PSV0's kinds of resource
	Size                       uint32 // of a constant buffer, or of a structured buffer's element
	Component                  uint32 // the type of a texel's components
	Samples                    uint32
	Feedback                   uint32 // 0 for the least mip, 1 for the regions used

	Compares, HasCounter, RasterizerOrdered bool
}

// The kinds of resource that code tells apart.
const (
	KindStructured = 12
	KindCBuffer    = 13
	KindSampler    = 14
	KindTBuffer    = 15
)

// The fields that every entry has.
const (
	idField = iota
	symbolField
	nameField
	spaceField
	registerField
	countField
	ownFields // those from here on depend on the class
)

// The tags of an SRV or a UAV.
const (
	componentTag = iota
	strideTag
	feedbackTag
)

// List returns a module's resources in the order of PSV0 and of a listing.
func List(m *ir.Module) (resources []Resource) {
	lists := node(m.NamedMetadata("dx.resources")).child(0)
	for _, list := range []struct {
		class part.Class
		index int
	}{{part.CBV, 2}, {part.Sampler, 3}, {part.SRV, 0}, {part.UAV, 1}} {
		entries := lists.child(list.index)
		for i := range entries {
			resources = append(resources, read(list.class, entries.child(i)))
		}
	}
	return resources
}

func read(class part.Class, n node) Resource {
	r := Resource{
		Class: class, Name: n.at(nameField).String, Type: &ir.Type{}, ID: n.number(idField),
		Space: n.number(spaceField), Register: n.number(registerField), Count: n.number(countField),
	}
	if symbol := n.at(symbolField).Value; symbol != nil && symbol.Type.Kind == ir.Pointer {
		for r.Type = symbol.Type.Elem; r.Type.Kind == ir.Array; {
			r.Type = r.Type.Elem
		}
	}
	var tags node
	switch own := n[min(ownFields, len(n)):]; class {
	case part.CBV:
		r.Kind, r.Size = KindCBuffer, own.number(0)
		return r
	case part.Sampler:
		r.Kind, r.Compares = KindSampler, own.number(0) == 1
		return r
	case part.SRV:
		r.Kind, r.Samples, tags = own.number(0), own.number(1), own.child(2)
	case part.UAV:
		r.Kind, r.HasCounter, r.RasterizerOrdered, tags = own.number(0), own.number(2) != 0, own.number(3) != 0, own.child(4)
	}
	r.Component, r.Size, r.Feedback = tags.tagged(componentTag).number(0), tags.tagged(strideTag).number(0), tags.tagged(feedbackTag).number(0)
	return r
}
