package components

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionShare     = "share"
	actionShareFrom = "share-from" // answers effectStartShare: Value is the page's address without a link
	actionAPIFound  = "api-found"  // the snippet API answers
	actionStrip     = "strip"
	actionShareAsIs = "share-as-is"
	actionCopyShare = "copy-share" // Value is one of the forms below
	actionShorten   = "shorten"
	actionShortened = "shortened" // request number End gave the address Name, or else see failure

	effectStartShare   = "start-share"   // also find out whether the snippet API answers
	effectStoreSnippet = "store-snippet" // store Data, as request number Offset
	effectSelectInput  = "select-input"  // Value is its ID
)

// The forms in which a text is shared. Each is the ID of the control that shows it.
const (
	formLong     = "share-link"
	formShort    = "share-short-link"
	formMarkdown = "share-markdown"
	formIframe   = "share-iframe"
)

// sharing is one use of the Share dialog.
type sharing struct {
	number      int // tells the answers to this use from late ones
	dialog      *dialog
	home        string
	leaks       leaks
	stripping   bool
	link        codec.Link
	long, short string // "" until they are made
	hasAPI      bool
	storing     bool
	copying     string // the form that was last sent to the clipboard
	clipboard   clipboardOutcome
	trouble     string   // why the last step failed
	stored      []string // the addresses of the link's texts that are stored so far

	// This outlasts the dialog.
	opened codec.Link // the snippet, text and run of bytes of the link that was last followed
}

type clipboardOutcome int

const (
	clipboardUnknown clipboardOutcome = iota
	clipboardWritten
	clipboardRefused
)

var shareActions = actions{
	actionShare: func(*state, Event) []Effect { return []Effect{{Kind: effectStartShare}} },
	actionShareFrom: func(s *state, e Event) []Effect {
		if s.doc == nil || strings.TrimSpace(s.text) == "" {
			s.notice = "There is nothing to share yet."
			return nil
		}
		s.share = sharing{number: s.share.number + 1, home: e.Value, opened: s.share.opened}
		return s.checkAndShare()
	},
	actionAPIFound: func(s *state, _ Event) []Effect {
		s.share.hasAPI = true
		return nil
	},
	actionStrip: whileSharing(func(s *state, _ Event) []Effect {
		edits, err := s.stripEdits()
		if err != nil {
			s.share.trouble = "Nothing was stripped: " + sentence(err.Error())
			return nil
		}
		path := s.pathOnceStripped()
		s.selection = nil
		effects := append(s.editParts(edits), s.keepSettings())
		if path != "" {
			effects = append(effects, s.selectPath(path)...)
		}
		return append(effects, s.checkAndShare()...)
	}),
	actionShareAsIs: whileSharing(func(s *state, _ Event) []Effect { return s.makeLink() }),
	actionCopyShare: whileSharing(func(s *state, e Event) []Effect { return s.copyShare(e.Value) }),
	actionShorten: whileSharing(func(s *state, _ Event) []Effect {
		if s.share.storing || s.share.link.Text == "" {
			return nil
		}
		s.share.storing, s.share.trouble = true, ""
		return s.storeOrShorten()
	}),
	actionShortened: whileSharing((*state).takeShortLink),
}

func (s *state) isSharing() bool { return s.dialog != nil && s.dialog == s.share.dialog }

// whileSharing drops an event that comes after the dialog has closed, when the text may be another.
func whileSharing(act func(*state, Event) []Effect) func(*state, Event) []Effect {
	return func(s *state, e Event) []Effect {
		if !s.isSharing() {
			return nil
		}
		return act(s, e)
	}
}

func (s *state) showSharing(d *dialog) {
	s.dialog, s.share.dialog, s.share.trouble = d, d, ""
}

func (s *state) checkAndShare() []Effect {
	if s.share.leaks = s.sharedLink().Leaks(); len(s.share.leaks) == 0 {
		return s.makeLink()
	}
	s.showSharing(&dialog{title: "Before you share", body: leakWarning})
	return nil
}

func (s *state) makeLink() []Effect {
	s.share.link = s.sharedLink()
	s.share.long, s.share.stored = linkAddress(s.share.home, s.share.link), nil
	s.showSharing(&dialog{title: "Share", body: shareSheet})
	return append(s.copyShare(formLong), Effect{Kind: effectSelectInput, Value: formLong})
}

// storeOrShorten stores the link's next text as a snippet, or makes the short link once all are stored.
func (s *state) storeOrShorten() []Effect {
	sh := &s.share
	store := func(text string) []Effect {
		return []Effect{{Kind: effectStoreSnippet, Offset: sh.number, Data: []byte(text)}}
	}
	if len(sh.stored) == 0 {
		return store(sh.link.Text)
	}
	link, rest := sh.link, sh.stored[1:]
	link.Snippet, link.Files = sh.stored[0], slices.Clone(link.Files)
	for i, file := range link.Files {
		switch {
		case file.Text == "": // no server stores that, and it takes no room
		case len(rest) == 0:
			return store(file.Text)
		default:
			link.Files[i].Snippet, rest = rest[0], rest[1:]
		}
	}
	if sh.short = linkAddress(link.Snippet, link); sh.short == "" {
		return s.refuseShortLink("it would still be too large")
	}
	sh.storing = false
	return append(s.copyShare(formShort), Effect{Kind: effectSelectInput, Value: formShort})
}

func (s *state) takeShortLink(e Event) []Effect {
	switch {
	case e.End != s.share.number || !s.share.storing:
		return nil
	case e.Name == "":
		return s.refuseShortLink(failure(e))
	}
	s.share.stored = append(s.share.stored, e.Name)
	return s.storeOrShorten()
}

func (s *state) refuseShortLink(reason string) []Effect {
	s.share.storing, s.share.trouble = false, "No short link was made: "+reason+"."
	if s.share.long != "" {
		s.share.trouble += " The link above works without one."
	}
	return s.copyShare(formLong)
}

func (sh *sharing) iframe() string { return iframeCode(cmp.Or(sh.short, sh.long)) }

func (s *state) copyShare(form string) []Effect {
	text := s.share.long
	switch {
	case form == formShort:
		text = s.share.short
	case form == formIframe:
		text = s.share.iframe()
	case form == formMarkdown && s.share.long+s.share.short != "":
		text = s.bugReport()
	}
	if text == "" {
		return nil
	}
	s.share.copying, s.share.clipboard = form, clipboardUnknown
	return []Effect{{Kind: effectCopyText, Value: text}}
}

// copied notes the clipboard's answer. What it refused is selected, to be copied by hand.
func (sh *sharing) copied(refused bool) []Effect {
	if refused {
		sh.clipboard = clipboardRefused
		return []Effect{{Kind: effectSelectInput, Value: sh.copying}}
	}
	sh.clipboard = clipboardWritten
	return nil
}

const maxReportedProblems = 5

// bugReport is Markdown. What comes from the text goes in an indented block,
// where none of it is markup.
func (s *state) bugReport() string {
	var facts []string
	if !s.broken {
		b := s.build
		facts = append(facts, strings.TrimPrefix(b.profile+", "+count(b.size, "byte")+", digest "+b.digest, ", "))
		if s.selection != nil {
			facts = append(facts, strings.TrimSuffix(s.selection.field.Path()+" = "+s.selection.field.Value(), " = "))
		}
	}
	for i, problem := range s.problems {
		if i == maxReportedProblems {
			facts = append(facts, "and "+count(len(s.problems)-i, "more problem"))
			break
		}
		facts = append(facts, problem.Level.String()+": "+problem.Message)
	}
	return fmt.Sprintf("[Open this container in dxplay](<%s>)\n\n    %s\n",
		cmp.Or(s.share.short, s.share.long), strings.Join(facts, "\n    "))
}
