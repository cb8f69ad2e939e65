// Package listing is what the assembly languages have in common, as the rest of
// the codec sees them. Text offsets count from the start of a listing, and bits
// from the start of its code, lowest bit of each byte first.
//
// A listing may be indented by any amount, may end its lines with CRLF, and may
// have lines that start with "#", which mean nothing. So the text of a YAML
// block is taken as it stands, and its offsets are exact.
package listing

import "example.com/dxplay/codec/internal/loc"

// MaxLines is the longest listing.
const MaxLines = 1_000_000

// A Language turns code into text and back, and explains both.
type Language struct {
	// Assemble always gives a program, with faults if need be. If before is not
	// nil, it came of an earlier version of the text; it may save work, but it
	// changes no result and must itself stay as it is.
	Assemble func(text string, before Program) Program

	// Disassemble returns text that assembles to the code, or says why there is none, in words that follow "it".
	Disassemble func(code []byte) (string, error)

	// Inspect takes apart the token that holds a bit. It needs no text.
	Inspect func(code []byte, bit int) (Token, bool)

	// Complete returns what can be written in place of the word at the caret.
	Complete func(text string, caret int) (word loc.Span, completions []Completion)

	// Help explains the word at an offset, Uses finds the other places that name
	// the same thing, and Hints remarks on the lines in a span. They work on a
	// program with faults too, and any of them may be nil.
	Help  func(p Program, offset int) (Help, bool)
	Uses  func(p Program, offset int) (Uses, bool)
	Hints func(p Program, text loc.Span) []Hint
}

// A Program is a listing and what came of it.
type Program interface {
	Text() string

	// Code is nil if there are faults. Nobody may change it.
	Code() []byte
	Faults() []Fault

	// BitAt returns the first bit of the token that is written at an offset, or nearest to it on its line.
	BitAt(offset int) (bit int, ok bool)

	// TextOf returns the text that gave a bit.
	TextOf(bit int) (loc.Span, bool)

	// Rewrite returns the edits that make the text give other code of the same
	// length, with as little else changed as can be, or nil if there are none.
	Rewrite(code []byte) []Edit
}

// A Fault is something in a listing that keeps it from being assembled.
type Fault struct {
	loc.Span
	Message    string // continues a sentence that starts with the path of the listing's key, as in `has no instruction "mvo"`
	Suggestion string // replaces the span to mend it
}

// An Edit replaces a span of a listing.
type Edit struct {
	loc.Span
	New string
}

// A Token is the smallest piece of code that means something alone: an opcode, an operand or a record.
type Token struct {
	Name   string // such as "Operand 2: r0.xyxx"
	Bits   loc.Span
	Fields []BitField // in the order of their bits
}

// A BitField is some bits of a token.
type BitField struct {
	Name, Value, Doc string
	Bits             loc.Span
}

// A Completion is something that can be written at the caret.
type Completion struct {
	Label, Detail, Doc string
	Text               string // on one line
}

// Help explains a word.
type Help struct {
	Text       loc.Span
	Title, Doc string
}

// Uses are the places that name one register, value or label.
type Uses struct {
	Definition loc.Span   // empty if there is none
	All        []loc.Span // in order, the definition included
}

// A Hint is a remark to show at an offset.
type Hint struct {
	Offset int
	Text   string
}
