package derive

import (
	"fmt"
	"math"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// A Fault is metadata that does not have the shape that DXIL gives it.
type Fault struct { //nolint:errname // named like the faults of wire and listing
	Message string
	Text    loc.Span // of the node, if the module was parsed from a text
}

func (f *Fault) Error() string { return f.Message }

// A reader keeps the first fault and goes on with zeros, so that callers check once.
type reader struct {
	module *ir.Module
	fault  *Fault
}

// A node is a tuple, or null, with the way that led to it.
type node struct {
	reader *reader
	md     *ir.Metadata
	path   string
}

func (r *reader) named(name string) node {
	n := node{reader: r, path: "!" + name}
	if nodes := r.module.NamedMetadata(name); len(nodes) > 0 {
		n.md = nodes[0]
	}
	return n
}

func (n node) present() bool { return n.md != nil }

func (n node) len() int {
	if n.md == nil {
		return 0
	}
	return len(n.md.Operands)
}

func (n node) failf(format string, args ...any) {
	if n.reader.fault != nil {
		return
	}
	n.reader.fault = &Fault{Message: n.path + " " + fmt.Sprintf(format, args...)}
	if n.md != nil {
		n.reader.fault.Text = n.md.Text
	}
}

func (n node) operand(i int, what string) *ir.Metadata {
	if i >= n.len() {
		n.failf("lacks operand %d, its %s", i, what)
		return nil
	}
	return n.md.Operands[i]
}

// child returns an operand that is a tuple or null. Those of null are null.
func (n node) child(i int, what string) node {
	child := node{reader: n.reader, path: n.path + " > " + what}
	if !n.present() {
		return child
	}
	if md := n.operand(i, what); md == nil || md.Kind == ir.MDTuple {
		child.md = md
	} else {
		n.failf("needs a node as operand %d, its %s", i, what)
	}
	return child
}

// items returns the tuples of a list.
func (n node) items(limit int) []node {
	if n.len() > limit {
		n.failf("has %d items, but at most %d fit", n.len(), limit)
		return nil
	}
	items := make([]node, n.len())
	for i := range items {
		if items[i] = n.child(i, fmt.Sprint("item ", i)); !items[i].present() {
			n.failf("needs a node as item %d", i)
		}
	}
	return items
}

func (n node) wide(i int, what string, limit uint64) uint64 {
	if md := n.operand(i, what); md != nil && md.Kind == ir.MDValue {
		if value, ok := md.Value.Uint(); ok && value <= limit {
			return value
		}
	}
	n.failf("needs an integer from 0 to %d as operand %d, its %s", limit, i, what)
	return 0
}

func (n node) number(i int, what string, limit uint32) uint32 {
	return uint32(n.wide(i, what, uint64(limit)))
}

func (n node) word(i int, what string) uint32 { return n.number(i, what, math.MaxUint32) }

func (n node) text(i int, what string) string {
	if md := n.operand(i, what); md != nil && md.Kind == ir.MDString {
		return md.String
	}
	n.failf("needs a string as operand %d, its %s", i, what)
	return ""
}

// maxPairs bounds the search of a list of tags and values, which any number of nodes may share.
const maxPairs = 64

// tagged finds the operand that follows a tag, in a list of tags and values.
func (n node) tagged(tag uint32) (at int, ok bool) {
	if n.len()%2 != 0 || n.len() > 2*maxPairs {
		n.failf("has %d operands, but needs pairs of a tag and a value, at most %d", n.len(), maxPairs)
		return 0, false
	}
	for i := 0; i < n.len(); i += 2 {
		if n.word(i, "tag") == tag {
			at, ok = i+1, true
		}
	}
	return at, ok
}

// option returns the number that follows a tag, or 0.
func (n node) option(tag uint32, what string, limit uint32) uint32 {
	if at, ok := n.tagged(tag); ok {
		return n.number(at, what, limit)
	}
	return 0
}

// section returns the tuple that follows a tag, or null.
func (n node) section(tag uint32, what string) node {
	if at, ok := n.tagged(tag); ok {
		return n.child(at, what)
	}
	return node{reader: n.reader, path: n.path + " > " + what}
}
