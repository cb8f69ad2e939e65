package change

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/yamlio"
)

// A ProgramForm is the way in which a text gives a part's program.
type ProgramForm int

// The forms.
const (
	NoProgram ProgramForm = iota
	AsHex
	AsAssembly
)

// FormOf returns the form of the program in the part at an index.
func FormOf(d *document.Document, index int) ProgramForm {
	if d.File == nil || index < 0 || index >= len(d.Image.Parts) {
		return NoProgram
	}
	p := &d.Image.Parts[index]
	if d.ListingOf(p) != nil {
		return AsAssembly
	}
	if _, code := d.Image.ProgramIn(p); code.Len() > 0 {
		return AsHex
	}
	return NoProgram
}

// Respell returns the edits that write a part's program in another form, and what they would lose.
func Respell(d *document.Document, index int, form ProgramForm) (edits []document.Edit, caveat string, _ error) {
	switch was := FormOf(d, index); {
	case was == NoProgram || form == NoProgram:
		return nil, "", errors.New("that part holds no program")
	case was == form:
		return nil, "", nil
	}
	p, list := &d.Image.Parts[index], d.Image.Tree.Lookup(&d.Image.Parts)
	raw := container.RawPart{Name: p.Name, Data: p.Data}
	block, data, err := listedPart(raw)
	item := list.Children[index].Node
	switch {
	case form == AsHex:
		if !slices.Equal(strings.Fields(block), strings.Fields(item.Raw)) {
			caveat = "Comments and spellings of your own in this part are not kept. Undo brings them back."
		}
		block = blockPart(raw)
	case err != nil:
		return nil, "", err
	case !list.Node.Flow && !bytes.Equal(data, p.Data):
		caveat = "As assembly, this program is encoded afresh, as DXC would write it. It means the same, but its bytes change. Undo brings them back."
	case list.Node.Flow:
		return nil, "", errors.New("assembly needs lines of its own, so list the Parts with dashes and not in brackets")
	}
	edit := yamlio.ReplaceItem(d.Expansion.Text, list.Node, item, flowPart(raw), block)
	if !list.Node.Flow && item.Kind != yamlio.Empty {
		edit.End = loc.Line(d.Expansion.Text, item.End).End // a comment there would join the block
	}
	edits = d.Unexpand(edit)
	if file := d.Try(edits); file == nil || (form == AsHex || caveat == "") && !bytes.Equal(file.Bytes(), d.File.Bytes()) {
		return nil, "", errors.New("a patch, a macro or a stated size depends on how this part is written")
	}
	return edits, caveat, nil
}

// listedPart is blockPart with the program as assembly. It also returns the data that this gives.
func listedPart(p container.RawPart) (block string, data []byte, _ error) {
	image, err := container.Read(document.Part{Name: p.Name, Data: p.Data}.Container())
	if err != nil {
		return "", nil, err
	}
	text, data, err := decode.Afresh(image, &image.Parts[0])
	if err != nil {
		return "", nil, errors.New("the program has no text, since " + err.Error())
	}
	_, block, _ = strings.Cut(strings.TrimSuffix(text, "\n...\n"), "\n")
	return block, data, nil
}
