package assist

import (
	"cmp"
	"slices"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/problem"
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
// flags those of a flags word.
func Choices(f document.Field) (choices []Choice, flags bool) {
	names := f.Node.FlagNames()
	if flags = names != nil; f.Node.IsEnum() || f.Node.IsFlag() {
		names = f.Node.Names()
	}
	if names == nil || f.Node.Bytes.Len() == 0 {
		return nil, false
	}
	value, found := schema.Extract(f.Data(), f.Node.Mask), false
	for _, name := range names {
		if flags && name.Value == 0 {
			continue
		}
		chosen := flags && value&name.Value != 0 || !flags && value == name.Value && !found
		choices, found = append(choices, Choice{name.Name, name.Doc, chosen}), found || chosen
	}
	return choices, flags
}

// Choose returns the edits that give an enum one of its [Choices], or that
// set or clear a flag.
func Choose(d *document.Document, field document.Field, name string, on bool) []document.Edit {
	choices, flags := Choices(field)
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Name == name })
	if i < 0 || choices[i].Chosen == (on || !flags) {
		return nil
	}
	f := field.Node
	if flags {
		names, want := f.FlagNames(), slices.Clone(field.Data())
		flag := names[slices.IndexFunc(names, func(n schema.Name) bool { return n.Name == name })]
		wire.Store(want, wire.Load(want)^flag.Value)
		return d.SetBytes(f, want)
	}
	want, fits := field.Holding(&yamlio.Node{Kind: yamlio.Plain, Raw: name})
	if edit, ok := d.SetKey(f, name); ok {
		if after := followThrough(d, d.Edited(d.Unexpand(edit))); after != nil && holds(after, f.Path(), name) {
			if f.Takes(part.Stages) {
				after = agreeOnStage(after, name)
			}
			return document.AsEdits([]yamlio.Edit{yamlio.Difference(d.Text, inherit(after, f.Parent).Text)})
		}
	}
	if fits {
		return d.SetBytes(f, want)
	}
	return nil
}

// agreeOnStage gives a stage to all the parts that state one, since they must not differ.
func agreeOnStage(d *document.Document, stage string) *document.Document {
	for f := range d.Image.Tree.Root.All() {
		if !f.Takes(part.Stages) || holds(d, f.Path(), stage) {
			continue
		}
		if edit, ok := d.SetKey(d.Image.Tree.Find(f.Path()), stage); ok {
			d = cmp.Or(followThrough(d, d.Edited(d.Unexpand(edit))), d)
		}
	}
	return d
}

// holds reports whether no patch keeps the enum at a path from having a name's value.
func holds(d *document.Document, path, name string) bool {
	field, ok := d.File.Find(path)
	if !ok {
		return false
	}
	want, _ := field.Holding(&yamlio.Node{Kind: yamlio.Plain, Raw: name})
	return slices.Equal(want, field.Data())
}

// followThrough makes the rest of the text follow an edit: it applies the fixes
// for keys that the edit left wrong or idle. It returns nil if an error stays.
func followThrough(d *document.Document, after *document.Document) *document.Document {
	const most = 50
	for step := 0; after != nil && step < most; step++ {
		fix := nextStep(after, d.Diagnostics)
		if fix == nil {
			break
		}
		after = after.Edited(fix.Edits)
	}
	if after == nil || after.File == nil {
		return nil
	}
	return after
}

// nextStep returns a fix for a new problem of the text itself. The fixes of rules
// are passed over, since they would undo the choice.
func nextStep(d *document.Document, known []document.Diagnostic) *document.Fix {
	for _, now := range d.Diagnostics {
		switch {
		case now.Level == problem.Note || slices.ContainsFunc(known, func(was document.Diagnostic) bool { return was.Message == now.Message }):
		case now.Rule == "" && now.Fix != nil:
			return now.Fix
		case now.Rule == psv.MaskLengthRule: // left out, a mask gets the right length
			mask := d.Image.Tree.Find(now.Path)
			if mask != nil && mask.Key == "" && !mask.IsMapping() {
				mask = mask.Parent
			}
			if mask != nil && mask.Key != "" && mask.Node != nil {
				return d.Removal(mask.Parent, mask.Node.Key.Span)
			}
		}
	}
	return nil
}

// inherit carries numbers over from keys that a record has lost to new keys of
// the same name, as a register from Constants to Descriptor.
func inherit(d *document.Document, old *schema.Field) *document.Document {
	for lost := range old.All() {
		if _, isNumber := lost.Value.(*schema.Number); !isNumber || lost.Node == nil || d.Image.Tree.Find(lost.Path()) != nil {
			continue
		}
		for heir := range d.Image.Tree.Find(old.Path()).All() {
			if heir.Key != lost.Key || heir.Node != nil || heir.IsComputed() {
				continue
			}
			if edit, ok := d.SetKey(heir, lost.Node.Raw); ok {
				if after := d.Edited(d.Unexpand(edit)); after.File != nil {
					d = after
				}
			}
			break
		}
	}
	return d
}
