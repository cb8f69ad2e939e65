package components

import (
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// The Value of the first three is the index of a part.
const (
	actionGoToProgram  = "go-to-program"
	actionShowAssembly = "show-assembly"
	actionShowHex      = "show-hex"
	actionRespell      = "respell" // do what the dialog asks about

	effectFoldText = "fold-text" // fold what lies under the line of each of Ranges
)

var programActions = actions{
	actionGoToProgram: func(s *state, e Event) []Effect {
		part, err := strconv.Atoi(e.Value)
		if err != nil || s.build == nil || part < 0 || part >= len(s.build.parts) {
			return nil
		}
		if at, ok := s.firstInstruction(part); ok {
			return append(s.selectAtCaret(at.Start), Effect{Kind: effectRevealText, Ranges: ranges(at)})
		}
		return s.selectAndLocate(s.build.parts[part].Field)
	},
	actionShowAssembly: func(s *state, e Event) []Effect { return s.askToRespell(e.Value, codec.AsAssembly) },
	actionShowHex:      func(s *state, e Event) []Effect { return s.askToRespell(e.Value, codec.AsHex) },
	actionRespell: func(s *state, _ Event) []Effect {
		asked := s.respelling
		s.dialog, s.respelling = nil, respelling{}
		if asked.doc == nil || asked.doc != s.doc {
			return nil
		}
		return s.respell(asked)
	},
}

// firstInstruction finds where a module's code starts in the text, which can be many screens below its part's name.
func (s *state) firstInstruction(part int) (codec.Span, bool) {
	if s.broken {
		return codec.Span{}, false
	}
	offset, inFunction := s.doc.Locate(s.build.parts[part].Field, -1).Start, false
	for line := range strings.Lines(s.text[offset:]) {
		words := strings.TrimSpace(line)
		start := offset + strings.Index(line, words)
		if inFunction && words != "" && words[0] != ';' && !strings.HasSuffix(words, ":") {
			field, _, ok := s.doc.FieldAt(start)
			return codec.Span{Start: start, End: start + len(words)}, ok && s.build.partAround(field) == part
		}
		offset, inFunction = offset+len(line), inFunction || strings.HasPrefix(words, "define ")
	}
	return codec.Span{}, false
}

// copies names the modules that go with a DXIL part. They never run.
var copies = map[string]string{"ILDB": "Debug copy", "STAT": "Reflection"}

// A respelling is the edits that write one of a document's programs in its other form.
type respelling struct {
	doc   *codec.Document
	part  int
	edits []codec.Edit
}

func showAs(form codec.ProgramForm) string {
	if form == codec.AsHex {
		return "Show as hex"
	}
	return "Show as assembly"
}

// askToRespell goes ahead at once, unless something would be lost.
func (s *state) askToRespell(index string, form codec.ProgramForm) []Effect {
	part, err := strconv.Atoi(index)
	if err != nil || !s.needBytes("changed") {
		return nil
	}
	edits, caveat, err := s.doc.Respell(part, form)
	if err != nil {
		s.notice = "Nothing was changed: " + sentence(err.Error())
		return nil
	}
	if caveat == "" {
		return s.respell(respelling{s.doc, part, edits})
	}
	s.respelling = respelling{s.doc, part, edits}
	s.dialog = &dialog{title: showAs(form) + "?", body: func(*state) g.Node {
		return g.Group{
			h.P(g.Text(sentence(caveat))),
			h.Div(h.Class("answers"),
				button(actionRespell, "", h.Class("button primary"), h.AutoFocus(), g.Text(showAs(form))),
				button(actionCloseDialog, "", h.Class("button"), g.Text("Cancel")),
			),
		}
	}}
	return nil
}

func (s *state) respell(r respelling) []Effect {
	effects := s.editText(r.edits)
	if s.broken || r.part >= len(s.build.parts) {
		return effects
	}
	return append(effects, s.selectAndLocate(s.build.parts[r.part].Field)...)
}

// foldCopies folds the modules that repeat the DXIL part's, so that an edit goes to the one that runs.
func (s *state) foldCopies() []Effect {
	if s.broken || !s.build.hasDXIL() {
		return nil
	}
	var headings []codec.Span
	for i, part := range s.build.parts[:min(len(s.build.parts), maxMappedParts)] {
		if copies[part.Name] != "" && s.doc.ProgramForm(i) != codec.NoProgram {
			headings = append(headings, s.doc.Locate(part.Field, -1))
		}
	}
	if headings == nil {
		return nil
	}
	return []Effect{{Kind: effectFoldText, Ranges: ranges(headings...)}}
}

// maxBarPrograms is as many as a compiler writes. The Parts menu serves for any others.
const maxBarPrograms = 3

// programBar leads to each program, and offers its other form. The one that runs comes first.
func programBar(s *state) g.Node {
	if s.build == nil {
		return nil
	}
	var programs, others g.Group
	for i, part := range s.build.parts[:min(len(s.build.parts), maxMappedParts)] {
		form := s.build.doc.ProgramForm(i)
		if form == codec.NoProgram || len(programs)+len(others) == maxBarPrograms {
			continue
		}
		class := "button"
		if form == codec.AsHex {
			class += " offer"
		}
		list, words := &programs, "Go to the program"
		if kind := copies[part.Name]; kind != "" && s.build.hasDXIL() {
			list, words = &others, kind
		}
		*list = append(*list, h.Div(
			button(actionGoToProgram, strconv.Itoa(i), h.Class("go"), hueAttr(partHue(i)), g.Text(words+" in "), h.B(g.Text(partLabel(part.Name)))),
			respellButton(s, i, h.Class(class)),
		))
	}
	return append(programs, others...)
}

// respellButton is nil for a part that holds no program.
func respellButton(s *state, part int, attributes ...g.Node) g.Node {
	switch s.build.doc.ProgramForm(part) {
	case codec.AsHex:
		return button(actionShowAssembly, strconv.Itoa(part), g.Group(attributes), g.Text(showAs(codec.AsAssembly)))
	case codec.AsAssembly:
		return button(actionShowHex, strconv.Itoa(part), g.Group(attributes), g.Text(showAs(codec.AsHex)))
	default:
		return nil
	}
}
