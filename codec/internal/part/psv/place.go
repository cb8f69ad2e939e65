package psv

import (
	"bytes"
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// Place implements part.Body.
func (p *Info) Place(problems *problem.List) {
	if p.Version > Newest {
		problems.Errorf(&p.Version, "is %d, but the versions of PSV0 are 0 to %d", p.Version, Newest)
		return
	}
	reason := fmt.Sprintf("Version %d decides it", p.Version)
	size := infoSizes[p.Version]
	if p.Flags.Stated {
		size = sizeWithFlags
	}
	part.Overrule(problems, &p.InfoSize, int(size), reason)
	if p.resourceCount = uint32(len(p.Resources)); p.resourceCount > 0 {
		part.Overrule(problems, &p.resourceStride, int(resourceSize(p.Version)), reason)
	}
	if p.Version == 0 {
		return
	}
	p.elementStride = elementSize
	for i := range p.Signatures {
		s := &p.Signatures[i]
		if s.count = uint8(len(s.Elements)); len(s.Elements) > math.MaxUint8 {
			problems.Errorf(&s.Elements, "has %d items, but its count is a byte and holds at most 255", len(s.Elements))
			return
		}
	}
	for name := range p.names() {
		part.CheckString(problems, name)
	}
	p.placeVectors(problems)
	p.placeStrings()
	p.placeIndices()
	p.linAlg.place(problems)
	for _, table := range p.MaskTables() {
		// Under a stated Size, LLVM's reading holds: what is left out is empty.
		if *table.Words == nil && table.Length > 0 && !p.context.Size.Stated {
			*table.Words = make([]uint32, table.Length)
		}
		if len(*table.Words) != table.Length {
			problems.Breakf(MaskLengthRule, problem.Warning, table.Words, "has %s, but the stage and the vector counts call for %d; left out, it is filled with zeros",
				problem.Count(len(*table.Words), "word"), table.Length)
		}
	}
}

// HasPatchOrPrim reports whether the stage has a third signature.
func (p *Info) HasPatchOrPrim() bool {
	return p.Stage == part.Hull || p.Stage == part.Domain || p.Stage == part.Mesh
}

// Vectors returns the number of registers that a stream's elements reach.
func (s *Signature) Vectors(stream uint8) (vectors int) {
	for _, e := range s.Elements {
		if e.Allocated != 0 && e.Stream == stream {
			vectors = max(vectors, int(e.StartRow)+len(e.Indices))
		}
	}
	return vectors
}

func (p *Info) placeVectors(problems *problem.List) {
	vectors := func(side int, stream uint8, stated bool) int {
		n := p.Signatures[side].Vectors(stream)
		if n > math.MaxUint8 && !stated {
			problems.Errorf(&p.Signatures[side].Elements, "reaches %d registers, but their count is a byte and holds at most 255", n)
		}
		return n
	}
	p.InputVectors.Fill(vectors(Inputs, 0, p.InputVectors.Stated))
	if p.HasPatchOrPrim() {
		p.PatchOrPrimVectors.Fill(vectors(PatchOrPrim, 0, p.PatchOrPrimVectors.Stated))
	}
	outputs := &p.OutputVectors
	computed, stated := make([]uint32, streams), make([]uint32, streams)
	for stream := range computed {
		computed[stream] = uint32(vectors(Outputs, uint8(stream), outputs.Stated))
	}
	if copy(stated, outputs.Values); !outputs.Stated {
		stated = computed
	}
	*outputs = wire.AutoTable{Values: stated, Stated: !slices.Equal(stated, computed)}
}

func (p *Info) elements() iter.Seq[*Element] {
	return func(yield func(*Element) bool) {
		for side := range p.Signatures {
			for i := range p.Signatures[side].Elements {
				if !yield(&p.Signatures[side].Elements[i]) {
					return
				}
			}
		}
	}
}

// placeIndices points each element at the first place where its whole list
// occurs, appending the list if there is none.
func (p *Info) placeIndices() {
	p.indexData = slices.Clone(p.firstIndices)
	table := searchable(nil, p.indexData)
	for e := range p.elements() {
		position := len(p.indexData)
		if at := bytes.Index(table, searchable(nil, e.Indices)); at >= 0 {
			position = at / searchableSize
		} else {
			p.indexData, table = append(p.indexData, e.Indices...), searchable(table, e.Indices)
		}
		e.indicesPosition, e.rows = uint32(position), uint8(len(e.Indices))
	}
	p.indexCount = uint32(len(p.indexData))
}

const searchableSize = len(",00000000")

// searchable spells words so that bytes.Index, which is never quadratic, matches only whole ones.
func searchable(text []byte, words []uint32) []byte {
	for _, word := range words {
		text = fmt.Appendf(text, ",%08x", word)
	}
	return text
}

// Infer implements part.Inferrer. It takes the plainest keys that reproduce the tables.
func (p *Info) Infer() {
	if p.Version == 0 {
		return
	}
	indices := p.indexData
	if p.placeIndices(); !slices.Equal(p.indexData, indices) && len(indices) <= wire.Budget {
		p.firstIndices = indices
	}

	offsets := func() (all []uint32) {
		for _, offset := range p.names() {
			all = append(all, *offset)
		}
		return all
	}
	storedData, storedOffsets := p.stringData, offsets()
	reproduced := func() bool {
		p.placeStrings()
		return bytes.Equal(p.stringData, storedData) && slices.Equal(offsets(), storedOffsets)
	}
	if reproduced() {
		return
	}
	if p.stringOrder = listed; !reproduced() {
		text := strings.TrimPrefix(strings.TrimRight(string(storedData), "\x00"), "\x00")
		p.firstStrings = strings.SplitN(text, "\x00", wire.Budget)
	}
}
