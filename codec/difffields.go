package codec

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/align"
)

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
	case old.node.Bytes.Len() > 0 || changed.node.Bytes.Len() > 0:
		d.compareValues(old, changed)
	case old.node.Children[0].Key == "":
		d.compareLists(old, changed)
	default:
		d.compareRecords(old, changed)
	}
}

func (d *differ) compareValues(old, changed Field) {
	if d.done[old.node] {
		return
	}
	d.done[old.node] = true
	d.old.mark(paired, Span(old.node.Bytes))
	d.new.mark(paired, Span(changed.node.Bytes))
	if changed.node.Bytes.Start != old.node.Bytes.Start+d.shift {
		d.moves++
	}
	switch {
	case old.node.Mask != 0:
		if old.Value() != changed.Value() {
			d.reportChanged(old, changed)
		}
	case bytes.Equal(old.data(), changed.data()):
	case old.Type() == "bytes" || old.Value() == changed.Value(): // the shown value is cut short
		d.compareBytes(originOf(old), originOf(changed), old.Bytes(), changed.Bytes())
	default:
		d.reportChanged(old, changed)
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
			d.reportRemoved(gone)
		}
	}
	for _, f := range others {
		for _, added := range itemsOrSelf(f) {
			d.reportAdded(added)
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
			d.reportRemoved(a[i])
		case i < 0:
			d.reportAdded(b[j])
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
