package sourceinfo

import (
	"slices"

	"example.com/dxplay/codec/internal/wire"
)

// A foundSection is the type of a section, and where it starts in the part.
type foundSection struct{ kind, start int }

// findSections follows the sections' sizes through the data after the header.
// It reports whether they add up to what the header states.
func (s *Info) findSections(data []byte) (sections []foundSection, ok bool) {
	pos := 0
	for range s.SectionCount.Value {
		if len(data)-pos < sectionHeaderSize {
			return nil, false
		}
		size := wire.Load(data[pos:][:4])
		if size < sectionHeaderSize || size > uint64(len(data)-pos) {
			return nil, false
		}
		sections = append(sections, foundSection{int(wire.Load(data[pos+6:][:2])), headerSize + pos})
		pos += int(size)
	}
	return sections, s.Size.Value == uint32(headerSize+pos)
}

func isUsual(sections []foundSection) bool {
	return slices.EqualFunc(sections, []int{namesSection, contentsSection, argsSection},
		func(s foundSection, kind int) bool { return s.kind == kind })
}

// readSections reads any sections in any order, as DXC does, and like it passes
// over those of unknown types. Only the first of a type has fields.
func (s *Info) readSections(w *wire.Walker, sections []foundSection) {
	var seen [argsSection + 1]bool
	for _, section := range sections {
		if section.kind >= len(seen) {
			continue
		}
		if w.Seek(section.start); seen[section.kind] {
			w.Aside(&s.SectionCount.Value, "counts a repeated section, where a value", func() { new(Info).readSection(w, section.kind) })
		} else {
			s.readSection(w, section.kind)
		}
		seen[section.kind] = true
	}
	if !w.Failed() && seen[namesSection] { // their contents may have come after them
		s.Names.fill(w, s.Contents.Entries)
	}
}

func (s *Info) readSection(w *wire.Walker, kind int) {
	switch kind {
	case namesSection:
		s.Names.layout(w)
		s.Names.fill(w, nil)
	case contentsSection:
		s.Contents.layout(w)
		s.Contents.fill(w)
	case argsSection:
		s.Args.layout(w)
		s.Args.fill(w)
	}
}
