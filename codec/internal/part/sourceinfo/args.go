package sourceinfo

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const argsHeaderSize = 12

// Args is the section that holds the command line.
type Args struct {
	Section     Section
	Flags       uint32
	Size, Count wire.Auto[uint32]
	Entries     []Arg
}

// An Arg is an option and its value.
type Arg struct{ Name, Value string }

func (a *Args) describe(v *schema.Visitor) {
	a.Section.describe(v, argsSection)
	v.Field("Header", schema.Record(nil, func(v *schema.Visitor) {
		v.Field("Flags", schema.Uint(&a.Flags), reserved)
		v.Field("SizeInBytes", schema.Computed(&a.Size), "The length of all the strings with their NULs.")
		v.Field("Count", schema.Computed(&a.Count), "The number of Args.")
	}), "The header of the arguments.")
	v.Field("Args", schema.List(&a.Entries, (*Arg).describe), "The arguments, in order.")
}

func (a *Arg) describe(v *schema.Visitor) {
	v.Field("Arg", schema.String(&a.Name), "The option. DXC drops its dash, and leaves it empty for a positional argument.")
	v.Field("Value", schema.String(&a.Value), "The option's value, if it takes one.")
}

func (a *Args) check(problems *problem.List) {
	for i := range a.Entries {
		part.CheckString(problems, &a.Entries[i].Name)
		part.CheckString(problems, &a.Entries[i].Value)
	}
}

func (a *Args) fill(reader *wire.Walker) (size int) {
	for _, e := range a.Entries {
		size += len(e.Name) + len(e.Value) + 2
	}
	fill(reader, &a.Count, len(a.Entries))
	return a.Section.fill(reader, argsHeaderSize+fill(reader, &a.Size, size))
}

func (a *Args) layout(w *wire.Walker) {
	a.Section.layout(w, argsSection, func() {
		wire.Uint(w, &a.Flags)
		wire.Computed(w, &a.Size)
		wire.Computed(w, &a.Count)
		walkEntries(w, &a.Entries, &a.Count, 2, (*Arg).layout)
	})
}

func (a *Arg) layout(w *wire.Walker) {
	wire.String(w, &a.Name)
	wire.String(w, &a.Value)
}
