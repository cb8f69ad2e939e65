package fxc

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/printout/comment"
	"example.com/dxplay/codec/internal/problem"
)

// A row is a parameter, and the text that it came of.
type row struct {
	signature.Parameter
	text loc.Span
}

// A table is a signature as a listing's comments give it.
type table struct {
	rows  []row
	text  loc.Span // whole lines; empty if there is no table
	sound bool     // every row could be read
}

// tables is what a listing's comments say about its parts.
type tables struct {
	signatures [len(sides)]table
	features   uint64
	level9     loc.Span // the heading of a program for Direct3D 9
}

// A commentReader goes through the lines of a listing that are all comment.
type commentReader struct {
	text string
	at   int // where the next line starts

	comment string // of the current line, without its slashes, and with single spaces between its words
	span    loc.Span
}

// next moves on by a line that is not blank, and reports whether that is a comment.
func (r *commentReader) next() (ok bool) {
	for r.at < len(r.text) {
		line, _, _ := strings.Cut(r.text[r.at:], "\n")
		start := r.at
		r.at = min(start+len(line)+1, len(r.text))
		if strings.TrimSpace(line) == "" {
			continue
		}
		rest, ok := strings.CutPrefix(strings.TrimSpace(line), "//")
		if r.comment = ""; ok {
			rest = strings.TrimSpace(rest)
			start += strings.Index(line, rest)
			r.comment, r.span = strings.Join(strings.Fields(rest), " "), loc.Span{Start: start, End: start + len(rest)}
		}
		return ok
	}
	return false
}

func readTables(text string, stage part.Stage, problems *problem.List) (t tables) {
	for r := (commentReader{text: text}); r.at < len(text); {
		start := r.at
		if !r.next() {
			continue
		}
		switch title, isSignature := strings.CutSuffix(strings.ToLower(r.comment), " signature:"); {
		case r.comment == comment.FeaturesTitle:
			for ahead := r; ahead.next() && ahead.comment != ""; r = ahead {
				if bit, ok := comment.Features.Number(ahead.comment); ok && bit < featureCount {
					t.features |= 1 << bit
				}
			}
		case r.comment == "Level9 shader bytecode:":
			t.level9 = r.span
		case isSignature:
			t.readSignature(&r, title, start, stage, problems)
		}
	}
	return t
}

// readSignature reads the table under a title, unless that turns out to be an ordinary comment.
func (t *tables) readSignature(r *commentReader, title string, start int, stage part.Stage, problems *problem.List) {
	for s := range side(len(sides)) {
		ahead := *r
		if !strings.EqualFold(title, sides[s].title) || !ahead.skipHeadings() {
			continue
		}
		if t.signatures[s].text.Len() > 0 {
			problems.Warnf(nil, "this table is left out, since the listing has one of that signature already").Text = r.span
			return
		}
		found := table{sound: true}
		for *r = ahead; ahead.next() && ahead.comment != "" && !strings.HasSuffix(ahead.comment, ":"); *r = ahead {
			if strings.EqualFold(ahead.comment, "no "+title) {
				*r = ahead
				break
			}
			if p, fault := parseRow(ahead.comment, s.isWritten(stage)); fault != "" {
				problems.Warnf(nil, "this row is left out of the signature, since %s", fault).Text = ahead.span
				found.sound = false
			} else {
				found.rows = append(found.rows, row{p, ahead.span})
			}
		}
		found.text = loc.Span{Start: start, End: r.at}
		t.signatures[s] = found
	}
}

// skipHeadings moves to the rule of dashes above a table's rows.
func (r *commentReader) skipHeadings() bool {
	for r.next() {
		if r.comment != "" && !strings.HasPrefix(r.comment, "Name ") {
			return strings.HasPrefix(r.comment, "---")
		}
	}
	return false
}
