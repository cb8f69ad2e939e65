package document

import (
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/shader"
)

// A File is a container's bytes and the fields that they make up.
type File struct {
	Image  *container.Image // as built or read
	reread *container.Image // as a reader sees it; nil until needed
	Source *Document        // nil if it was read
}

// Bytes returns the container.
func (f *File) Bytes() []byte { return f.Image.Data }

// Check returns what a runtime, validator or reader would object to, in the
// order of the bytes, except that a file that is cut short is told so first.
func (f *File) Check() []Diagnostic {
	var problems problem.List
	return DiagnoseBytes(f.check(&problems), &problems)
}

// Profile returns the target that the file was compiled for, such as "ps_6_0"
// or "rootsig_1_1", or "" if it does not say.
func (f *File) Profile() string {
	if !f.isReadable() {
		return ""
	}
	return shader.Of(f.reread).Profile()
}

// Digest returns the state of the header's checksum: "correct",
// "correct (debug)", "zero", "bypass", "preview-bypass" or "stale".
func (f *File) Digest() string {
	switch mode := f.Image.DigestMode(); mode {
	case container.DigestAuto:
		return "correct"
	case container.DigestDebug:
		return fmt.Sprintf("correct (%s)", mode)
	case "":
		return "stale"
	default:
		return mode
	}
}

// Root returns the top of the tree of fields.
func (f *File) Root() Field {
	f.Image.Map()
	return Field{f.Image.Tree.Root, f}
}

// Fields returns the fields that have bytes of their own, by offset.
func (f *File) Fields() []Field {
	leaves := f.Image.Map()
	fields := make([]Field, len(leaves))
	for i, leaf := range leaves {
		fields[i] = Field{leaf, f}
	}
	return fields
}

// Owners returns, for each byte of a span that the file has, the one field that
// it most belongs to: the last patch that wrote it, or else the smallest.
func (f *File) Owners(bytes loc.Span) []Field {
	start, end := max(bytes.Start, 0), min(bytes.End, len(f.Bytes()))
	owners := make([]Field, 0, max(end-start, 0))
	for offset := start; offset < end; {
		leaf, until := f.Image.Owner(offset)
		for ; offset < min(until, end); offset++ {
			owners = append(owners, Field{leaf, f})
		}
	}
	return owners
}

// Find returns the field at a path, if the file has bytes for it.
func (f *File) Find(path string) (Field, bool) {
	f.Image.Map()
	node := f.Image.Tree.Find(path)
	if node != nil && node.FirstLeaf() == nil && node.Parent != nil && node.Parent.Bytes.Len() > 0 {
		node = node.Parent // from a flag's key to its word
	}
	if node == nil || node.Parent == nil || node.FirstLeaf() == nil {
		return Field{}, false
	}
	return Field{node, f}, true
}

// check applies the rules to the file as a reader would see it, and returns that view.
func (f *File) check(problems *problem.List) *container.Image {
	if !f.isReadable() {
		rules.NotAContainer(problems)
		return f.Image
	}
	rules.Check(f.reread, problems)
	return f.reread
}

// AsRead returns the file as a reader sees it, or as it was built if no reader would take it.
func (f *File) AsRead() *container.Image {
	if f.isReadable() {
		return f.reread
	}
	return f.Image
}

// isReadable reads the bytes afresh, if that has not been done.
func (f *File) isReadable() bool {
	if f.reread == nil {
		f.reread, _ = f.Image.Reread() // a patch may have spoilt the magic
	}
	return f.reread != nil
}

// DigestPath is the path of the header's checksum.
const DigestPath = "Header.Hash"
