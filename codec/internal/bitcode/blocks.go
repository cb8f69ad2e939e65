package bitcode

import (
	"bytes"

	"example.com/dxplay/codec/internal/loc"
)

const (
	outermostWidth = 2 // of an abbreviation ID outside any block
	maxDepth       = 8 // LLVM's blocks nest three deep
)

// file reads up to the end of the first module. What follows is padding.
func (r *reader) file() (blocks []Block) {
	if !bytes.HasPrefix(r.data, []byte(Magic)) {
		r.failf("it does not start with 42 43 C0 DE")
		return nil
	}
	for r.pos = 8 * len(Magic); r.fault == nil; {
		if r.record.start = r.pos; r.pos == r.end || r.bits(outermostWidth) != enterBlock {
			r.failf("there is no module")
			break
		}
		if blocks = r.appendBlock(blocks, 0); len(blocks) > 0 && blocks[len(blocks)-1].ID == moduleBlock {
			break
		}
	}
	return blocks
}

// appendBlock reads a block from just after the ID that opens it. One that is
// damaged ends where the damage starts.
func (r *reader) appendBlock(blocks []Block, depth int) []Block {
	b := Block{Bytes: loc.Span{Start: r.record.start / 8}, ID: uint32(r.vbr(8))}
	width := r.vbr(4)
	r.align()
	end := 32*r.bits(32) + uint64(r.pos)
	r.keep(64)
	switch {
	case width == 0 || width > 32:
		r.failf("a block's abbreviation IDs have %d bits, but must have 1 to 32", width)
	case depth == maxDepth:
		r.failf("blocks nest more than %d deep", maxDepth)
	case b.ID == functionBlock && depth == 1:
		defer r.leaveFunction(len(r.values))
		r.enterFunction()
	}
	if r.fault != nil {
		return blocks
	}
	outerEnd := r.end
	b.Body, r.end = r.pos/8, int(min(end, uint64(outerEnd)))
	r.contents(&b, int(width), depth)
	if uint64(r.pos) != end {
		r.failf("a block ends after %d words, but its header says %d", (r.pos/8-b.Body)/4, (end/8-uint64(b.Body))/4)
	}
	if b.Bytes.End, r.end = r.pos/8, outerEnd; r.fault != nil {
		b.Bytes.End = max(r.fault.Offset, b.Body)
	}
	return append(blocks, b)
}

func (r *reader) contents(b *Block, width, depth int) {
	var shared, own []abbreviation
	if b.ID < uint32(len(r.shared)) {
		shared = r.shared[b.ID]
	}
	defined, handle := &own, r.handler(b.ID, depth)
	for r.fault == nil {
		r.record.start = r.pos
		layout := plain
		switch id := r.bits(width); {
		case id == endBlock:
			r.align()
			return
		case id == enterBlock:
			b.Blocks = r.appendBlock(b.Blocks, depth+1)
			continue
		case id == defineAbbreviation:
			*defined = append(*defined, r.readAbbreviation())
			continue
		case id == unabbreviated:
		case id-firstAbbreviation < uint64(len(shared)):
			layout = shared[id-firstAbbreviation]
		case id-firstAbbreviation < uint64(len(shared)+len(own)):
			layout = own[int(id)-firstAbbreviation-len(shared)]
		default:
			r.failf("a record uses abbreviation %d, which is not defined", id)
		}
		if r.readRecord(layout); r.fault != nil {
			return
		}
		b.Records++
		if b.ID == infoBlock && r.record.code == infoSetBlock {
			defined = r.sharedBy(r.record.at(0))
		}
		handle(&r.record)
	}
}

// sharedBy returns the abbreviations that every block of a kind starts with.
func (r *reader) sharedBy(block uint64) *[]abbreviation {
	if block < uint64(len(r.shared)) {
		return &r.shared[block]
	}
	return new([]abbreviation)
}
