package change

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// Edits returns the edits that make the text give the changed container.
func Edits(d *document.Document, change Change) ([]document.Edit, error) {
	if d.File == nil {
		return nil, errors.New("the text has an error; mend that first")
	}
	planned, err := plan(d.File, change)
	if err != nil || change.Digest == "" && !change.altersParts() {
		return nil, err
	}
	want, err := assemble(d.File, change, planned)
	if err != nil {
		return nil, err
	}
	if !change.Repack || len(d.Image.Patches) == 0 {
		if edits, ok := editParts(d, change, planned, want); ok {
			return edits, nil
		}
	}
	if edits, ok := editPartsUnpatched(d, change, planned, want); ok {
		return edits, nil
	}
	return rewrite(d, want), nil
}

// editParts reports whether edits to the planned parts, with others, give the wanted bytes.
func editParts(d *document.Document, change Change, planned []plannedPart, want []byte, others ...yamlio.Edit) ([]document.Edit, bool) {
	for _, pinHash := range []bool{false, true} {
		edits := d.Unexpand(append(partEdits(d, change, planned, pinHash), others...)...)
		if file := d.Try(edits); file != nil && bytes.Equal(file.Bytes(), want) {
			return edits, true
		}
	}
	return nil, false
}

// editPartsUnpatched does the same without the Patches, by writing anew the parts that they alter.
func editPartsUnpatched(d *document.Document, change Change, planned []plannedPart, want []byte) ([]document.Edit, bool) {
	patches := d.Image.Tree.Lookup(&d.Image.Patches).Node
	if patches == nil {
		return nil, false
	}
	unpatch := yamlio.Remove(d.Expansion.Text, d.Image.Tree.Root.Node, patches)
	unpatched := d.Try(d.Unexpand(unpatch))
	if unpatched == nil {
		return nil, false
	}
	if tail, _ := tailOf(d.File, change.Tail); len(tail) > 0 && change.altersParts() { // only a patch can say it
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
	return editParts(d, change, planned, want, unpatch)
}

func rewrite(d *document.Document, want []byte) []document.Edit {
	text := strings.TrimSuffix(strings.TrimPrefix(d.DecodeAlike(want), "--- !dxcontainer\n"), "\n...\n")
	root := d.Image.Tree.Root.Node
	if lesson := d.Image.Tree.Lookup(&d.Image.Lesson).Node; lesson != nil {
		text += "\nLesson:" + lessonText(d.Expansion.Text, lesson)
	}
	if root.Start > 0 && d.Expansion.Text[root.Start-1] != '\n' {
		text = "\n" + text
	}
	return d.Unexpand(yamlio.Edit{Span: root.Span, New: text})
}

// lessonText returns the value as it was written, to follow a key at the start of a line.
func lessonText(text string, lesson *yamlio.Node) string {
	if lesson.Flow || lesson.IsNull() {
		return " " + strings.ReplaceAll(lesson.Raw, "\n", "\n ")
	}
	return "\n" + text[loc.LineStart(text, lesson.Start):lesson.End]
}

func partEdits(d *document.Document, change Change, planned []plannedPart, pinHash bool) (edits []yamlio.Edit) {
	text, tree, header := d.Expansion.Text, d.Image.Tree, &d.Image.Header
	if change.Digest != "" {
		edits = append(edits, d.SetKeys([]schema.KeyValue{{Key: tree.Lookup(&header.Hash), Value: change.Digest}})...)
	}
	list := tree.Lookup(&d.Image.Parts)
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
			value, _ := digest.Spell(document.Field{Node: digest, File: d.File}.Data()) // auto would now hash other bitcode
			edits = append(edits, d.SetKeys([]schema.KeyValue{{Key: digest, Value: value}})...)
		}
	}
	return edits
}

func flowPart(p container.RawPart) string {
	return fmt.Sprintf("{ Name: %s, Content: '%X' }", yamlio.QuoteVisibly(p.Name), p.Data)
}

// blockPart returns a part's lines as the decoder writes them, without the dash.
func blockPart(p container.RawPart) string {
	return itemOf(document.DecodeOnly(document.Part{Name: p.Name, Data: p.Data}.Container()))
}

// itemOf returns the lines of the one part in a decoded text.
func itemOf(text string) string {
	_, item, _ := strings.Cut(text, "\n  - ")
	return strings.ReplaceAll(strings.TrimSuffix(item, "\n...\n"), "\n    ", "\n")
}
