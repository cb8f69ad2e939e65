package codec

import (
	"example.com/dxplay/codec/internal/assist"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
)

// A Completion is something that can be written at the caret.
type Completion struct {
	Label  string // to show, and to match against what has been typed
	Kind   string // "key", "value" or "skeleton"
	Detail string // a key's type, or a name's number
	Doc    string
	Text   string // to write, already indented
	More   bool   // the end of Text has completions of its own
}

// Complete returns what can be written in place of the word at the caret, and
// that word's span. It reads only the lines that enclose the caret and those
// beside them, so it is quick and errors elsewhere do not matter.
func Complete(text string, caret int, options Options) (word Span, completions []Completion) {
	at, found := assist.Complete(text, caret, document.Options(options))
	return Span(at), each(found, toCompletion)
}

// Help describes one key of a document. Whatever does not apply is empty.
type Help struct {
	Text      Span // the key or value that was asked about
	Path      string
	Doc       string
	Type      string
	Range     string
	Default   string
	Condition string // what the key needs, such as "Version 2 or later"
	Value     string
	Bytes     Span
}

// Help describes the key or value at an offset of the text. It works on a
// document with errors too, though there are no bytes to tell of then.
func (d *Document) Help(textOffset int) (Help, bool) {
	help, ok := assist.HelpAt(d.inner(), textOffset)
	return toHelp(help), ok
}

// A Hint is a remark to show at the end of a line.
type Hint struct {
	Offset int
	Text   string
}

// Hints returns, for the lines in a span of the text, what was left out and
// computed, and the names of enums that are written as numbers.
func (d *Document) Hints(text Span) []Hint {
	return each(assist.Hints(d.inner(), loc.Span(text)), toHint)
}

// A Choice is one name of an enum, or one flag.
type Choice struct {
	Name, Doc string
	Chosen    bool
}

// Choices returns the names of an enum, of which one is chosen at most, or with
// flags those of a flags word. For any other field it returns nil.
func (f Field) Choices() (choices []Choice, flags bool) {
	found, flags := assist.Choices(f.field)
	return each(found, toChoice), flags
}

// Choose returns the edits that give an enum one of its [Field.Choices], or that
// set or clear a flag. Keys that an enum's new value rules out are removed.
func (d *Document) Choose(field Field, name string, on bool) []Edit {
	return each(assist.Choose(d.inner(), field.field, name, on), toEdit)
}
