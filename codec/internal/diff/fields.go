package diff

import (
	"bytes"
	"hash/maphash"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/align"
	"example.com/dxplay/codec/internal/document"
)

// members returns the children that count. Parts are compared on their own.
func (d *differ) members(f document.Field) []document.Field {
	parts := f.File.Image.Tree.Lookup(&f.File.Image.Parts)
	children := slices.DeleteFunc(f.Children(), func(child document.Field) bool {
		return child.Node == parts || child.Node.IsDerived() && !d.withDerived
	})
	if f.Node.Parent == parts && !d.withDerived && len(children) > 2 { // its name, and Content that has labels
		children = slices.DeleteFunc(children, func(child document.Field) bool { return child.Node.Key == "Content" })
	}
	return children
}

func (d *differ) compare(old, changed document.Field) {
	switch {
	case old.Node.Bytes.Len() > 0 || changed.Node.Bytes.Len() > 0:
		d.compareValues(old, changed)
	case old.Node.Children[0].Key == "":
		d.compareLists(old, changed)
	default:
		d.compareRecords(old, changed)
	}
}

func (d *differ) compareValues(old, changed document.Field) {
	if d.done[old.Node] {
		return
	}
	d.done[old.Node] = true
	d.old.mark(paired, old.Node.Bytes)
	d.new.mark(paired, changed.Node.Bytes)
	if changed.Node.Bytes.Start != old.Node.Bytes.Start+d.shift {
		d.moves++
	}
	switch {
	case old.Node.Mask != 0:
		if old.Value() != changed.Value() {
			d.reportChanged(old, changed)
		}
	case bytes.Equal(old.Data(), changed.Data()):
	case old.Node.IsBytes() || old.Value() == changed.Value(): // the shown value is cut short
		d.compareBytes(originOf(old), originOf(changed), old.Bytes(), changed.Bytes())
	default:
		d.reportChanged(old, changed)
	}
}

func (d *differ) compareRecords(old, changed document.Field) {
	others := d.members(changed)
	for _, f := range d.members(old) {
		if i := slices.IndexFunc(others, func(other document.Field) bool { return other.Node.Key == f.Node.Key }); i >= 0 {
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
func itemsOrSelf(f document.Field) []document.Field {
	if f.Node.IsList() {
		return f.Children()
	}
	return []document.Field{f}
}

func (d *differ) compareLists(old, changed document.Field) {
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
func (d *differ) fingerprints(items []document.Field) [][]uint64 {
	all := make([][]uint64, len(items))
	for i, item := range items {
		d.eachValue(item, func(leaf document.Field) {
			all[i] = append(all[i], maphash.Bytes(d.seed, leaf.Data()))
		})
	}
	return all
}

func (d *differ) eachValue(f document.Field, visit func(document.Field)) {
	if f.Node.Bytes.Len() > 0 {
		visit(f)
		return
	}
	for _, child := range d.members(f) {
		d.eachValue(child, visit)
	}
}

func (d *differ) side(f document.Field) Side {
	const longest = 160
	side := Side{Path: f.Path(), Value: f.Value(), Bytes: f.Bytes()}
	if f.Node.Bytes.Len() > 0 {
		return side
	}
	var values []string
	length := 0
	d.eachValue(f, func(leaf document.Field) {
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
