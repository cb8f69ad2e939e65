package diff

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/schema"
)

const (
	// runBreak equal bytes end a run of changed ones, so that a word stays whole.
	runBreak = 4
	// maxRuns keeps a rewritten program readable. The last run takes in all that follow.
	maxRuns = 100
	// fxcFiller is what fxc pads with.
	fxcFiller = 0xAB
)

// A standing says how far a comparison has dealt with a byte.
type standing uint8

const (
	unseen  standing = iota
	paired           // its field was compared with the other file's
	settled          // a difference shows it, or explains it
)

// A diffFile is one of the two files, with the standing of each of its bytes.
type diffFile struct {
	*document.File
	standings []standing
}

func newDiffFile(f *document.File) *diffFile {
	return &diffFile{&document.File{Image: f.AsRead()}, make([]standing, len(f.Bytes()))}
}

func (f *diffFile) mark(as standing, spans ...loc.Span) {
	for _, span := range spans {
		for i := span.Start; i < span.End; i++ {
			f.standings[i] = max(f.standings[i], as)
		}
	}
}

func (f *diffFile) at(span loc.Span) []byte { return f.Bytes()[span.Start:span.End] }

// has reports whether the file has some bytes at an offset.
func (f *diffFile) has(data []byte, offset int) bool {
	return offset >= 0 && offset <= len(f.Bytes()) && bytes.HasPrefix(f.Bytes()[offset:], data)
}

// owner returns the field of a byte, and where its ownership ends.
func (f *diffFile) owner(offset int) (document.Field, int) {
	leaf, end := f.Image.Owner(offset)
	return document.Field{Node: leaf, File: f.File}, end
}

// isFiller reports whether a byte is neither in a compared field, nor in a size, count or offset.
func (f *diffFile) isFiller(offset int) bool {
	if f.standings[offset] != unseen {
		return false
	}
	switch owner, _ := f.owner(offset); owner.Node.Value.(type) {
	case *schema.Number, *schema.WordList:
		return false
	}
	return true
}

// strays returns the runs of filler that hold something else than compilers pad with.
func (f *diffFile) strays(within loc.Span) (runs []loc.Span) {
	for i := within.Start; i < within.End; i++ {
		if b := f.Bytes()[i]; b == 0 || b == fxcFiller || !f.isFiller(i) {
			continue
		}
		if last := len(runs) - 1; last >= 0 && runs[last].End == i {
			runs[last].End++
		} else {
			runs = append(runs, loc.Span{Start: i, End: i + 1})
		}
	}
	return runs
}

// An origin is what a run of bytes is named after, and counted from.
type origin struct {
	path  string
	start int
}

func originOf(f document.Field) origin { return origin{cmp.Or(f.Path(), "Bytes"), f.Bytes().Start} }

func (f *diffFile) runSide(in origin, run loc.Span) Side {
	value := "nothing"
	if run.Start < run.End {
		value = schema.Bytes(nil).Format(f.at(run), 0)
	}
	return Side{in.path, fmt.Sprintf("%s at +%d", value, run.Start-in.start), run}
}

// compareBytes reports each run of changed bytes or, where the lengths differ,
// the stretch from the first change to the last.
func (d *differ) compareBytes(oldOrigin, newOrigin origin, a, b loc.Span) {
	report := func(a, b loc.Span) {
		d.report(Difference{d.old.runSide(oldOrigin, a), d.new.runSide(newOrigin, b)}, []loc.Span{a}, []loc.Span{b})
	}
	old, changed := d.old.at(a), d.new.at(b)
	if len(old) == len(changed) {
		for _, run := range changedRuns(old, changed) {
			report(shifted(run, a.Start), shifted(run, b.Start))
		}
		return
	}
	head, tail, shorter := 0, 0, min(len(old), len(changed))
	for head < shorter && old[head] == changed[head] {
		head++
	}
	for head+tail < shorter && old[len(old)-1-tail] == changed[len(changed)-1-tail] {
		tail++
	}
	report(loc.Span{Start: a.Start + head, End: a.End - tail}, loc.Span{Start: b.Start + head, End: b.End - tail})
}

func changedRuns(old, changed []byte) (runs []loc.Span) {
	for i := range old {
		switch last := len(runs) - 1; {
		case old[i] == changed[i]:
		case last >= 0 && (i-runs[last].End < runBreak || len(runs) == maxRuns):
			runs[last].End = i + 1
		default:
			runs = append(runs, loc.Span{Start: i, End: i + 1})
		}
	}
	return runs
}

// sweep reports the changed bytes that nothing has settled, in two stretches of one length.
// If they were reshaped, it passes over fields that have moved, and offsets, which follow them.
func (d *differ) sweep(region document.Field, a, b loc.Span, reshaped bool) {
	shift := b.Start - a.Start
	isOpen := func(i int) bool { return d.old.standings[i] != settled && d.new.standings[i+shift] != settled }
	for i := a.Start; i < a.End; i++ {
		if d.old.Bytes()[i] == d.new.Bytes()[i+shift] || !isOpen(i) {
			continue
		}
		old, oldEnd := d.old.owner(i)
		changed, newEnd := d.new.owner(i + shift)
		inField := d.old.standings[i] == paired || d.new.standings[i+shift] == paired
		inPlace := !inField && old.Name() == changed.Name() && shifted(old.Bytes(), shift) == changed.Bytes()
		if reshaped && (!inPlace || strings.Contains(old.Name(), "Offset")) && (!d.old.isFiller(i) || !d.new.isFiller(i+shift)) {
			continue
		}
		if inPlace && !old.Node.IsBytes() {
			if d.compare(old, changed); !isOpen(i) {
				continue
			}
		}
		rest := loc.Span{Start: i, End: i + 1}
		for rest.End < min(a.End, oldEnd, newEnd-shift) && isOpen(rest.End) {
			rest.End++
		}
		oldOrigin, newOrigin := originOf(old), originOf(changed)
		if inField { // whose value was dealt with, so its name would mislead
			oldOrigin = origin{originOf(region).path, a.Start}
			newOrigin = origin{oldOrigin.path, b.Start}
		}
		d.compareBytes(oldOrigin, newOrigin, rest, shifted(rest, shift))
		i = rest.End - 1
	}
}

// compareStrays reports what only one file has in its filler, wherever that has moved to.
func (d *differ) compareStrays(a, b loc.Span) {
	oldRuns, newRuns := d.old.strays(a), d.new.strays(b)
	shift := b.Start - a.Start
	for _, side := range d.old.unmatched(oldRuns, d.new, newRuns, shift) {
		d.found = append(d.found, Difference{Old: side})
	}
	for _, side := range d.new.unmatched(newRuns, d.old, oldRuns, -shift) {
		d.found = append(d.found, Difference{New: side})
	}
}

// unmatched describes the runs that the other file has neither in the same place nor among its own.
func (f *diffFile) unmatched(runs []loc.Span, other *diffFile, otherRuns []loc.Span, shift int) (sides []Side) {
	spare := map[string]int{}
	for _, run := range otherRuns {
		if !f.has(other.at(run), run.Start-shift) {
			spare[string(other.at(run))]++
		}
	}
	runs = slices.DeleteFunc(slices.Clone(runs), func(run loc.Span) bool {
		if other.has(f.at(run), run.Start+shift) {
			return true
		}
		spare[string(f.at(run))]--
		return spare[string(f.at(run))] >= 0
	})
	if len(runs) > maxRuns {
		runs[maxRuns-1].End = runs[len(runs)-1].End
		runs = runs[:maxRuns]
	}
	for _, run := range runs {
		owner, _ := f.owner(run.Start)
		sides = append(sides, f.runSide(originOf(owner), run))
	}
	return sides
}

func shifted(s loc.Span, by int) loc.Span { return loc.Span{Start: s.Start + by, End: s.End + by} }
