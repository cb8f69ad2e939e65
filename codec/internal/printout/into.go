package printout

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/problem"
)

// A swap is an old program, and what takes its place.
type swap struct {
	old  *container.Part
	with change.Replacement
}

// copyOutdated is the rule that notes when ILDB or STAT no longer match the program.
const copyOutdated = "copy-outdated"

// Into returns a container with its program replaced by a listing's. Diagnostics about its other parts have no line.
func Into(f *document.File, text string) (*document.File, []document.Diagnostic) {
	im := f.AsRead()
	own, _, err := findProgram(im, "")
	if err != nil {
		return nil, document.Refusal(err)
	}
	h := newHost(im)
	a := readProgram(text, own)
	if a.find(im, "") == nil {
		return nil, document.Refusal(fmt.Errorf("the container's program is %s, so one of %s cannot replace it", own.name, a.name))
	}
	if s, ok := a.content.(*dxcShader); ok && s.isEmpty() {
		a.problems.Errorf(nil, "the listing has no function and no metadata, so it is empty or cut short")
	}
	if a.problems.Errors() > 0 {
		return nil, a.diagnose(nil)
	}
	s := a.swap(h, &a.problems)
	replacement := a.replace(f, s)
	file, err := open(change.Apply(f, replacement))
	if err != nil {
		return a.refuse(err)
	}
	var placed []document.Diagnostic
	others := change.Caveats(f, replacement)
	for _, d := range a.check(file) {
		switch {
		case d.Rule == copyOutdated && s.old.Name == "ILDB": // which swap has said
		case a.placeInProgram(&d, file):
			placed = append(placed, d)
		case d.Level >= problem.Warning || d.Rule == copyOutdated:
			others = append(others, d)
		}
	}
	return file, append(a.diagnose(placed), others...)
}

// replace returns the change that makes a swap, and keeps a HASH of the old program right.
func (a *assembly) replace(f *document.File, s swap) change.Change {
	c := change.Change{Set: []change.Replacement{s.with}}
	if s.with.Name != s.old.Name {
		c.Remove = []int{slices.IndexFunc(f.RawParts(), func(p document.Part) bool { return p.Name == s.old.Name })}
	}
	if hash, ok := container.BodyOf[*shaderhash.Hash](f.AsRead().Container, "HASH"); ok {
		if before, after := md5.Sum(a.codeOf(s.old)), md5.Sum(a.source().Code()); bytes.Equal(hash.Digest, before[:]) {
			c.Set = append(c.Set, wholePart("HASH", bytes.Replace(f.AsRead().Find("HASH").Data, before[:], after[:], 1)))
		}
	}
	return c
}

// wholePart has the data in a container, so that it is not taken for anything else.
func wholePart(name string, data []byte) change.Replacement {
	return change.Replacement{Name: name, Data: document.Part{Name: name, Data: data}.Container()}
}
