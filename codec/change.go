package codec

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// A Change alters whole parts of a container. The other parts keep their bytes.
type Change struct {
	Remove []int         // indices of [File.Parts]
	Set    []Replacement // each takes the place of the first part of its name, or is added

	// Digest is a word that Header.Hash takes. If it is "", a digest that was
	// correct is computed again, and any other stays.
	Digest string

	repack bool // lay the parts out afresh even if none changes, and keep no Patches
	tail   tailFate
}

func (c Change) altersParts() bool { return len(c.Remove)+len(c.Set) > 0 || c.repack }

func (c Change) keeps(index int, p Part) bool {
	return !slices.Contains(c.Remove, index) && !slices.ContainsFunc(c.Set, func(r Replacement) bool { return r.Name == p.Name })
}

// StripDebug returns the change that removes every part marked Debug, and
// whatever the file has outside its parts if [File.HasStrayData]. Containers
// that are joined to its end are kept, and stripped too.
func (f *File) StripDebug() Change {
	change := Change{repack: f.hidesData(), tail: stripTail}
	for i, part := range f.Parts() {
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

func (f *File) plan(change Change) (planned []plannedPart, _ error) {
	if _, ok := container.DigestModes.ValueOf(change.Digest); !ok && change.Digest != "" {
		return nil, fmt.Errorf("the digest %s is not one of auto, debug, zero, bypass and preview-bypass", problem.Quote(change.Digest))
	}
	removed := map[int]bool{}
	for _, i := range change.Remove {
		removed[i] = true
	}
	for i, part := range f.Parts() {
		if !removed[i] {
			planned = append(planned, plannedPart{RawPart: container.RawPart{Name: part.Name, Data: part.Data}, was: i})
		}
	}
	for _, r := range change.Set {
		data, err := f.replacementData(r)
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

// Change returns the bytes of the changed container. If any part changes, all
// are laid out afresh, so bytes between them are dropped, as [File.Caveats]
// says. What follows the end of the container is kept.
func (f *File) Change(change Change) ([]byte, error) {
	planned, err := f.plan(change)
	if err != nil {
		return nil, err
	}
	return f.assemble(change, planned)
}

func (f *File) assemble(change Change, planned []plannedPart) ([]byte, error) {
	mode := cmp.Or(change.Digest, f.image.DigestMode())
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
	tail, _ := f.tail(change.tail)
	return container.Assemble(f.image.Header, mode, parts, tail...)
}
