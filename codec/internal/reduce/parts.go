package reduce

import (
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/dxil/asm"
)

// dropParts removes whole parts. The program that runs is the last to go,
// since a test may be just as content with the copy for debuggers.
func dropParts(s shader, pick picker) iter.Seq[shader] {
	s.parts = slices.Clone(s.parts)
	for _, programs := range []bool{true, false} {
		for at, p := range s.parts {
			if p != nil && runs(catalog.Of(p.Name)) == programs && pick() {
				s.parts[at] = nil
			}
		}
	}
	return only(s)
}

func runs(row *catalog.Row) bool { return row.Is(catalog.Program) && !row.Is(catalog.Debug) }

// programPasses returns the passes for the program in a part, if it has one that can be read.
func programPasses(s shader, at int) []pass {
	passes, _ := passesOfProgram(s, at) // explain gives the reason, if the part stays to the end
	return passes
}

// passesOfProgram fails with the rest of a sentence that starts with "the program".
func passesOfProgram(s shader, at int) ([]pass, error) {
	p := s.parts[at]
	assembly := catalog.Of(p.Name).Assembly
	if assembly == nil {
		return nil, nil
	}
	if assembly.Language != asm.Language {
		return bytecodePasses(p.Data, at)
	}
	if _, ok := assembly.CodeIn(p.Data); !ok && !catalog.Of(p.Name).Is(catalog.Program) { // fxc's STAT
		return nil, nil
	}
	return modulePasses(p.Data, at)
}
