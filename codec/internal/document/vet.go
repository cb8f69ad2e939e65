package document

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// vetEffort bounds the trials of one Encode, in units of about one key. It
// allows dozens in a text of a screenful, and none past some 3,000 lines.
const vetEffort = 3000

// vetFixes tries each fix, and keeps the first candidate that removes its
// problem and adds none. Once the effort is spent, fixes stand as suggested.
func (d *Document) vetFixes() *Document {
	trials := -1
	everywhere := sync.OnceValue(func() []yamlio.Edit { return yamlio.StraightenLines(d.Text, loc.Span{End: len(d.Text)}) })
	for i := range d.Diagnostics {
		found := &d.Diagnostics[i]
		if found.Fix == nil && found.Level != problem.Error {
			continue
		}
		if trials < 0 {
			trials = vetEffort / d.cost()
		}
		var kept *Fix
		for fix := range d.candidates(found, everywhere) {
			if kept = d.vet(i, fix, &trials); kept != nil {
				break
			}
		}
		found.Fix = kept
	}
	return d
}

// withoutFixes words the diagnostics as vetFixes does, and tries nothing.
func (d *Document) withoutFixes() *Document {
	for i := range d.Diagnostics {
		d.blameLookalikes(&d.Diagnostics[i])
		d.Diagnostics[i].Fix = nil
	}
	return d
}

func (d *Document) cost() int {
	const least, bytesPerKey = 20, 256
	size := len(d.Expansion.Text)
	if d.File != nil {
		size += 4 * len(d.File.Bytes())
	}
	return least + strings.Count(d.Expansion.Text, ":") + size/bytesPerKey
}

// candidates yields the fixes that may mend a diagnostic, likeliest first.
func (d *Document) candidates(found *Diagnostic, everywhere func() []yamlio.Edit) iter.Seq[*Fix] {
	return func(yield func(*Fix) bool) {
		offer := func(fix *Fix) bool { return len(fix.Edits) == 0 || yield(fix) }
		if faulty := d.Text[found.Text.Start:found.Text.End]; found.Fix != nil && strings.Contains(faulty, "\t") && strings.TrimSpace(faulty) == "" {
			for edits := range yamlio.Untab(d.Text, found.Text) {
				if !offer(&Fix{found.Fix.Title, AsEdits(edits), found.Fix.becomes}) {
					break
				}
			}
			return
		}
		near := d.blameLookalikes(found)
		if near != nil && len(everywhere()) > len(near) && !offer(&Fix{Title: "Change all to plain characters", Edits: AsEdits(everywhere())}) {
			return
		}
		if !offer(changeTo("plain characters", AsEdits(near))) || found.Fix != nil && !yield(found.Fix) || len(near) != 1 {
			return
		}
		if stray := d.Text[near[0].Start:near[0].End]; utf8.RuneCountInString(stray) == 1 && near[0].New != "" {
			offer(&Fix{Title: "Remove " + yamlio.FirstLookalike(stray), Edits: []Edit{{Text: near[0].Span}}})
		}
	}
}

// blameLookalikes names in an error's message a character on its line that is
// not what it looks like, and returns the edits that make the line plain. A
// fault in the YAML may show only on the line after its cause.
func (d *Document) blameLookalikes(found *Diagnostic) []yamlio.Edit {
	const longest = 1000
	lines := loc.Line(d.Text, found.Text.Start)
	if found.Path == "" {
		lines.Start = yamlio.LineAbove(d.Text, lines.Start)
	}
	if found.Level != problem.Error || lines.Len() > longest {
		return nil
	}
	edits := yamlio.StraightenLines(d.Text, lines)
	if len(edits) > 0 && found.slip != problem.Lookalike {
		last, where := edits[len(edits)-1], "this line"
		if last.Start < loc.Line(d.Text, found.Text.Start).Start {
			where = "the line above"
		}
		found.Message += " (" + where + " has " + yamlio.FirstLookalike(d.Text[last.Start:last.End]) + ")"
	}
	return edits
}

// vet returns a fix for the diagnostic at an index if it removes that and adds
// none, or else nil. A misspelt key hides what is under it, so a fix takes on
// the misspellings that it brings to light.
func (d *Document) vet(index int, fix *Fix, trials *int) *Fix {
	const mostChanges = 4
	tried := fix
	for range mostChanges {
		if *trials == 0 {
			return tried
		}
		*trials--
		after := d.Edited(tried.Edits)
		if after == nil {
			break
		}
		left := d.leftBy(index, tried.Edits, after)
		if left == nil {
			return tried
		}
		if left.Fix == nil || left.Level != problem.Error || fix.becomes == "" || *trials == 0 ||
			left.slip != problem.Misspelling || overlaps(left.Text, fix.Edits[0]) {
			break
		}
		further := yamlio.Difference(d.Text, Apply(after.Text, left.Fix.Edits))
		tried = &Fix{Title: tried.Title + ", " + cmp.Or(left.Fix.becomes, left.Fix.Title), Edits: AsEdits([]yamlio.Edit{further})}
	}
	return nil
}

// overlaps reports whether a span of the edited text starts in what an edit wrote.
func overlaps(span loc.Span, edit Edit) bool {
	return edit.Text.Start <= span.Start && span.Start < edit.Text.Start+len(edit.New)
}

// leftBy returns a diagnostic that edits added, or the one at an index if they did not remove it, or nil.
func (d *Document) leftBy(index int, edits []Edit, after *Document) *Diagnostic {
	fixed, others := d.Diagnostics[index], slices.Delete(slices.Clone(d.Diagnostics), index, index+1)
	for _, now := range after.Diagnostics {
		i := slices.IndexFunc(others, func(was Diagnostic) bool { return sameProblem(was, now, edits) })
		switch {
		case i >= 0:
			others = slices.Delete(others, i, i+1)
		case now.Level == problem.Error, sameProblem(fixed, now, edits):
			return &now
		case now.Level == problem.Warning && d.File != nil: // else the error only hid it
			return &now
		}
	}
	return nil
}

// sameProblem goes by the place and not the message, whose numbers may change.
func sameProblem(was, now Diagnostic, edits []Edit) bool {
	start := was.Text.Start
	for _, edit := range edits {
		if edit.Text.End <= was.Text.Start {
			start += len(edit.New) - (edit.Text.End - edit.Text.Start)
		}
	}
	return was.Level == now.Level && was.Rule == now.Rule && (start == now.Text.Start || was.Path != "" && was.Path == now.Path)
}
