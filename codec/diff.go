package codec

import (
	"bytes"
	"fmt"
	"hash/maphash"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/align"
	"example.com/dxplay/codec/internal/container"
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
	Bytes Span
}

// Diff compares two containers field by field. Parts are matched by name and
// items by content, and sizes, counts, offsets and digests are mentioned only
// where they break a rule or nothing else explains them. It returns nothing only for equal bytes.
func Diff(old, changed *File) []Difference {
	if bytes.Equal(old.Bytes(), changed.Bytes()) {
		return nil
	}
	d := &differ{old: &File{image: old.asRead()}, new: &File{image: changed.asRead()}, seed: maphash.MakeSeed()}
	oldRoot, newRoot := d.old.Root(), d.new.Root()
	d.compareRecords(oldRoot, newRoot)
	d.compareParts()
	d.compareFaulty()
	if len(d.found) == 0 {
		d.withDerived = true
		d.compareRecords(oldRoot, newRoot)
	}
	if old.Digest() != changed.Digest() {
		d.found = slices.DeleteFunc(d.found, func(found Difference) bool { return found.Old.Path == digestPath })
		d.found = slices.Insert(d.found, 0, Difference{digestSide(old), digestSide(changed)})
	}
	if len(d.found) == 0 {
		d.compareBytes("Bytes", Span{End: len(old.Bytes())}, Span{End: len(changed.Bytes())})
	}
	return d.found
}

type differ struct {
	old, new    *File
	withDerived bool
	seed        maphash.Seed
	found       []Difference
}

const digestPath = "Header.Hash"

func digestSide(f *File) Side {
	return Side{Path: digestPath, Value: f.Digest(), Bytes: Span{min(4, len(f.Bytes())), min(20, len(f.Bytes()))}}
}

// compareFaulty adds the sizes, counts and offsets that a rule objects to in
// either file, since a wrong one is a cause and not an effect.
func (d *differ) compareFaulty() {
	listed := map[string]bool{digestPath: true}
	for _, found := range d.found {
		listed[found.Old.Path] = true
	}
	for _, fault := range slices.Concat(d.old.Check(), d.new.Check()) {
		old, inOld := d.old.Find(fault.Path)
		changed, inNew := d.new.Find(fault.Path)
		if fault.Level >= Warning && inOld && inNew && !listed[fault.Path] && old.node.IsDerived() && old.node.Bytes.Len() > 0 {
			listed[fault.Path] = true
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
			d.found = append(d.found, Difference{Old: partSide(p)})
			continue
		}
		i := unmatched[p.Name][0]
		unmatched[p.Name], matched[i], moved, previous = unmatched[p.Name][1:], true, moved || i < previous, i
		d.comparePart(p, newParts[i])
	}
	for i, p := range newParts {
		if !matched[i] {
			d.found = append(d.found, Difference{New: partSide(p)})
		}
	}
	if moved {
		d.found = append(d.found, Difference{orderSide(oldParts), orderSide(newParts)})
	}
}

func (d *differ) comparePart(old, changed Part) {
	if bytes.Equal(old.Data, changed.Data) {
		return
	}
	before := len(d.found)
	d.compareRecords(old.Field, changed.Field)
	// A digest follows from the bitcode, so alone it is a difference only if that is the same.
	if len(d.found) == before && (old.Name != "HASH" || sameProgram(d.old.image, d.new.image)) {
		d.withDerived = true
		d.compareRecords(old.Field, changed.Field)
		d.withDerived = false
	}
}

func sameProgram(a, b *container.Image) bool {
	p, q := a.Find("DXIL"), b.Find("DXIL")
	return p == nil || q == nil || bytes.Equal(p.Data, q.Data)
}

func partSide(p Part) Side {
	return Side{p.Field.Path(), fmt.Sprintf("%s, %s", problem.Quote(p.Name), problem.Count(len(p.Data), "byte")), p.Bytes}
}

func orderSide(parts []Part) Side {
	var names []string
	for _, p := range parts[:min(len(parts), 20)] {
		names = append(names, strings.Trim(problem.Quote(p.Name), `"`))
	}
	return Side{"Parts", "in the order " + strings.Join(names, " "), Span{parts[0].Bytes.Start, parts[len(parts)-1].Bytes.End}}
}

// members returns the children that count. Parts are compared on their own.
func (d *differ) members(f Field) []Field {
	parts := f.file.image.Tree.Lookup(&f.file.image.Parts)
	children := slices.DeleteFunc(f.Children(), func(child Field) bool {
		return child.node == parts || child.node.IsDerived() && !d.withDerived
	})
	if f.node.Parent == parts && !d.withDerived && len(children) > 2 { // its name, and Content that has labels
		children = slices.DeleteFunc(children, func(child Field) bool { return child.node.Key == "Content" })
	}
	return children
}

func (d *differ) compare(old, changed Field) {
	switch {
	case old.node.Bytes.Len() == 0 && changed.node.Bytes.Len() == 0:
		if old.node.Children[0].Key == "" {
			d.compareLists(old, changed)
		} else {
			d.compareRecords(old, changed)
		}
	case old.node.Mask != 0:
		if old.Value() != changed.Value() {
			d.found = append(d.found, Difference{d.side(old), d.side(changed)})
		}
	case bytes.Equal(old.data(), changed.data()):
	case old.Type() == "bytes" || old.Value() == changed.Value(): // the shown value is cut short
		d.compareBytes(old.Path(), old.Bytes(), changed.Bytes())
		d.found[len(d.found)-1].New.Path = changed.Path()
	default:
		d.found = append(d.found, Difference{d.side(old), d.side(changed)})
	}
}

func (d *differ) compareRecords(old, changed Field) {
	others := d.members(changed)
	for _, f := range d.members(old) {
		if i := slices.IndexFunc(others, func(other Field) bool { return other.node.Key == f.node.Key }); i >= 0 {
			d.compare(f, others[i])
			others = slices.Delete(others, i, i+1)
			continue
		}
		for _, gone := range itemsOrSelf(f) {
			d.found = append(d.found, Difference{Old: d.side(gone)})
		}
	}
	for _, f := range others {
		for _, added := range itemsOrSelf(f) {
			d.found = append(d.found, Difference{New: d.side(added)})
		}
	}
}

// itemsOrSelf lets a list that only one file has count item by item.
func itemsOrSelf(f Field) []Field {
	if f.node.IsList() {
		return f.Children()
	}
	return []Field{f}
}

func (d *differ) compareLists(old, changed Field) {
	a, b := old.Children(), changed.Children()
	for i, j := range align.Pairs(d.fingerprints(a), d.fingerprints(b)) {
		switch {
		case j < 0:
			d.found = append(d.found, Difference{Old: d.side(a[i])})
		case i < 0:
			d.found = append(d.found, Difference{New: d.side(b[j])})
		default:
			d.compare(a[i], b[j])
		}
	}
}

// fingerprints returns, for each item, a hash of each of its main values.
func (d *differ) fingerprints(items []Field) [][]uint64 {
	all := make([][]uint64, len(items))
	for i, item := range items {
		d.eachValue(item, func(leaf Field) {
			all[i] = append(all[i], maphash.Bytes(d.seed, leaf.data()))
		})
	}
	return all
}

func (d *differ) eachValue(f Field, visit func(Field)) {
	if f.node.Bytes.Len() > 0 {
		visit(f)
		return
	}
	for _, child := range d.members(f) {
		d.eachValue(child, visit)
	}
}

func (d *differ) side(f Field) Side {
	const longest = 160
	side := Side{Path: f.Path(), Value: f.Value(), Bytes: f.Bytes()}
	if f.node.Bytes.Len() > 0 {
		return side
	}
	var values []string
	length := 0
	d.eachValue(f, func(leaf Field) {
		if length <= longest {
			values = append(values, leaf.Name()+": "+leaf.Value())
			if length += len(values[len(values)-1]); length > longest {
				values = append(values, "...")
			}
		}
	})
	side.Value = strings.Join(values, ", ")
	return side
}

// compareBytes reports the stretch between the first and the last byte that differ.
func (d *differ) compareBytes(path string, a, b Span) {
	old, changed := d.old.Bytes(), d.new.Bytes()
	start := a.Start
	for a.Start < a.End && b.Start < b.End && old[a.Start] == changed[b.Start] {
		a.Start, b.Start = a.Start+1, b.Start+1
	}
	for a.Start < a.End && b.Start < b.End && old[a.End-1] == changed[b.End-1] {
		a.End, b.End = a.End-1, b.End-1
	}
	show := func(data []byte, span Span) Side {
		value := "nothing"
		if span.Start < span.End {
			value = schema.Bytes(nil).Format(data[span.Start:span.End], 0)
		}
		return Side{path, fmt.Sprintf("%s at +%d", value, a.Start-start), span}
	}
	d.found = append(d.found, Difference{show(old, a), show(changed, b)})
}
