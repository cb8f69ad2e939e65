package document

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// SetByte returns the edits that give one byte of the container another value,
// and change no other but those of automatic digests.
func (d *Document) SetByte(offset int, value byte) []Edit {
	if d.File == nil || offset < 0 || offset >= len(d.File.Bytes()) || d.File.Bytes()[offset] == value {
		return nil
	}
	f, _ := d.Image.Owner(offset)
	want := slices.Clone(d.File.Bytes()[f.Bytes.Start:f.Bytes.End])
	want[offset-f.Bytes.Start] = value
	return d.SetBytes(f, want)
}

// SetBytes gives a leaf other bytes. An edit is tried before it is trusted,
// since a value can decide which keys apply, or move other fields.
func (d *Document) SetBytes(f *schema.Field, want []byte) []Edit {
	for _, attempt := range []func(*schema.Field, []byte) []yamlio.Edit{d.unpatch, d.automate, d.rewriteListing, d.editCells, d.editKeys, d.patchField} {
		if edits := d.Unexpand(attempt(f, want)...); len(edits) > 0 && d.differsOnlyIn(d.Try(edits), f, want) {
			return edits
		}
	}
	changed := d.changedSpan(f, want)
	return d.Unexpand(d.patchBytes(changed.Start, want[changed.Start-f.Bytes.Start:][:changed.Len()]))
}

// differsOnlyIn reports whether a file is this one with other bytes in a leaf, and with its digests kept up.
func (d *Document) differsOnlyIn(file *File, leaf *schema.Field, want []byte) bool {
	old := d.File.Bytes()
	if file == nil || len(file.Bytes()) != len(old) || !bytes.Equal(file.Bytes()[leaf.Bytes.Start:leaf.Bytes.End], want) {
		return false
	}
	for offset, b := range file.Bytes() {
		if b != old[offset] && !leaf.Bytes.Contains(offset) {
			if owner, _ := d.Image.Owner(offset); !owner.IsDigest() {
				return false
			}
		}
	}
	return true
}

// unpatch removes the patch that gives a leaf its bytes.
func (d *Document) unpatch(f *schema.Field, _ []byte) []yamlio.Edit {
	if value := cmp.Or(d.Image.PatchOf(f), f); value.Parent.Parent == d.Image.Tree.Lookup(&d.Image.Patches) {
		return []yamlio.Edit{d.removePatch(value.Parent)}
	}
	return nil
}

// automate has a stated digest computed again.
func (d *Document) automate(f *schema.Field, _ []byte) []yamlio.Edit {
	if !f.IsDigest() || f.Node == nil {
		return nil
	}
	return []yamlio.Edit{yamlio.Replace(f.Node, container.DigestAuto)}
}

// editCells changes single bytes or words in a run that the text spells out.
func (d *Document) editCells(f *schema.Field, want []byte) (edits []yamlio.Edit) {
	changed := d.changedSpan(f, want)
	run := f.RunHolding(changed.Start)
	if run == nil {
		return nil
	}
	size, origin := run.CellSize(), run.Extent().Start
	if run.Node.IsScalar() && run.Listing() == nil && len(d.Macros) == 0 && changed.Len() > hexRows.perRow && size == 1 {
		return d.editDigits(run, changed.Start-origin, want[changed.Start-f.Bytes.Start:][:changed.Len()])
	}
	for i, cell := range run.Cells((changed.Start - origin) / size) {
		start := origin + i*size
		if start >= changed.End {
			break
		} else if start+size <= changed.Start || start+size > f.Bytes.End {
			continue
		}
		value := want[start-f.Bytes.Start:][:size]
		if changed.Len() > size && bytes.Equal(value, d.File.Bytes()[start:][:size]) { // it keeps its spelling
			continue
		}
		format := "%d"
		if run.Node.IsScalar() {
			format = "%02X"
		} else if strings.HasPrefix(d.Expansion.Text[cell.Start:], "0x") {
			format = "0x%X"
		}
		edits = append(edits, yamlio.Edit{Span: cell, New: fmt.Sprintf(format, wire.Load(value))})
	}
	return edits
}

// editDigits overwrites many bytes of a run of hex with one edit, since there may be a million.
func (d *Document) editDigits(run *schema.Field, first int, data []byte) []yamlio.Edit {
	text, digits := []byte(run.Node.Raw), fmt.Sprintf("%X", data)
	for _, cell := range run.Cells(first) {
		if digits == "" {
			break
		}
		if !strings.EqualFold(d.Expansion.Text[cell.Start:cell.End], digits[:2]) {
			copy(text[cell.Start-run.Node.Start:], digits[:2])
		}
		digits = digits[2:]
	}
	return []yamlio.Edit{{Span: run.Node.Span, New: string(text)}}
}

// changedSpan returns the stretch of the file in which a leaf's bytes differ from the wanted ones.
func (d *Document) changedSpan(f *schema.Field, want []byte) loc.Span {
	span, data := f.Bytes, d.File.Bytes()
	for span.Len() > 0 && data[span.Start] == want[span.Start-f.Bytes.Start] {
		span.Start++
	}
	for span.Len() > 0 && data[span.End-1] == want[span.End-1-f.Bytes.Start] {
		span.End--
	}
	return span
}

// editKeys changes the value of a leaf, and of the bit fields that share its byte.
func (d *Document) editKeys(leaf *schema.Field, want []byte) []yamlio.Edit {
	var changes []schema.KeyValue
	for _, f := range leaf.Parent.Children {
		shares := f.Mask != 0 && f.Bytes == leaf.Bytes && (want[0]^d.File.Bytes()[f.Bytes.Start])&f.Mask != 0
		if !shares && (f != leaf || f.Mask != 0) {
			continue
		}
		isNumber := f.Node != nil && f.Node.IsScalar() && !f.Node.IsNull()
		if f.FlagNames() != nil && !isNumber && d.Image.PatchOf(f) == nil {
			changes = append(changes, f.FlagChanges(wire.Load(want))...)
		} else if value, ok := f.Spell(want); ok {
			changes = append(changes, schema.KeyValue{Key: f, Value: value})
		}
	}
	return d.SetKeys(changes)
}

// patchField patches a number by its name, which stays right when the layout shifts.
func (d *Document) patchField(f *schema.Field, want []byte) []yamlio.Edit {
	if _, isNumber := f.Value.(*schema.Number); !isNumber || f.Mask != 0 || f.IsFloat() {
		return nil
	}
	patch := fmt.Sprintf("{ Field: %q, Value: %d }", f.Path(), wire.Load(want))
	return []yamlio.Edit{d.addPatch(patch, patch)}
}

func (d *Document) patchBytes(offset int, data []byte) yamlio.Edit {
	patch := fmt.Sprintf("{ Offset: 0x%X, Bytes: % X }", offset, data)
	if len(data) <= hexRows.perRow {
		return d.addPatch(patch, patch)
	}
	return d.addPatch(patch, fmt.Sprintf("Offset: 0x%X\nBytes: |\n  %s", offset, strings.ReplaceAll(hexRows.write(data), "\n", "\n  ")))
}

// addPatch takes a patch in the two forms that [yamlio.AddItem] does.
func (d *Document) addPatch(flow, block string) yamlio.Edit {
	text, root, list := d.Expansion.Text, d.Image.Tree.Root, d.Image.Tree.Lookup(&d.Image.Patches)
	switch {
	case list.Node != nil:
		return yamlio.AddItem(text, list.Node, lastChild(list.Node), flow, block)
	case root.Node.Flow:
		return yamlio.AddEntry(text, root.Node, lastChild(root.Node), "Patches: [ "+flow+" ]")
	default:
		return yamlio.AddEntry(text, root.Node, lastChild(root.Node), "Patches:\n  - "+strings.ReplaceAll(block, "\n", "\n    "))
	}
}

func lastChild(n *yamlio.Node) *yamlio.Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[len(n.Children)-1]
}
