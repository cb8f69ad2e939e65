package codec

import (
	"slices"

	"example.com/dxplay/codec/internal/part/psv"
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
// set or clear a flag. Keys that an enum's new value rules out are removed.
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
	want, fits := field.holding(&yamlio.Node{Kind: yamlio.Plain, Raw: name})
	if edit, ok := d.setKey(f, name); ok {
		if after := d.followThrough(d.edited(d.edits(edit))); after != nil && after.holds(f.Path(), name) {
			return asEdits([]yamlio.Edit{yamlio.Difference(d.text, after.inherit(f.Parent).text)})
		}
	}
	if fits {
		return d.setBytes(f, want)
	}
	return nil
}

// holds reports whether no patch keeps the enum at a path from having a name's value.
func (d *Document) holds(path, name string) bool {
	field, ok := d.File.Find(path)
	if !ok {
		return false
	}
	want, _ := field.holding(&yamlio.Node{Kind: yamlio.Plain, Raw: name})
	return slices.Equal(want, field.data())
}

// followThrough makes the rest of the text follow an edit: it applies the fixes
// for keys that the edit left wrong or idle. It returns nil if an error stays.
func (d *Document) followThrough(after *Document) *Document {
	const most = 50
	for step := 0; after != nil && step < most; step++ {
		fix := after.nextStep(d.Diagnostics)
		if fix == nil {
			break
		}
		after = after.edited(fix.Edits)
	}
	if after == nil || after.File == nil {
		return nil
	}
	return after
}

// nextStep returns a fix for a new problem of the text itself. The fixes of rules
// are passed over, since they would undo the choice.
func (d *Document) nextStep(known []Diagnostic) *Fix {
	for _, now := range d.Diagnostics {
		switch {
		case now.Level == Note || slices.ContainsFunc(known, func(was Diagnostic) bool { return was.Message == now.Message }):
		case now.Rule == "" && now.Fix != nil:
			return now.Fix
		case now.Rule == psv.MaskLengthRule: // left out, a mask gets the right length
			mask := d.image.Tree.Find(now.Path)
			if mask != nil && mask.Key == "" && !mask.IsMapping() {
				mask = mask.Parent
			}
			if mask != nil && mask.Key != "" && mask.Node != nil {
				return d.removal(mask.Parent, mask.Node.Key.Span)
			}
		}
	}
	return nil
}

// inherit carries numbers over from keys that a record has lost to new keys of
// the same name, as a register from Constants to Descriptor.
func (d *Document) inherit(old *schema.Field) *Document {
	for lost := range old.All() {
		if _, isNumber := lost.Value.(*schema.Number); !isNumber || lost.Node == nil || d.image.Tree.Find(lost.Path()) != nil {
			continue
		}
		for heir := range d.image.Tree.Find(old.Path()).All() {
			if heir.Key != lost.Key || heir.Node != nil || heir.IsComputed() {
				continue
			}
			if edit, ok := d.setKey(heir, lost.Node.Raw); ok {
				if after := d.edited(d.edits(edit)); after.File != nil {
					d = after
				}
			}
			break
		}
	}
	return d
}
