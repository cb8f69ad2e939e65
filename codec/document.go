package codec

import (
	"cmp"
	"iter"

	"example.com/dxplay/codec/internal/document"
)

// Options are yaml2obj's ways to get several containers from one text.
type Options struct {
	Document int               // which YAML document to encode, from 1; 0 is the first too
	Macros   map[string]string // the values for [[NAME]] and [[NAME=default]]
}

// A Document is a YAML text and what came of it.
type Document struct {
	// File is the container, or nil if any diagnostic is an [Error].
	File *File

	// Diagnostics are about both the text and the bytes that it gave, in the
	// order of the text.
	Diagnostics []Diagnostic

	// Documents holds the line on which each of the text's YAML documents
	// starts, and Macros the first 100 macros of the chosen one.
	Documents []int
	Macros    []Macro

	doc *document.Document
}

// inner makes the zero Document one that gives no bytes.
func (d *Document) inner() *document.Document { return cmp.Or(d.doc, &document.Document{}) }

// A Macro is a [[NAME]] or [[NAME=default]] that [Options] can give a value.
type Macro struct {
	Name, Default string
	HasDefault    bool
}

// Encode builds a container from YAML. The text is UTF-8, or UTF-16 with a byte
// order mark; offsets into it refer to it as UTF-8 without the mark.
func Encode(text string, options Options) *Document {
	return toDocument(document.Encode(text, document.Options(options)))
}

// EncodeAll is [Encode] for each of a text's documents that is not empty, with
// its number, and takes time in step with the text. It yields at least one, and
// offers no fixes, since trying each would read the whole text again.
func EncodeAll(text string, macros map[string]string) iter.Seq2[int, *Document] {
	return func(yield func(int, *Document) bool) {
		for number, d := range document.EncodeAll(text, macros) {
			if !yield(number, toDocument(d)) {
				return
			}
		}
	}
}

// FieldAt returns the innermost field with bytes that is written at an offset
// of the text, and the byte that the offset stands for: the exact one within a
// run of bytes, and otherwise the field's first.
func (d *Document) FieldAt(textOffset int) (field Field, byteOffset int, ok bool) {
	found, byteOffset, ok := d.inner().FieldAt(textOffset)
	return toField(found), byteOffset, ok
}

// Locate returns the text that gives a field its value: its own, or that of the
// patch which overwrites it, or else the key of its nearest written ancestor.
// Within a written run of bytes it returns the text of the one at byteOffset,
// which is -1 for none in particular.
func (d *Document) Locate(field Field, byteOffset int) Span {
	return Span(d.inner().Locate(field.field, byteOffset))
}

// An Edit replaces a span of the text. The edits of one list are in order, do
// not overlap, and all refer to the text as it was before any of them.
type Edit struct {
	Text Span
	New  string
}

// Apply returns a text with edits made to it.
func Apply(text string, edits []Edit) string { return document.Apply(text, each(edits, fromEdit)) }

// SetByte returns the edits that give one byte of the container another value,
// and change no other but those of automatic digests. They remove a patch or
// change the field's own value where that has exactly this effect, and otherwise
// add a patch. Comments and layout elsewhere stay as they are.
func (d *Document) SetByte(offset int, value byte) []Edit {
	return each(d.inner().SetByte(offset, value), toEdit)
}

// A Lesson is what a document's Lesson key holds.
type Lesson struct {
	Title string
	Steps []LessonStep
	Task  string
	Goals []LessonGoal
}

// A LessonStep says something about the field at a path, or about an instruction.
type LessonStep struct {
	Field, Text string
	Token       *Token `json:",omitempty"` // the instruction or its token, if the step names one that the program has
	Tab         string `json:",omitempty"` // the page's tab to show, as in [Link]
}

// A LessonGoal is one part of an exercise, and whether the document achieves it.
type LessonGoal struct {
	Text string
	Met  bool
}

// Lesson returns the document's lesson, if it has one and gives bytes.
func (d *Document) Lesson() (Lesson, bool) { return d.LessonAmong(nil) }

// LessonAmong is [Document.Lesson] for a document that is checked with other files.
// A goal that avoids a rule by its name is not met while any of these diagnostics has that rule.
func (d *Document) LessonAmong(diagnostics []Diagnostic) (Lesson, bool) {
	lesson, ok := d.inner().Lesson(each(diagnostics, func(found Diagnostic) string { return found.Rule }))
	return toLesson(lesson), ok
}
