package outline

import (
	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/loc"
)

// Operands that are kept of one record. The rest are passed over.
const (
	callOperands = 6 // reach a call's first argument
	mostOperands = 1024
)

// file reads up to the end of the first module. What follows is padding.
func (r *reader) file() (blocks []Block) {
	for len(blocks) == 0 || blocks[len(blocks)-1].ID != bc.ModuleBlock {
		if r.Next() != bitstream.Enter {
			r.Failf("there is no module")
			break
		}
		blocks = r.appendBlock(blocks, 0)
	}
	r.nameBodies(blocks)
	return blocks
}

// appendBlock reads the block that was just entered. One that is damaged ends where the damage starts.
func (r *reader) appendBlock(blocks []Block, depth int) []Block {
	b := Block{ID: r.Block, Bytes: loc.Span{Start: r.Bits.Start / 8}, Body: r.Bits.End / 8}
	if r.charge(64); b.ID == bc.FunctionBlock && depth == 1 && r.Fault() == nil {
		defer r.leaveFunction(len(r.values))
		r.enterFunction()
	}
	if r.Fault() != nil {
		return blocks
	}
	handle, operands := r.handler(b.ID, depth)
	for {
		r.Keep = operands
		switch r.Next() {
		case bitstream.Record:
			if b.Records++; handle != nil {
				handle(r)
			}
		case bitstream.Enter:
			b.Blocks = r.appendBlock(b.Blocks, depth+1)
		case bitstream.Define:
		case bitstream.End:
			b.Bytes.End = r.Bits.End / 8
			return append(blocks, b)
		case bitstream.Done:
			b.Bytes.End = max(r.Fault().Offset, b.Body)
			return append(blocks, b)
		}
	}
}

// handler returns what takes in the records of a block, if anything does, and how many of their operands it needs.
func (r *reader) handler(block uint32, depth int) (handle func(*reader), operands int) {
	switch {
	case block == bc.ModuleBlock && depth == 0:
		return (*reader).global, 3
	case block == bc.SymbolsBlock && depth == 1:
		return (*reader).symbol, mostOperands
	case r.skims:
	case block == bc.ConstantsBlock:
		return (*reader).constant, 1
	case depth != 1: // a function's own names and metadata are of no interest
	case block == bc.TypesBlock:
		return (*reader).defineType, 2
	case block == bc.MetadataBlock:
		return (*reader).defineMetadata, mostOperands
	case block == bc.FunctionBlock:
		return (*reader).instruction, callOperands
	}
	return nil, 1
}

// nameBodies waits until the end, since the symbol table may follow the bodies.
func (r *reader) nameBodies(outermost []Block) {
	bodies := r.bodies
	for _, module := range outermost {
		for i := range module.Blocks {
			if b := &module.Blocks[i]; b.ID == bc.FunctionBlock && len(bodies) > 0 {
				b.Function, bodies = r.names[bodies[0]], bodies[1:]
			}
		}
	}
}
