package components

import (
	"io"

	"example.com/dxplay/codec"
)

// The shell's side of this file is static/shell/protocol.ts. The actions and
// effects here are the basic ones; a feature declares its own in its file.

// An Event is something that happened in the page. Offsets count bytes: of the
// container, or of the text as UTF-8.
type Event struct {
	Action     string
	Name       string // of the control that sent it, if it has one
	Value      string
	Start, End int
	Texts      []string
	Data       []byte
	Kept       *Kept // makes Data an edit to the text, and lets the reply be unfinished
	Files      []*File
}

// A File is one of the user's, which stays on the disk until some of it is read.
type File struct {
	io.ReaderAt
	Name string // with its path, if it came in a folder
	Size int64  // -1 if it cannot be read
}

// Kept says that a new text is the first Head bytes of the last one, then the
// event's Data, then the last Tail bytes.
type Kept struct {
	Head, Tail int
	Size       int // of the last text, by which a copy that is out of step is noticed
}

// The shell sends these of its own accord.
const (
	actionStart  = "start"  // the page has loaded; Value names the example that it last showed, if any
	actionResume = "resume" // the next text is that of a document with these settings: see settingsEffect
	actionText   = "text"   // the text is now Data, or as Kept says, with the caret at Start
	actionFinish = "finish" // send what an unfinished reply left out
	actionCaret  = "caret"  // the caret moved to Start
	actionByte   = "byte"   // the hex cursor moved to Start
	actionScroll = "scroll" // the hex view wants the blocks from Start up to End

	actionRestarted  = "restarted"  // Go has been told again all that is safe to tell
	actionUnreadable = "unreadable" // the browser could not read the file named Value
)

// These come from elements, with their data-value as Value.
const (
	actionOpen         = "open" // the file named Value holds Data; it is number Start of End that came at once
	actionDownload     = "download"
	actionDownloadText = "download-text"
	actionField        = "field"   // Value is a field's path
	actionProblem      = "problem" // Value is a problem's index
	actionDismiss      = "dismiss"
	actionWrapping     = "wrapping"
	actionTheme        = "theme"
)

// A Reply answers one event.
type Reply struct {
	Regions []Region
	Effects []Effect // in order, after the regions are placed

	// Unfinished says that only the hex view is up to date. The rest comes with
	// the reply to the next event, unless that is another edit.
	Unfinished bool
}

// A Region is the new HTML of the element with that ID, itself included.
type Region struct {
	ID, HTML string
}

// An Effect is something that only the shell can do.
type Effect struct {
	Kind   string
	Value  string
	Offset int
	Ranges []Range
	Data   []byte
	Files  []*File // as events gave them

	Completions []codec.Completion
}

const (
	effectLoadText       = "load-text"    // replace the text with Data, and call it Value
	effectResendText     = "resend-text"  // the edit did not fit, so send the whole text
	effectMarkText       = "mark-text"    // underline Ranges
	effectRevealText     = "reveal-text"  // show Ranges[0], and put the caret there
	effectFocusText      = "focus-text"   // give the editor the keyboard
	effectFrameHex       = "frame-hex"    // there are Offset bytes; keep only the blocks in Ranges[0]
	effectDrawBlock      = "draw-block"   // block number Offset is the HTML in Value
	effectSelectBytes    = "select-bytes" // light up Ranges
	effectRevealByte     = "reveal-byte"  // show the byte at Offset, and put the hex cursor there
	effectSaveBytes      = "save-bytes"   // download Data as Value
	effectSaveText       = "save-text"    // download the text as Value
	effectToggleWrapping = "toggle-wrapping"
	effectToggleTheme    = "toggle-theme"
)

// A Range is a half-open interval. Some effects say more about each.
type Range struct {
	Start, End     int
	Level, Message string
	Fix            string   // the title of a problem's fix
	Texts          []string // further strings, in an order that the effect defines
}

func ranges(spans ...codec.Span) []Range {
	all := make([]Range, len(spans))
	for i, span := range spans {
		all[i] = Range{Start: span.Start, End: span.End}
	}
	return all
}
