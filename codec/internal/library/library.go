// Package library reads a DXIL library as a state object would: its functions,
// its subobjects, and which of those apply to which.
package library

import (
	"cmp"
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// LocalFlag marks a root signature as a local one.
const LocalFlag = 0x80

// A Library is what an RDAT part says. Its records' Bytes count from the start of the file.
type Library struct {
	Part       *container.Part
	Fields     *schema.Field // in no tree, but with their paths; their Bytes count from the start of the part
	Resources  []*rdat.Resource
	Functions  []*Function
	Subobjects []*Subobject

	functions     map[string][]*Function // by either name; overloads share one
	subobjects    map[string]*Subobject
	allFunctions  map[string][]*Function // of the libraries that are linked; the first to have a name keeps it
	allSubobjects map[string]*Subobject

	named    map[slot]Choice
	declared choices // defaults by an association with no exports
	implied  choices // defaults by being in no association
}

// A Function is an export with the resources that it uses.
type Function struct {
	rdat.Export
	Uses    []*rdat.Resource
	Library *Library
}

// A Subobject is a piece of a state object.
type Subobject struct {
	rdat.Piece
	Root *rootsig.RootSignature // nil unless it is one that can be read
	Tree *schema.Tree           // of Root

	library    *Library
	definition string // all that it sets
}

// Read returns the library in an image, or nil, and whether all of it could be read.
func Read(im *container.Image) (l *Library, whole bool) {
	p := im.Find("RDAT")
	if p == nil {
		return nil, false
	}
	_, whole = im.Says(p)
	fields := &schema.Field{Parent: im.Tree.Lookup(p), Key: p.Row().Labels.Key}
	contents := rdat.ReadContents(label.NewReader(p.Data, &wire.Ledger{}, fields), psv.ResourceKinds)
	l = &Library{Part: p, Fields: fields, functions: map[string][]*Function{}, subobjects: map[string]*Subobject{}}
	rows := map[int]*rdat.Resource{}
	for _, r := range contents.Resources {
		r.Bytes = r.Bytes.Shift(p.DataOffset())
		l.Resources, rows[r.Row] = append(l.Resources, &r), &r
	}
	for _, export := range contents.Functions {
		f := &Function{Export: export, Library: l}
		f.Bytes = f.Bytes.Shift(p.DataOffset())
		for _, row := range f.Resources {
			if r := rows[row]; r != nil {
				f.Uses = append(f.Uses, r)
			}
		}
		l.Functions, l.functions[f.Name] = append(l.Functions, f), append(l.functions[f.Name], f)
		if f.MangledName != f.Name {
			l.functions[f.MangledName] = append(l.functions[f.MangledName], f)
		}
	}
	var ledger wire.Ledger
	for _, piece := range contents.Pieces {
		s := &Subobject{Piece: piece, library: l}
		s.Bytes = s.Bytes.Shift(p.DataOffset())
		if s.Kind == rdat.GlobalRoot || s.Kind == rdat.LocalRoot {
			whole = s.readRoot(p, &ledger) && whole
		} else {
			s.definition = fmt.Sprint(s.MaxPayloadSize, s.MaxAttributeSize, s.MaxRecursionDepth, s.Flags)
		}
		l.Subobjects, l.subobjects[s.Name] = append(l.Subobjects, s), s
	}
	Link(l)
	return l, whole
}

func (s *Subobject) readRoot(p *container.Part, ledger *wire.Ledger) bool {
	root, at := &rootsig.RootSignature{}, s.RootSignature
	ledger.Claims = nil
	if wire.Read(p.Data[at.Start:at.End], p.DataOffset()+at.Start, ledger, root.Layout) != nil {
		return false
	}
	s.Root, s.Tree = root, schema.Outline(root.Describe())
	s.definition = string(p.Data[at.Start:at.End])
	s.Tree.Attach(ledger.Claims)
	return true
}

// FunctionsNamed returns the functions that have a name, mangled or not. The library's own come before those linked with it.
func (l *Library) FunctionsNamed(name string) []*Function {
	if own := l.functions[name]; own != nil {
		return own
	}
	return l.allFunctions[name]
}

// SubobjectNamed is FunctionsNamed for a subobject. It returns nil if there is none.
func (l *Library) SubobjectNamed(name string) *Subobject {
	return cmp.Or(l.subobjects[name], l.allSubobjects[name])
}

// Retell makes the problems of a subobject's root signature problems of the library's part.
func (l *Library) Retell(s *Subobject, found, problems *problem.List) {
	for _, p := range found.Items {
		path, bytes := "data", s.Bytes
		if f := s.Tree.Lookup(p.Subject); f != nil {
			path, bytes = f.Path(), cmp.Or(f.Extent(), bytes)
		}
		retold := problems.Breakf(p.Rule, p.Level, l.Part, "has the root signature %s, whose %s %s", problem.Quote(s.Name), path, p.Message)
		retold.Bytes, retold.Omitted = bytes, p.Omitted
	}
}
