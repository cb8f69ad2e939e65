package codec

import (
	"slices"

	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Choice is one name of an enum, or one flag.
type Choice struct {
	Name, Doc string
	Chosen    bool
}

// Choices returns the names of an enum, of which one is chosen at most, or with
// flags those of a flags word. For any other field it returns nil.
func (f Field) Choices() (choices []Choice, flags bool) {
	names := f.node.FlagNames()
	if flags = names != nil; f.node.IsEnum() || f.Type() == "flag" {
		names = f.node.Names()
	}
	if names == nil || f.node.Bytes.Len() == 0 {
		return nil, false
	}
	value, found := schema.Extract(f.data(), f.node.Mask), false
	for _, name := range names {
		if flags && name.Value == 0 {
			continue
		}
		chosen := flags && value&name.Value != 0 || !flags && value == name.Value && !found
		choices, found = append(choices, Choice{name.Name, name.Doc, chosen}), found || chosen
	}
	return choices, flags
}

// Choose returns the edits that give an enum one of its [Field.Choices], or that
// set or clear a flag.
func (d *Document) Choose(field Field, name string, on bool) []Edit {
	choices, flags := field.Choices()
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Name == name })
	if i < 0 || choices[i].Chosen == (on || !flags) {
		return nil
	}
	f := field.node
	if flags {
		names, want := f.FlagNames(), slices.Clone(field.data())
		flag := names[slices.IndexFunc(names, func(n schema.Name) bool { return n.Name == name })]
		wire.Store(want, wire.Load(want)^flag.Value)
		return d.setBytes(f, want)
	}
	// The name goes into the text even if other keys must then follow suit.
	if edit, ok := d.setKey(f, name); ok {
		return d.edits(edit)
	}
	if want, ok := field.holding(&yamlio.Node{Kind: yamlio.Plain, Raw: name}); ok {
		return d.setBytes(f, want)
	}
	return nil
}
