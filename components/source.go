package components

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionSourceFile = "source-file" // Value is a file's index
	actionSourcePage = "source-page" // Value is the index of a page of its lines
	actionSourceLine = "source-line" // Value is the number of one of its lines
	actionSourceSave = "source-save"
)

// A page of a file is all that is drawn, so that its size does not slow typing.
const sourcePageLines = 400

// sourceView is the state of the Source tab.
type sourceView struct {
	file, page int
	followed   *selection // the last that had its turn to choose them

	// These are read only while the tab is shown.
	of    *build
	files []codec.SourceFile
	args  []string
	lines []codec.SourceLine
	notes []string
}

var sourceActions = actions{
	actionSourceFile: func(s *state, e Event) []Effect {
		s.source.file, _ = strconv.Atoi(e.Value)
		s.source.page = 0
		return nil
	},
	actionSourcePage: func(s *state, e Event) []Effect {
		s.source.page, _ = strconv.Atoi(e.Value)
		return nil
	},
	actionSourceLine: func(s *state, e Event) []Effect {
		line, _ := strconv.Atoi(e.Value)
		steps, at := s.instructionsOf(line)
		if steps == nil {
			return nil
		}
		return s.selectByte(firstByte(steps[(at+1)%len(steps)].Bits))
	},
	actionSourceSave: func(s *state, _ Event) []Effect {
		v := s.sources()
		if len(v.files) == 0 {
			return nil
		}
		file := v.files[v.file]
		_, name := splitSourceName(file.Name)
		return []Effect{{Kind: effectSaveBytes, Value: cmp.Or(name, "source.hlsl"), Data: []byte(file.Text)}}
	},
}

// wrappedPDB returns the text that a PDB from fxc opens as, and "" for any other file.
func wrappedPDB(data []byte) string {
	wrapped := codec.WrapPDB(string(data))
	if wrapped == nil {
		return ""
	}
	text, _ := codec.DecodeAssembly(wrapped) // Its diagnostics come again when the text is encoded.
	return "# A PDB from fxc holds sources but no shader.\n# This container was made around it.\n" + text
}

func splitSourceName(path string) (folder, name string) {
	at := strings.LastIndexAny(path, `/\`) + 1
	return path[:at], path[at:]
}

// sources brings the view up to date with the bytes and the selection.
func (s *state) sources() *sourceView {
	v := &s.source
	if v.of != s.build && s.build != nil {
		found := s.build.file.Sources()
		lines, notes := s.build.file.SourceLines()
		v.of, v.files, v.args, v.lines, v.notes = s.build, found.Files, found.Arguments, lines, slices.Concat(found.Notes, notes)
	}
	if v.followed != s.selection {
		v.followed = s.selection
		if line, ok := s.selectedLine(); ok {
			v.file, v.page = line.File, (line.Line-1)/sourcePageLines
		}
	}
	if v.file < 0 || v.file >= len(v.files) {
		v.file, v.page = 0, 0
	}
	return v
}

// selectedLine returns the source of the instruction that is selected.
func (s *state) selectedLine() (codec.SourceLine, bool) {
	if s.selection == nil || s.selection.token == nil {
		return codec.SourceLine{}, false
	}
	lines, bit := s.source.lines, s.selection.token.Bits.Start
	i := sort.Search(len(lines), func(i int) bool { return lines[i].Bits.End > bit })
	if i == len(lines) || lines[i].Bits.Start > bit {
		return codec.SourceLine{}, false
	}
	return lines[i], true
}

// traced returns the instructions that lines lead to. Where DXIL and ILDB both
// have them, those are the ones in the selected part, or else in the first.
func (s *state) traced() []codec.SourceLine {
	lines := s.source.lines
	if len(lines) == 0 {
		return nil
	}
	within := func(offset int) []codec.SourceLine {
		for _, part := range s.build.parts {
			if part.Bytes.Start <= offset && offset < part.Bytes.End {
				from := func(offset int) int {
					return sort.Search(len(lines), func(i int) bool { return lines[i].Bits.Start >= 8*offset })
				}
				return lines[from(part.Bytes.Start):from(part.Bytes.End)]
			}
		}
		return nil
	}
	if s.selection != nil {
		if selected := within(s.selection.cursor); len(selected) > 0 {
			return selected
		}
	}
	return within(lines[0].Bits.Start / 8)
}

// instructionsOf returns those of a line of the file on show, and the index of the selected one or -1.
func (s *state) instructionsOf(line int) (steps []codec.SourceLine, at int) {
	v := s.sources()
	for _, lines := range [][]codec.SourceLine{s.traced(), v.lines} {
		for _, l := range lines {
			// A byte is what gets selected, and DXIL's last ret may be too short to start one.
			if l.File == v.file && l.Line == line && 8*firstByte(l.Bits) < l.Bits.End {
				steps = append(steps, l)
			}
		}
		if steps != nil {
			break
		}
	}
	selected, _ := s.selectedLine()
	return steps, slices.Index(steps, selected)
}

// firstByte returns the first that starts within some bits.
func firstByte(bits codec.Span) int { return (bits.Start + 7) / 8 }
