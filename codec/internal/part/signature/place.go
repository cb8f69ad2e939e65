package signature

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// Place implements part.Body.
func (s *Signature) Place(problems *problem.List) {
	s.count, s.recordsOffset = uint32(len(s.Parameters)), headerSize
	s.placeNames(problems)
	s.order = s.storedOrder()
	s.padding = nil
	if s.aligned != 0 {
		s.padding = s.context.Padding(s.namesStart()+len(s.nameData), s.filler)
	}
}

func (s *Signature) namesStart() int { return headerSize + s.form.size*len(s.Parameters) }

func (s *Signature) placeNames(problems *problem.List) {
	s.nameData = nil
	copies := map[string][]uint32{}
	store := func(name string) {
		copies[name] = append(copies[name], uint32(s.namesStart()+len(s.nameData)))
		s.nameData = append(append(s.nameData, name...), 0)
	}
	for _, name := range s.names {
		store(name)
	}
	for i := range s.Parameters {
		p := &s.Parameters[i]
		part.CheckString(problems, &p.Name)
		// A copy that does not exist yet is the next one, so renaming just works.
		which := int(min(p.nameCopy, uint32(len(copies[p.Name]))))
		if which == len(copies[p.Name]) {
			store(p.Name)
		}
		p.nameOffset = copies[p.Name][which]
	}
}

func (s *Signature) storedOrder() []int {
	indices := make([]int, len(s.Parameters))
	for i := range indices {
		indices[i] = i
	}
	if s.recordOrder == listed {
		return indices
	}
	order.Stable(indices, func(i, j int) int {
		a, b := &s.Parameters[i], &s.Parameters[j]
		if s.form.hasStream && a.Stream != b.Stream {
			return cmp.Compare(a.Stream, b.Stream)
		}
		return cmp.Or(cmp.Compare(a.Register, b.Register), cmp.Compare(a.nameOffset, b.nameOffset))
	})
	return indices
}

// namesLength returns how much of the rest of the part is names and not padding.
func (s *Signature) namesLength(w *wire.Walker) int {
	rest := w.Peek()
	length := 0
	if last := bytes.LastIndexByte(rest, 0); last >= 0 {
		if text := bytes.TrimRight(rest[:last], "\x00"); len(text) > 0 {
			length = len(text) + 1
		}
	}
	for i := range s.Parameters { // an empty name can come last
		p := &s.Parameters[i]
		length = max(length, int(p.nameOffset)+len(p.Name)+1-w.Pos())
	}
	return length
}

// Infer implements part.Inferrer.
func (s *Signature) Infer() {
	stored := s.nameData
	s.aligned, s.filler = 1, s.form.filler
	if (s.namesStart()+len(stored)+len(s.padding))%4 != 0 {
		s.aligned = 0
	} else if (s.namesStart()+len(stored))%4 != 0 {
		s.filler = s.padding[0]
	}
	if !slices.IsSorted(s.storedOrder()) {
		s.recordOrder = listed
	}
	var names []string
	copyAt, seen := map[uint32]uint32{}, map[string]uint32{}
	offset := uint32(s.namesStart())
	for name := range strings.SplitAfterSeq(string(stored), "\x00") {
		if name == "" || len(names) > wire.Budget {
			break
		}
		copyAt[offset] = seen[name]
		seen[name]++
		offset += uint32(len(name))
		names = append(names, name[:len(name)-1])
	}
	for i := range s.Parameters {
		s.Parameters[i].nameCopy = copyAt[s.Parameters[i].nameOffset]
	}
	if s.placeNames(&problem.List{}); !bytes.Equal(s.nameData, stored) {
		s.names = names
	}
}
