package components

import (
	_ "embed"

	"example.com/dxplay/codec"
)

//go:embed root-signature.yaml
var example []byte

const exampleName = "root-signature.yaml"

// state is all that the page shows, apart from the text, which the editor holds.
type state struct {
	name      string             // of the file that the text came from
	opened    openedContainer    // zero unless that file was a container
	build     *build             // of the last text that gave bytes; nil before one has
	broken    bool               // the text gives no bytes, so build is stale
	problems  []codec.Diagnostic // of the text
	selection *selection         // in build; nil when nothing is selected
	window    codec.Span         // the hex blocks on or near the screen
	notice    string             // why the last request came to nothing
}

func (s *state) update(e Event) []Effect {
	switch e.Action {
	case actionStart:
		return s.load(exampleName, example)
	case actionResume:
		s.name, s.broken = e.Value, true
		return s.clearSelection()
	case actionRestarted:
		s.notice = "The playground failed and was restarted. Your text is intact."
		if s.broken {
			s.notice += " Edit it to try again."
		}
	case actionText:
		return s.encode(string(e.Data), e.Start)
	case actionCaret:
		return s.selectAtCaret(e.Start)
	case actionByte:
		return s.selectByte(e.Start)
	case actionField:
		return s.selectPath(e.Value)
	case actionProblem:
		return s.selectProblem(e.Value)
	case actionScroll:
		s.window = codec.Span{Start: e.Start, End: e.End}
	case actionOpen:
		return s.open(e.Value, e.Data)
	case actionUnreadable:
		return s.refuse(e.Value, "the browser could not read it, as happens with a folder")
	case actionDownload:
		return s.download()
	case actionDownloadText:
		return []Effect{{Kind: effectSaveText, Value: textName(s.name)}}
	case actionDismiss:
		s.notice = ""
	case actionTheme:
		return []Effect{{Kind: effectToggleTheme}}
	}
	return nil
}

func (s *state) encode(text string, caret int) []Effect {
	doc := codec.Encode(text, codec.Options{})
	s.notice = ""
	s.problems, s.broken = doc.Diagnostics, doc.File == nil
	if !s.broken {
		s.build = newBuild(doc)
		s.problems = append(s.problems, s.opened.remarks(s.build)...)
	}
	return append(s.selectAtCaret(caret), underline(s.problems))
}
