package codec

import (
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/source"
)

// Sources are what a debug build keeps of its making. Their strings come from
// the file, so they may hold any bytes, and a name is not safe to use as a path.
type Sources struct {
	Files     []SourceFile // the main one first
	Arguments []string     // the compiler's, with its defines and the main file's name; the caller must not change them
	Notes     []string     // what is missing or damaged; there is one at least if there are no Files
}

// A SourceFile is an HLSL file, byte for byte as it is stored.
type SourceFile struct{ Name, Text string }

// Sources returns those in PDBI, SRCI, ILDB, DXIL or SPDB, or in a PDB in PRIV. Of a damaged part it returns what can be read.
func (f *File) Sources() Sources {
	s := source.Of(f.file.AsRead())
	return Sources{each(s.Files, func(file source.File) SourceFile { return SourceFile(file) }), s.Arguments, s.Notes}
}

// WrapPDB returns a container whose only part is a PDB that fxc wrote, so that its
// sources can be read. Unlike DXC's, such a PDB holds no container. Any other data gives nil.
func WrapPDB(data string) []byte { return input.WrapPDB(data) }

// A SourceLine ties an instruction to the line that it was compiled from.
type SourceLine struct {
	Bits       Span // of the instruction, counted as a [Token]'s are
	File, Line int  // an index of [Sources.Files], and a line of its Text, from 1
}

// SourceLines returns the instructions that the debug records trace to a line,
// in the order of their bits. The notes say what kept others from being traced.
func (f *File) SourceLines() (lines []SourceLine, notes []string) {
	image := f.file.AsRead()
	found, notes := source.Lines(image, source.Of(image))
	return each(found, func(l source.Line) SourceLine { return SourceLine{Span(l.Bits), l.File, l.Line} }), notes
}
