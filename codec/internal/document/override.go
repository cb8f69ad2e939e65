package document

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// noteOverrides tells each key that a patch overrides. A patch by offset, which
// stays put when fields move, also says which field without a key it lies on.
func (d *Document) noteOverrides() {
	if d.File == nil || len(d.Image.Patches) == 0 || len(d.Image.Data) < container.HeaderSize { // then only the cut matters
		return
	}
	const most = 100
	notes := 0
	note := func(subject, patch *schema.Field, at loc.Span, format string, args ...any) {
		if notes++; notes <= most {
			found := Diagnose(&problem.Problem{Message: fmt.Sprintf(format, args...)}, subject)
			found.Fix = &Fix{Title: "Remove the patch", Edits: d.Unexpand(d.removePatch(patch))}
			d.add(found, at)
		} else if notes == most+1 {
			d.add(Diagnostic{Message: fmt.Sprintf("only the first %d overridden fields are listed", most)}, at)
		}
	}
	for _, leaf := range d.Image.Map() {
		if notes > most {
			break
		}
		for _, o := range d.overridesOf(leaf) {
			byOffset := d.Image.Patches[o.patch.Index].Field == ""
			switch cell, inRun := d.cellOf(leaf, o.offset); {
			case leaf.Node == nil && inRun && byOffset && leaf.RunHolding(o.offset).Bytes.Len() > 0: // the run itself is told
			case inRun:
				note(leaf, o.patch, cell, "is overridden here by %s", o.patch.Name())
			case leaf.Node != nil || leaf.Is(schema.Inline) && len(leaf.Children) > 0:
				note(leaf, o.patch, keySpan(leaf.Written()), "is overridden by %s, so the file has %s", o.patch.Name(), Field{leaf, d.File}.Value())
			case byOffset && !strings.Contains(leaf.Key, "Padding"):
				note(o.patch, o.patch, d.headline(o.patch, -1), "lands on %s", leaf.Path())
			}
		}
	}
}

func keySpan(n *yamlio.Node) loc.Span {
	if n.Key != nil {
		return n.Key.Span
	}
	return n.Span
}

// An override is an item of Patches, and the first byte of a field that it writes.
type override struct {
	patch  *schema.Field
	offset int
}

// overridesOf returns the patches that have the last word on bytes of a leaf.
func (d *Document) overridesOf(leaf *schema.Field) (all []override) {
	patches := d.Image.Tree.Lookup(&d.Image.Patches)
	if leaf.Parent.Parent == patches || d.Image.IsComputedDigest(leaf) {
		return nil
	}
	if value := d.Image.PatchOf(leaf); value != nil {
		all = append(all, override{value.Parent, leaf.Bytes.Start})
	}
	for offset := leaf.Bytes.Start; offset < leaf.Bytes.End; {
		owner, end := d.Image.Owner(offset)
		if owner.Parent.Parent == patches {
			all = append(all, override{owner.Parent, offset})
		}
		offset = end
	}
	return all
}

// removePatch takes an item out of Patches, and with the last one the key too.
func (d *Document) removePatch(patch *schema.Field) yamlio.Edit {
	if len(patch.Parent.Children) == 1 {
		patch = patch.Parent
	}
	return yamlio.Remove(d.Expansion.Text, patch.Parent.Node, patch.Node)
}
