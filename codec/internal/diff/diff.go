// Package diff compares two containers field by field.
package diff

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

// A Difference is one field that was changed, added or removed.
type Difference struct {
	Old, New Side // one is the zero Side if the field was added or removed
}

// A Side is a field as one of two files has it.
type Side struct {
	Path  string
	Value string // for a record, its main values
	Bytes loc.Span
}

// Files compares two containers field by field.
func Files(old, changed *document.File) []Difference {
	if bytes.Equal(old.Bytes(), changed.Bytes()) {
		return nil
	}
	d := &differ{old: newDiffFile(old), new: newDiffFile(changed), seed: maphash.MakeSeed(), done: map[*schema.Field]bool{}}
	oldRoot, newRoot := d.old.Root(), d.new.Root()
	a, b := loc.Span{End: len(old.Bytes())}, loc.Span{End: len(changed.Bytes())}
	d.compareDigests(old, changed)
	d.compareRecords(oldRoot, newRoot)
	d.compareParts()
	d.compareFaulty()

	sameLayout := slices.EqualFunc(d.old.Parts(), d.new.Parts(), func(p, q document.Part) bool { return p.Bytes == q.Bytes })
	switch reshaped := !sameLayout && (d.reshapings > 0 || a != b); {
	case a == b:
		d.sweep(newRoot, a, b, reshaped)
	case !reshaped || len(d.found) == 0:
		d.compareDerived(oldRoot, newRoot)
	}
	d.compareStrays(a, b)
	if len(d.found) == 0 {
		d.compareBytes(originOf(oldRoot), originOf(newRoot), a, b)
	}
	return d.found
}

type differ struct {
	old, new    *diffFile
	withDerived bool
	seed        maphash.Seed
	done        map[*schema.Field]bool // the fields that need no further mention
	shift       int                    // from the old part that is being compared to the new one
	reshapings  int                    // how many differences can explain other sizes, counts and offsets
	moves       int                    // how many paired fields lie elsewhere in their part
	found       []Difference
}

// report lists a difference, which settles the bytes of its two sides.
func (d *differ) report(found Difference, old, changed []loc.Span) {
	d.found = append(d.found, found)
	d.old.mark(settled, old...)
	d.new.mark(settled, changed...)
	// An item that comes or goes while its bytes stay is the effect of a count, and not its cause.
	if found.Old.Bytes.Len() != found.New.Bytes.Len() &&
		(slices.ContainsFunc(old, func(s loc.Span) bool { return !d.new.has(d.old.at(s), s.Start+d.shift) }) ||
			slices.ContainsFunc(changed, func(s loc.Span) bool { return !d.old.has(d.new.at(s), s.Start-d.shift) })) {
		d.reshapings++
	}
}

func (d *differ) reportChanged(old, changed document.Field) {
	d.report(Difference{d.side(old), d.side(changed)}, old.Spans(), changed.Spans())
}

func (d *differ) reportRemoved(f document.Field) {
	if !d.done[f.Node] {
		d.done[f.Node] = true
		d.report(Difference{Old: d.side(f)}, f.Spans(), nil)
	}
}

func (d *differ) reportAdded(f document.Field) {
	if !d.done[f.Node] {
		d.done[f.Node] = true
		d.report(Difference{New: d.side(f)}, nil, f.Spans())
	}
}

// explain passes over a field of both files, whose change follows from another.
func (d *differ) explain(old, changed *schema.Field) {
	d.done[old] = true
	d.old.mark(settled, old.Bytes)
	d.new.mark(settled, changed.Bytes)
}

func digestSide(f *document.File) Side {
	return Side{Path: document.DigestPath, Value: f.Digest(), Bytes: loc.Span{Start: min(4, len(f.Bytes())), End: min(20, len(f.Bytes()))}}
}

// compareDigests goes by the state of the checksums, since any edit changes a correct one.
func (d *differ) compareDigests(old, changed *document.File) {
	a, b := d.old.Image.Tree.Find(document.DigestPath), d.new.Image.Tree.Find(document.DigestPath)
	switch {
	case old.Digest() != changed.Digest():
		d.found = append(d.found, Difference{digestSide(old), digestSide(changed)})
		d.explain(a, b)
		d.done[b] = true
	case old.Image.DigestMode() != "":
		d.explain(a, b)
	case a.Bytes.Len() > 0 && b.Bytes.Len() > 0:
		d.compare(document.Field{Node: a, File: d.old.File}, document.Field{Node: b, File: d.new.File})
	}
}

// compareFaulty adds the sizes, counts and offsets that a rule objects to in
// either file, since a wrong one is a cause and not an effect.
func (d *differ) compareFaulty() {
	for _, fault := range slices.Concat(d.old.Check(), d.new.Check()) {
		old, inOld := d.old.Find(fault.Path)
		changed, inNew := d.new.Find(fault.Path)
		if fault.Level >= problem.Warning && inOld && inNew && old.Node.IsDerived() && old.Node.Bytes.Len() > 0 {
			d.compare(old, changed)
		}
	}
}

func (d *differ) compareParts() {
	oldParts, newParts := d.old.Parts(), d.new.Parts()
	unmatched := map[string][]int{}
	for i, p := range newParts {
		unmatched[p.Name] = append(unmatched[p.Name], i)
	}
	matched, moved := make([]bool, len(newParts)), false
	previous := -1
	for _, p := range oldParts {
		if len(unmatched[p.Name]) == 0 {
			d.report(Difference{Old: partSide(p)}, []loc.Span{p.Bytes}, nil)
			continue
		}
		i := unmatched[p.Name][0]
		unmatched[p.Name], matched[i], moved, previous = unmatched[p.Name][1:], true, moved || i < previous, i
		d.comparePart(p, newParts[i])
	}
	for i, p := range newParts {
		if !matched[i] {
			d.report(Difference{New: partSide(p)}, nil, []loc.Span{p.Bytes})
		}
	}
	if moved {
		d.found = append(d.found, Difference{orderSide(oldParts), orderSide(newParts)})
		d.reshapings++
	}
}

func (d *differ) comparePart(old, changed document.Part) {
	a, b := old.Bytes, changed.Bytes
	if !bytes.Equal(d.old.at(a), d.new.at(b)) {
		d.shift = b.Start - a.Start
		d.compareInsides(old, changed)
		d.shift = 0
	}
	d.old.mark(settled, a)
	d.new.mark(settled, b)
}

func (d *differ) compareInsides(old, changed document.Part) {
	p, q := &d.old.Image.Parts[old.Field.Node.Index], &d.new.Image.Parts[changed.Field.Node.Index]
	found, reshapings, moves := len(d.found), d.reshapings, d.moves
	d.explainHash(p, q)
	d.compareModules(old, changed)
	if !d.comparePrograms(old, changed) {
		d.compareRecords(old.Field, changed.Field)
	}
	switch reshaped := d.reshapings > reshapings; {
	case len(old.Data) == len(changed.Data):
		d.sweep(changed.Field, old.Bytes, changed.Bytes, reshaped)
	case len(d.found) == found:
		d.compareDerived(old.Field, changed.Field)
	case !reshaped && d.moves == moves: // only the end is elsewhere
		n := min(old.Bytes.Len(), changed.Bytes.Len())
		d.sweep(changed.Field, shifted(loc.Span{End: n}, old.Bytes.Start), shifted(loc.Span{End: n}, changed.Bytes.Start), false)
	case !reshaped:
		d.compare(document.Field{Node: d.old.Image.Tree.Lookup(&p.Size.Value), File: d.old.File}, document.Field{Node: d.new.Image.Tree.Lookup(&q.Size.Value), File: d.new.File})
	}
	d.compareStrays(old.Bytes, changed.Bytes)
}

func (d *differ) compareDerived(old, changed document.Field) {
	d.withDerived = true
	d.compareRecords(old, changed)
	d.withDerived = false
}

// explainHash passes over a HASH part's digest if it has only followed the bitcode.
func (d *differ) explainHash(old, changed *container.Part) {
	a, isHash := old.Body.(*shaderhash.Hash)
	b, both := changed.Body.(*shaderhash.Hash)
	if !isHash || !both || old.Fault != nil || changed.Fault != nil {
		return
	}
	wantA, knownA := a.Expected()
	wantB, knownB := b.Expected()
	right := bytes.Equal(wantA, a.Digest) && bytes.Equal(wantB, b.Digest)
	if right || !knownA && !knownB && !sameProgram(d.old.Image, d.new.Image) { // what it is of may have been stripped
		d.explain(d.old.Image.Tree.Lookup(&a.Digest), d.new.Image.Tree.Lookup(&b.Digest))
	}
}

func sameProgram(a, b *container.Image) bool {
	p, q := a.Find("DXIL"), b.Find("DXIL")
	return p == nil || q == nil || bytes.Equal(p.Data, q.Data)
}

func partSide(p document.Part) Side {
	return Side{p.Field.Path(), fmt.Sprintf("%s, %s", problem.Quote(p.Name), problem.Count(len(p.Data), "byte")), p.Bytes}
}

func orderSide(parts []document.Part) Side {
	var names []string
	for _, p := range parts[:min(len(parts), 20)] {
		names = append(names, strings.Trim(problem.Quote(p.Name), `"`))
	}
	return Side{"Parts", "in the order " + strings.Join(names, " "), loc.Span{Start: parts[0].Bytes.Start, End: parts[len(parts)-1].Bytes.End}}
}
