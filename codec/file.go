package codec

import (
	"cmp"
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
)

// A File is a container's bytes and the fields that they make up.
type File struct {
	image  *container.Image // as built or read
	reread *container.Image // as a reader sees it; nil until needed
	source *Document        // nil if it was read
}

// Bytes returns the container. The caller must not change it.
func (f *File) Bytes() []byte { return f.image.Data }

// Check returns what a runtime, validator or reader would object to, in the
// order of the bytes, except that a file that is cut short is told so first. It
// does not judge the program itself.
func (f *File) Check() []Diagnostic {
	var problems problem.List
	return diagnoseBytes(f.check(&problems), &problems)
}

// Profile returns the target that the file was compiled for, such as "ps_6_0"
// or "rootsig_1_1", or "" if it does not say.
func (f *File) Profile() string {
	if f.reread == nil {
		return ""
	}
	return f.reread.Profile()
}

// Digest returns the state of the header's checksum: "correct",
// "correct (debug)", "zero", "bypass", "preview-bypass" or "stale".
func (f *File) Digest() string {
	switch mode := f.image.DigestMode(); mode {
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

// Root returns the top of the tree of fields. Its path is "".
func (f *File) Root() Field {
	f.image.Map()
	return Field{f.image.Tree.Root, f}
}

// Fields returns the fields that have bytes of their own, by offset. They cover
// every byte, and may overlap.
func (f *File) Fields() []Field {
	leaves := f.image.Map()
	fields := make([]Field, len(leaves))
	for i, leaf := range leaves {
		fields[i] = Field{leaf, f}
	}
	return fields
}

// Owners returns, for each byte of a span that the file has, the one field that
// it most belongs to: the last patch that wrote it, or else the smallest.
func (f *File) Owners(bytes Span) []Field {
	start, end := max(bytes.Start, 0), min(bytes.End, len(f.Bytes()))
	owners := make([]Field, 0, max(end-start, 0))
	for offset := start; offset < end; {
		leaf, until := f.image.Owner(offset)
		for ; offset < min(until, end); offset++ {
			owners = append(owners, Field{leaf, f})
		}
	}
	return owners
}

// Find returns the field at a path, if the file has bytes for it.
func (f *File) Find(path string) (Field, bool) {
	f.image.Map()
	node := f.image.Tree.Find(path)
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
	if f.reread == nil {
		var err error
		if f.reread, err = f.image.Reread(); err != nil {
			rules.NotAContainer(problems)
			return f.image
		}
	}
	rules.Check(f.reread, problems)
	return f.reread
}

// asRead returns the file as a reader sees it, or as it was built if no reader would take it.
func (f *File) asRead() *container.Image { return cmp.Or(f.reread, f.image) }
