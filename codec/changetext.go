package codec

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// Change returns the edits that make the text give the changed container. They
// touch only the parts concerned. Patches that would then go astray are written
// into the parts that they alter. If even that is not enough, the edits replace
// the whole document but for its Lesson.
func (d *Document) Change(change Change) ([]Edit, error) {
	if d.File == nil {
		return nil, errors.New("the text has an error; mend that first")
	}
	planned, err := d.File.plan(change)
	if err != nil || change.Digest == "" && !change.altersParts() {
		return nil, err
	}
	want, err := d.File.assemble(change, planned)
	if err != nil {
		return nil, err
	}
	if !change.repack || len(d.image.Patches) == 0 {
		if edits, ok := d.editParts(change, planned, want); ok {
			return edits, nil
		}
	}
	if edits, ok := d.editPartsUnpatched(change, planned, want); ok {
		return edits, nil
	}
	return d.rewrite(want), nil
}

// editParts reports whether edits to the planned parts, with others, give the wanted bytes.
func (d *Document) editParts(change Change, planned []plannedPart, want []byte, others ...yamlio.Edit) ([]Edit, bool) {
	for _, pinHash := range []bool{false, true} {
		edits := d.edits(append(d.partEdits(change, planned, pinHash), others...)...)
		if file := d.try(edits); file != nil && bytes.Equal(file.Bytes(), want) {
			return edits, true
		}
	}
	return nil, false
}

// editPartsUnpatched does the same without the Patches, by writing anew the parts that they alter.
func (d *Document) editPartsUnpatched(change Change, planned []plannedPart, want []byte) ([]Edit, bool) {
	patches := d.image.Tree.Lookup(&d.image.Patches).Node
	if patches == nil {
		return nil, false
	}
	unpatch := yamlio.Remove(d.expansion.Text, d.image.Tree.Root.Node, patches)
	unpatched := d.try(d.edits(unpatch))
	if unpatched == nil {
		return nil, false
	}
	if tail, _ := d.File.tail(change.tail); len(tail) > 0 && change.altersParts() { // only a patch can say it
		unpatch.Start, unpatch.End = patches.Lead, patches.End
		unpatch.New = fmt.Sprintf("Patches: [ { Offset: %d, Bytes: '%X' } ]", len(want)-len(tail), tail)
	}
	parts := unpatched.Parts()
	for i, p := range planned {
		planned[i].changed = p.changed || p.Name != parts[p.was].Name || !bytes.Equal(p.Data, parts[p.was].Data)
	}
	change.Remove = slices.Clone(change.Remove)
	for cutOff := len(d.File.Parts()); cutOff < len(parts); cutOff++ {
		change.Remove = append(change.Remove, cutOff)
	}
	return d.editParts(change, planned, want, unpatch)
}

func (d *Document) rewrite(want []byte) []Edit {
	text := strings.TrimSuffix(strings.TrimPrefix(decodeOnly(want), "--- !dxcontainer\n"), "\n...\n")
	root := d.image.Tree.Root.Node
	if lesson := d.image.Tree.Lookup(&d.image.Lesson).Node; lesson != nil {
		text += "\nLesson:" + lessonText(d.expansion.Text, lesson)
	}
	if root.Start > 0 && d.expansion.Text[root.Start-1] != '\n' {
		text = "\n" + text
	}
	return d.edits(yamlio.Edit{Span: root.Span, New: text})
}

// lessonText returns the value as it was written, to follow a key at the start of a line.
func lessonText(text string, lesson *yamlio.Node) string {
	if lesson.Flow || lesson.IsNull() {
		return " " + strings.ReplaceAll(lesson.Raw, "\n", "\n ")
	}
	return "\n" + text[strings.LastIndexByte(text[:lesson.Start], '\n')+1:lesson.End]
}

func decodeOnly(data []byte) string {
	text, _ := Decode(data)
	return text
}

func (d *Document) partEdits(change Change, planned []plannedPart, pinHash bool) (edits []yamlio.Edit) {
	text, tree, header := d.expansion.Text, d.image.Tree, &d.image.Header
	if change.Digest != "" {
		edits = append(edits, d.setKeys([]schema.KeyValue{{Key: tree.Lookup(&header.Hash), Value: change.Digest}})...)
	}
	list := tree.Lookup(&d.image.Parts)
	if !change.altersParts() || list.Node == nil {
		return edits
	}
	for _, stated := range []any{&header.FileSize.Value, &header.PartCount.Value, &header.PartOffsets.Values} {
		if f := tree.Lookup(stated); f.Node != nil {
			edits = append(edits, yamlio.Remove(text, f.Parent.Node, f.Node))
		}
	}
	for _, i := range change.Remove {
		if i >= 0 && i < len(list.Children) {
			edits = append(edits, yamlio.Remove(text, list.Node, list.Children[i].Node))
		}
	}
	var previous *yamlio.Node
	for _, p := range planned {
		if p.was < 0 {
			edits = append(edits, yamlio.AddItem(text, list.Node, previous, flowPart(p.RawPart), blockPart(p.RawPart)))
			continue
		}
		item := list.Children[p.was]
		previous = item.Node
		if p.changed {
			edits = append(edits, yamlio.ReplaceItem(text, list.Node, item.Node, flowPart(p.RawPart), blockPart(p.RawPart)))
		} else if digest := tree.Find(item.Path() + ".Hash.Digest"); pinHash && digest != nil && digest.Bytes.Len() > 0 {
			value, _ := digest.Spell(Field{digest, d.File}.data()) // auto would now hash other bitcode
			edits = append(edits, d.setKeys([]schema.KeyValue{{Key: digest, Value: value}})...)
		}
	}
	return edits
}

func flowPart(p container.RawPart) string {
	return fmt.Sprintf("{ Name: %s, Content: '%X' }", yamlio.QuoteVisibly(p.Name), p.Data)
}

// blockPart returns a part's lines as the decoder writes them, without the dash.
func blockPart(p container.RawPart) string {
	_, item, _ := strings.Cut(decodeOnly(Part{Name: p.Name, Data: p.Data}.Container()), "\n  - ")
	return strings.ReplaceAll(strings.TrimSuffix(item, "\n...\n"), "\n    ", "\n")
}
