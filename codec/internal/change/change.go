// Package change removes, replaces and adds whole parts, in a file or in its
// text, and knows which data must go when debug information is stripped.
package change

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
)

// A Change alters whole parts of a container. The other parts keep their bytes.
type Change struct {
	Remove []int         // indices of [document.File.Parts]
	Set    []Replacement // each takes the place of the first part of its name, or is added

	// Digest is a word that Header.Hash takes. If it is "", a digest that was
	// correct is computed again, and any other stays.
	Digest string

	Repack bool // lay the parts out afresh even if none changes, and keep no Patches
	Tail   TailFate
}

func (c Change) altersParts() bool { return len(c.Remove)+len(c.Set) > 0 || c.Repack }

func (c Change) keeps(index int, p document.Part) bool {
	return !slices.Contains(c.Remove, index) && !slices.ContainsFunc(c.Set, func(r Replacement) bool { return r.Name == p.Name })
}

// StripDebug returns the change that removes every part marked Debug, and
// whatever the file has outside its parts if [HasStrayData].
func StripDebug(f *document.File) Change {
	change := Change{Repack: HidesData(f), Tail: stripTail}
	for i, part := range f.RawParts() {
		if part.Debug {
			change.Remove = append(change.Remove, i)
		}
	}
	return change
}

// A plannedPart is a part of the changed container.
type plannedPart struct {
	container.RawPart
	was     int // its index before; -1 if it is new
	changed bool
}

func plan(f *document.File, change Change) (planned []plannedPart, _ error) {
	if _, ok := container.DigestModes.ValueOf(change.Digest); !ok && change.Digest != "" {
		return nil, fmt.Errorf("the digest %s is not one of auto, debug, zero, bypass and preview-bypass", problem.Quote(change.Digest))
	}
	removed := map[int]bool{}
	for _, i := range change.Remove {
		removed[i] = true
	}
	for i, part := range f.RawParts() {
		if !removed[i] {
			planned = append(planned, plannedPart{RawPart: container.RawPart{Name: part.Name, Data: part.Data}, was: i})
		}
	}
	for _, r := range change.Set {
		data, err := replacementData(f, r)
		if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(planned, func(p plannedPart) bool { return strings.TrimRight(p.Name, "\x00") == r.Name })
		if i < 0 {
			if i = len(planned); i > 0 && planned[i-1].Name == "PRIV" { // compilers keep it last
				i--
			}
			planned = slices.Insert(planned, i, plannedPart{was: -1})
		}
		planned[i].RawPart, planned[i].changed = container.RawPart{Name: r.Name, Data: data}, true
	}
	return planned, nil
}

// Apply returns the bytes of the changed container.
func Apply(f *document.File, change Change) ([]byte, error) {
	planned, err := plan(f, change)
	if err != nil {
		return nil, err
	}
	return assemble(f, change, planned)
}

func assemble(f *document.File, change Change, planned []plannedPart) ([]byte, error) {
	mode := cmp.Or(change.Digest, f.Image.DigestMode())
	if !change.altersParts() {
		return container.Seal(slices.Clone(f.Bytes()), mode), nil
	}
	if len(f.Bytes()) < container.HeaderSize || container.TableLength(f.Bytes()) > container.MaxParts {
		return nil, errors.New("the parts cannot be changed, since the header is cut short or lists more than 20,000")
	}
	parts := make([]container.RawPart, len(planned))
	for i, p := range planned {
		parts[i] = p.RawPart
	}
	tail, _ := tailOf(f, change.Tail)
	return container.Assemble(f.Image.Header, mode, parts, tail...)
}
