package codec

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Change alters whole parts of a container. The other parts keep their bytes.
type Change struct {
	Remove []int         // indices of [File.Parts]
	Set    []Replacement // each takes the place of the first part of its name, or is added

	// Digest is a word that Header.Hash takes. If it is "", a digest that was
	// correct is computed again, and any other stays.
	Digest string

	repack bool // lay the parts out afresh even if none changes
}

func (c Change) altersParts() bool { return len(c.Remove)+len(c.Set) > 0 || c.repack }

// StripDebug returns the change that removes every part marked Debug, and
// whatever the file has outside its parts if [File.HasStrayData].
func (f *File) StripDebug() Change {
	change := Change{repack: f.HasStrayData()}
	for i, part := range f.Parts() {
		if part.Debug {
			change.Remove = append(change.Remove, i)
		}
	}
	return change
}

// HasStrayData reports whether more than padding lies outside every part. A
// damaged part table leaves whole parts there, so it may be debug data.
func (f *File) HasStrayData() bool {
	const harmless = 64
	parts := f.Parts()
	slices.SortFunc(parts, func(a, b Part) int { return a.Bytes.Start - b.Bytes.Start })
	stray, end := 0, container.HeaderSize+4*len(parts)
	for _, p := range append(parts, Part{Bytes: Span{Start: len(f.Bytes())}}) {
		if between := f.Bytes()[min(end, p.Bytes.Start):p.Bytes.Start]; len(between) > 0 {
			stray += len(between) - bytes.Count(between, []byte{0})
		}
		end = max(end, p.Bytes.End)
	}
	return stray > harmless
}

// Bitcode returns the LLVM bitcode in a DXIL or ILDB part, or in DXC's STAT.
func (p Part) Bitcode() ([]byte, bool) {
	var header program.Program
	if wire.Read(p.Data, 0, &wire.Ledger{}, header.Layout) != nil || header.Magic != program.Magic {
		return nil, false
	}
	return header.Bitcode, true
}

// Container returns a container that has only this part, with a correct digest.
func (p Part) Container() []byte {
	header := container.Header{Major: 1, Hash: container.Digest(nil, container.DigestZero)}
	// It is no larger than the container that the part came from.
	data, _ := container.Assemble(header, container.DigestAuto, []container.RawPart{{Name: p.Name, Data: p.Data}})
	return data
}

// A plannedPart is a part of the changed container.
type plannedPart struct {
	container.RawPart
	was     int // its index before; -1 if it is new
	changed bool
}

func (f *File) plan(change Change) (planned []plannedPart, _ error) {
	if _, ok := container.DigestModes.ValueOf(change.Digest); !ok && change.Digest != "" {
		return nil, fmt.Errorf("the digest %s is not one of auto, debug, zero, bypass and preview-bypass", problem.Quote(change.Digest))
	}
	removed := map[int]bool{}
	for _, i := range change.Remove {
		removed[i] = true
	}
	for i, part := range f.Parts() {
		if !removed[i] {
			planned = append(planned, plannedPart{RawPart: container.RawPart{Name: part.Name, Data: part.Data}, was: i})
		}
	}
	for _, r := range change.Set {
		data, err := r.data()
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(planned, func(p plannedPart) bool { return strings.TrimRight(p.Name, "\x00") == r.Name })
		if i < 0 {
			if i = len(planned); i > 0 && planned[i-1].Name == "PRIV" { // compilers keep it last
				i--
			}
			planned = slices.Insert(planned, i, plannedPart{was: -1})
		}
		planned[i].RawPart, planned[i].changed = container.RawPart{Name: r.Name, Data: data}, true
	}
	return planned, nil
}

// Change returns the bytes of the changed container. If any part changes, all
// are laid out afresh, so bytes outside every part are dropped.
func (f *File) Change(change Change) ([]byte, error) {
	planned, err := f.plan(change)
	if err != nil {
		return nil, err
	}
	mode := cmp.Or(change.Digest, f.image.DigestMode())
	if !change.altersParts() {
		return container.Seal(slices.Clone(f.Bytes()), mode), nil
	}
	if len(f.Bytes()) < container.HeaderSize || container.TableLength(f.Bytes()) > container.MaxParts {
		return nil, errors.New("the parts cannot be changed, since the header is cut short or lists more than 20,000")
	}
	parts := make([]container.RawPart, len(planned))
	for i, p := range planned {
		parts[i] = p.RawPart
	}
	return container.Assemble(f.image.Header, mode, parts)
}

// Change returns the edits that make the text give the changed container. They
// touch only the parts concerned. Where that is not enough, as with Patches,
// they replace the whole document but for its Lesson.
func (d *Document) Change(change Change) ([]Edit, error) {
	if d.File == nil {
		return nil, errors.New("the text has an error; mend that first")
	}
	want, err := d.File.Change(change)
	if err != nil || change.Digest == "" && !change.altersParts() {
		return nil, err
	}
	planned, _ := d.File.plan(change)
	for _, pinHash := range []bool{false, true} {
		if edits := d.edits(d.partEdits(change, planned, pinHash)...); !overlap(edits) {
			if file := Encode(Apply(d.text, edits), d.options).File; file != nil && bytes.Equal(file.Bytes(), want) {
				return edits, nil
			}
		}
	}
	text := strings.TrimSuffix(strings.TrimPrefix(decodeOnly(want), "--- !dxcontainer\n"), "\n...\n")
	root := d.image.Tree.Root.Node
	if lesson := d.image.Tree.Lookup(&d.image.Lesson).Node; lesson != nil {
		text += "\nLesson:" + lessonText(d.expansion.Text, lesson)
	}
	if root.Start > 0 && d.expansion.Text[root.Start-1] != '\n' {
		text = "\n" + text
	}
	return d.edits(yamlio.Edit{Span: root.Span, New: text}), nil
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
