// Package sourceinfo is the SRCI part: a shader's source files, and the
// arguments that it was compiled with.
package sourceinfo

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const (
	headerSize        = 8
	sectionHeaderSize = 8
	reserved          = "Reserved; zero."
)

// The types of section.
const (
	contentsSection = iota
	namesSection
	argsSection
)

var sectionTypes = schema.Sequence(contentsSection, "SourceContents", "SourceNames", "Args")

// Info has the three sections that DXC and LLVM write, in their order. Other
// arrangements can be read, but can be written only as Content.
type Info struct {
	Size         wire.Auto[uint32]
	Flags        uint16
	SectionCount wire.Auto[uint16]
	Names        Names
	Contents     Contents
	Args         Args
}

// New returns source information without files or arguments.
func New(part.Context) part.Body { return &Info{} }

// Describe implements part.Body.
func (s *Info) Describe() schema.Value {
	return schema.Record(s, func(v *schema.Visitor) {
		v.Field("Header", schema.Record(nil, func(v *schema.Visitor) {
			v.Field("AlignedSizeInBytes", schema.Computed(&s.Size), "The size of this header and the sections.")
			v.Field("Flags", schema.Uint(&s.Flags), reserved)
			v.Field("SectionCount", schema.Computed(&s.SectionCount), "The number of sections: 3.")
		}), "The header of the part.")
		v.Field("Names", schema.Record(&s.Names, s.Names.describe), "The names of the source files, the main one first.")
		v.Field("Contents", schema.Record(&s.Contents, s.Contents.describe), "The text of the source files, in the order of Names.")
		v.Field("Args", schema.Record(&s.Args, s.Args.describe), "The compiler's arguments.")
	})
}

// Place implements part.Body.
func (s *Info) Place(problems *problem.List) {
	s.Names.check(problems, len(s.Contents.Entries))
	s.Args.check(problems)
	if s.Contents.pack(problems) {
		// Other sizes would leave the stream unreadable, through no fault of the text.
		s.Size.Stated, s.Contents.Section.Size.Stated = false, false
	}
	s.fill(nil)
}

// Layout implements part.Body.
func (s *Info) Layout(w *wire.Walker) {
	wire.Computed(w, &s.Size)
	wire.Uint(w, &s.Flags)
	wire.Computed(w, &s.SectionCount)
	if w.Reading() {
		if sections, ok := s.findSections(w.Peek()); ok && !isUsual(sections) {
			s.readSections(w, sections)
			return
		}
	}
	s.Names.layout(w)
	s.Contents.layout(w)
	s.Args.layout(w)
	if w.Reading() && !w.Failed() {
		s.fill(w)
	}
}

// fill computes the sizes and counts. Given the walker that read them, it fails
// that on the first which is false.
func (s *Info) fill(reader *wire.Walker) {
	size := headerSize + s.Names.fill(reader, s.Contents.Entries) + s.Contents.fill(reader) + s.Args.fill(reader)
	fill(reader, &s.SectionCount, 3)
	fill(reader, &s.Size, size)
}

// fill returns the computed value, whatever is stated.
func fill[T wire.Unsigned](reader *wire.Walker, auto *wire.Auto[T], computed int) int {
	if !auto.Fill(computed) && reader != nil {
		reader.Failf(&auto.Value, "is %d, but the data makes it %d", auto.Value, computed)
	}
	return computed
}

// A Section is what surrounds the data of each of the three.
type Section struct {
	Size        wire.Auto[uint32]
	Flags, Type uint16

	padding []byte
}

func (s *Section) describe(v *schema.Visitor, kind uint16) {
	v.Field("SectionHeader", schema.Record(nil, func(v *schema.Visitor) {
		v.Field("AlignedSizeInBytes", schema.Computed(&s.Size), "The size of the section, with this header and padding.")
		v.Field("Flags", schema.Uint(&s.Flags), reserved)
		v.Field("Type", schema.Uint(&s.Type).Named(sectionTypes).Or(uint64(kind)), "What the section holds.")
	}), "The header that every section has.")
	describePadding(v, &s.padding)
}

func (s *Section) fill(reader *wire.Walker, dataSize int) int {
	return fill(reader, &s.Size, wire.Align4(sectionHeaderSize+dataSize))
}

func (s *Section) layout(w *wire.Walker, kind uint16, data func()) {
	start := w.Pos()
	wire.Computed(w, &s.Size)
	wire.Uint(w, &s.Flags)
	wire.Uint(w, &s.Type)
	if s.Type != kind {
		w.Failf(&s.Type, "is %d, but compilers put %s (%d) here", s.Type, sectionTypes.NameOf(uint64(kind)), kind)
	}
	data()
	walkPadding(w, &s.padding, start)
}

func describePadding(v *schema.Visitor, padding *[]byte) {
	v.Field("Padding", schema.Bytes(padding), "Makes the length a multiple of four bytes.", schema.Hidden)
}

// walkPadding aligns the length since start. The names lie at odd multiples of two.
func walkPadding(w *wire.Walker, padding *[]byte, start int) {
	size := wire.Align4(w.Pos()-start) - (w.Pos() - start)
	if !w.Reading() {
		*padding = make([]byte, size)
	}
	wire.Bytes(w, padding, size)
}

// walkEntries walks a list whose entries vary in size, from least bytes up.
func walkEntries[T any](w *wire.Walker, list *[]T, count *wire.Auto[uint32], least int, layout func(*T, *wire.Walker)) {
	if w.Reading() {
		if !w.Fits(&count.Value, count.Value, least) || !w.Spend(&count.Value, int(count.Value)) {
			return
		}
		*list = make([]T, count.Value)
	}
	for i := range *list {
		if w.Failed() {
			*list = (*list)[:i] // the rest were never read
			return
		}
		layout(&(*list)[i], w)
	}
}
