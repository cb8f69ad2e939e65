package codec

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
)

// A Change alters whole parts of a container. The other parts keep their bytes.
type Change struct {
	Remove []int         // indices of [File.Parts]
	Set    []Replacement // each takes the place of the first part of its name, or is added

	// Digest is a word that Header.Hash takes. If it is "", a digest that was
	// correct is computed again, and any other stays.
	Digest string

	repack bool // lay the parts out afresh even if none changes
}

func (c Change) altersParts() bool { return len(c.Remove)+len(c.Set) > 0 || c.repack }

// StripDebug returns the change that removes every part marked Debug, and
// whatever the file has outside its parts if [File.HasStrayData].
func (f *File) StripDebug() Change {
	change := Change{repack: f.HasStrayData()}
	for i, part := range f.Parts() {
		if part.Debug {
			change.Remove = append(change.Remove, i)
		}
	}
	return change
}

// HasStrayData reports whether more than padding lies outside every part. A
// damaged part table leaves whole parts there, so it may be debug data.
func (f *File) HasStrayData() bool {
	const harmless = 64
	parts := f.Parts()
	order.Stable(parts, func(a, b Part) int { return a.Bytes.Start - b.Bytes.Start })
	stray, end := 0, container.HeaderSize+4*len(parts)
	for _, p := range append(parts, Part{Bytes: Span{Start: len(f.Bytes())}}) {
		if between := f.Bytes()[min(end, p.Bytes.Start):p.Bytes.Start]; len(between) > 0 {
			stray += len(between) - bytes.Count(between, []byte{0})
		}
		end = max(end, p.Bytes.End)
	}
	return stray > harmless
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
// are laid out afresh, so bytes outside every part are dropped.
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
	return container.Assemble(f.image.Header, mode, parts)
}
