package codec

import (
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
)

// Level says how much a diagnostic matters.
type Level int

// The levels, from the mildest.
const (
	// Note is worth knowing, and normal in real files.
	Note = Level(problem.Note)
	// Warning means that a runtime, validator or reader would object, that input
	// had no effect, or that something could not be checked.
	Warning = Level(problem.Warning)
	// Error means that no output can be produced.
	Error = Level(problem.Error)
)

// String returns "note", "warning" or "error".
func (l Level) String() string {
	switch l {
	case Note:
		return "note"
	case Warning:
		return "warning"
	default:
		return "error"
	}
}

// A Span is a half-open range of bytes, in a container or in UTF-8 text.
type Span struct{ Start, End int }

// A Diagnostic is one finding, located in the text, the bytes or both.
type Diagnostic struct {
	Level   Level
	Message string // one line; it starts with Path, if there is one
	Rule    string // the stable name of the rule that was broken, if one was
	Path    string // of the field at fault, if one is

	Line, Column int  // from 1, counting characters; 0 if the input was not YAML
	Text         Span // meaningful if Line is not 0
	Bytes        Span // empty if no bytes are at fault

	// Source is the line that Text starts on, or a part of it if it is long.
	// SourceColumn is Column, counted within Source.
	Source       string
	SourceColumn int

	Fix *Fix // nil unless one is obvious

	// Omitted counts further findings of this kind that are not listed, which
	// happens after 500. Message then says so too.
	Omitted int
}

// A Fix is a change to the text that mends a diagnostic.
type Fix struct {
	Title string
	Edits []Edit
}

// ValidateRule returns an error unless a name is one that [Diagnostic.Rule] can
// have. The error suggests the likeliest.
func ValidateRule(name string) error { return rules.ValidateName(name) }

// A Member is one of several files that are meant to be used together.
type Member struct {
	Name string // what messages about the other files call it
	File *File
}

// CheckTogether holds shaders against a separate root signature, and each
// stage's inputs against the outputs of the stage before. For each member it
// returns what [File.Check] does not find, located in the text too if the file
// came from [Encode].
//
// Up to 17 files, every pair is checked. In a larger set the work stays in step
// with the number of files, and a shader that was spared a pair gets a warning.
func CheckTogether(members []Member) [][]Diagnostic {
	return each(document.CheckTogether(each(members, fromMember)), toDiagnostics)
}
