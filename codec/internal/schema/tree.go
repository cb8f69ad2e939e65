package schema

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Tree is the fields of one model, found by the addresses of their values.
type Tree struct {
	Root      *Field
	byAddress map[any]*Field
}

type mode int

const (
	outlining mode = iota
	binding
	surveying
)

func grow(v *Visitor, root Value, node *yamlio.Node) *Tree {
	v.tree = &Tree{Root: &Field{Value: root, Node: node}, byAddress: map[any]*Field{}}
	v.visit(v.tree.Root)
	return v.tree
}

// Bind fills a model from a node, giving defaults to what the text leaves out.
func Bind(root Value, node *yamlio.Node, problems *problem.List) *Tree {
	return grow(&Visitor{mode: binding, problems: problems}, root, node)
}

// Outline lists the fields of a model as it stands.
func Outline(root Value) *Tree { return grow(&Visitor{mode: outlining}, root, nil) }

// Survey lists every field that a model could have: it takes each branch, and
// gives each list one item. The reference page is made from it.
func Survey(root Value) *Tree { return grow(&Visitor{mode: surveying}, root, nil) }

// Graft outlines a further value under parent, in place of any of the same key.
func (t *Tree) Graft(parent *Field, key string, value Value, doc string) *Field {
	for _, child := range parent.Children {
		if child.Key == key {
			child.Value, child.Children, child.Traits = value, nil, child.Traits|Hidden
			(&Visitor{mode: outlining, tree: t}).visit(child)
			return child
		}
	}
	child := parent.Add(Field{Key: key, Value: value, Doc: doc, Traits: Hidden})
	(&Visitor{mode: outlining, tree: t}).visit(child)
	return child
}

// Lookup returns the field of an address, or nil. A *Field stands for itself.
func (t *Tree) Lookup(address any) *Field {
	switch address := address.(type) {
	case nil: // a nil key can crash Go's WebAssembly runtime
		return nil
	case *Field:
		return address
	default:
		return t.byAddress[address]
	}
}

// Find returns the field at a path, or nil.
func (t *Tree) Find(path string) *Field {
	return t.follow(path, func(key string, _ []string) string { return key })
}

// ClosestPath returns the path of a field with bytes that a misspelt path may mean, or "".
func (t *Tree) ClosestPath(path string) string {
	f := t.follow(path, Closest)
	if f != nil && f.Parent != nil && f.Parent.Bytes.Len() > 0 { // a flag's key
		f = f.Parent
	}
	if f == nil || f.Bytes.Len() == 0 {
		return ""
	}
	return f.Path()
}

// follow descends by the steps of a path, letting choose pick each key.
func (t *Tree) follow(path string, choose func(key string, keys []string) string) *Field {
	f := t.Root
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' || r == '[' }) {
		if digits, isItem := strings.CutSuffix(step, "]"); isItem {
			index, err := strconv.Atoi(digits)
			if err != nil || index < 0 || index >= len(f.Children) || f.Children[index].Key != "" {
				return nil
			}
			f = f.Children[index]
			continue
		}
		if len(f.Children) > 0 && f.Children[0].Key == "" {
			return nil
		}
		members := append(slices.Clone(f.Children), f.Keys()...)
		keys := make([]string, len(members))
		for i, member := range members {
			keys[i] = member.Key
		}
		i := slices.Index(keys, choose(step, keys))
		if i < 0 {
			return nil
		}
		f = members[i]
	}
	return f
}

// Attach gives fields the bytes that were claimed for their values, and
// returns the claims that no field describes.
func (t *Tree) Attach(claims []wire.Claim) (orphans []wire.Claim) {
	for _, claim := range claims {
		f := t.Lookup(claim.Address)
		if f == nil {
			orphans = append(orphans, claim)
			continue
		}
		if claim.IsItem {
			f = f.AddItem(Stored(32))
		}
		f.Bytes, f.Mask = claim.Bytes, claim.Mask
	}
	return orphans
}
