package components

import (
	"slices"
	"sync"

	"example.com/dxplay/codec"
)

// A build is a text that gave bytes, with what the views ask of it again and again.
type build struct {
	doc     *codec.Document
	file    *codec.File
	size    int
	profile string // set by finish, like digest
	digest  string
	parts   []codec.Part
	leaves  []codec.Field
	summary func() codec.Summary
	partOf  map[codec.Field]int // from Parts[i] to i
}

func newBuild(doc *codec.Document) *build {
	file := doc.File
	b := &build{
		doc:     doc,
		file:    file,
		size:    len(file.Bytes()),
		parts:   file.Parts(),
		leaves:  file.Fields(),
		summary: sync.OnceValue(file.Summary),
		partOf:  map[codec.Field]int{},
	}
	for i, part := range b.parts {
		b.partOf[part.Field] = i
	}
	return b
}

// finish works out what the hex view can do without.
func (b *build) finish() {
	if b.digest == "" {
		b.doc.Finish()
		b.profile, b.digest = b.file.Profile(), b.file.Digest()
	}
}

func (b *build) hasDXIL() bool {
	return slices.ContainsFunc(b.parts, func(p codec.Part) bool { return p.Name == "DXIL" })
}

// owner returns the field that a click on a byte selects.
func (b *build) owner(offset int) (codec.Field, bool) {
	if offset < 0 || offset >= b.size {
		return codec.Field{}, false
	}
	return b.file.Owners(codec.Span{Start: offset, End: offset + 1})[0], true
}

// partAround returns the index of the part that is or holds a field, or -1.
func (b *build) partAround(field codec.Field) int {
	for ok := true; ok; field, ok = field.Parent() {
		if i, isPart := b.partOf[field]; isPart {
			return i
		}
	}
	return -1
}

// A hue is the colour of a part, from 1. What lies in no part has hue 0, grey.
type hue uint8

// partHues is the number of colours that static/css/theme.css defines.
const partHues = 7

func partHue(index int) hue { return hue(1 + index%partHues) }

func (b *build) hue(field codec.Field) hue {
	if i := b.partAround(field); i >= 0 {
		return partHue(i)
	}
	return 0
}
