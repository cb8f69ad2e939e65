package read

import (
	"slices"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// A body is the state of the function being read; f is nil outside one.
type body struct {
	f            *ir.Function
	instructions []*ir.Instruction
	finished     int                  // blocks
	blockStart   int                  // in instructions, of the block that is not finished
	forward      map[uint64]*ir.Value // used and not yet defined
	lastLocation *ir.Metadata
	locals       []*ir.Value // the named ones, in the order stored

	inst     *ir.Instruction // being read
	operands []*ir.Value     // its own
}

// valueCost is what an argument counts for, in operands: it has no record that pays for it.
const valueCost = 4

// Room is made for a function's instructions by its size, since growing by steps would copy them five times.
const usualInstructionBits, mostReserved = 40, 1 << 16

func (r *reader) functionBody() {
	switch {
	case !r.relative:
		r.Failf("the module does not give its version")
	case r.bodies == len(r.defined):
		r.Failf("the module has more bodies than functions that need one")
	}
	if !r.ok() {
		return
	}
	f, values, metadata := r.defined[r.bodies], len(r.values), len(r.metadata)
	r.bodies++
	r.body = body{f: f, forward: map[uint64]*ir.Value{}, operands: r.operands}
	params := f.Type.Elem.Fields
	if !r.Spend(valueCost * uint64(len(params))) {
		return
	}
	for _, t := range params {
		f.Args = append(f.Args, r.m.NewValue(ir.KindArgument, r.member(t)))
	}
	likely := min((r.BlockEnd()-r.Bits.End)/usualInstructionBits, mostReserved)
	r.values, r.instructions = append(slices.Grow(r.values, likely), f.Args...), make([]*ir.Instruction, 0, likely)

	r.block(r.functionRecord, r.functionBlock)
	switch {
	case r.finished == 0 || r.finished < len(f.Blocks):
		r.Failf("a function ends before its block %d has a terminator", r.finished)
	case len(r.forward) > 0:
		r.Failf("a function uses a value that it never defines")
	}
	r.order.Symbols = append(r.order.Symbols, r.localOrder())
	r.f, r.values, r.metadata = nil, r.values[:values], r.metadata[:metadata]
}

func (r *reader) localOrder() []uint32 {
	if len(r.locals) == 0 {
		return nil
	}
	all := append([]*ir.Value(nil), r.f.Args...)
	for _, b := range r.f.Blocks {
		all = append(append(all, b.Value), b.Instructions...)
	}
	return r.symbolOrder(r.locals, all)
}

func (r *reader) functionBlock() {
	switch r.Block {
	case bc.ConstantsBlock:
		r.constants()
	case bc.MetadataBlock:
		r.metadataBlock()
	case bc.SymbolsBlock:
		r.records(func() { r.symbol(&r.locals) })
	case bc.AttachmentsBlock:
		r.records(r.attachments)
	case bc.UseListsBlock:
		r.records(r.useList)
	default:
		r.strayBlock()
	}
}

func (r *reader) functionRecord() {
	switch r.Code {
	case bc.FuncDeclareBlocks:
		r.declareBlocks()
	case bc.FuncDebugLoc, bc.FuncDebugLocAgain:
		r.location()
	default:
		r.instruction()
		r.emit()
	}
}

func (r *reader) declareBlocks() {
	const terminatorBits = 3 // at the least
	count := r.upTo(uint64(r.BlockEnd()-r.Bits.End)/terminatorBits, "number of blocks")
	if r.f.Blocks != nil {
		r.bad("comes twice")
	}
	if !r.Spend(count) {
		return
	}
	early := r.addressed[r.f]
	delete(r.addressed, r.f)
	r.f.Blocks = make([]*ir.Block, count)
	for i := range count {
		if r.f.Blocks[i] = early[i]; early[i] == nil {
			r.f.Blocks[i] = r.m.NewBlock()
		}
		delete(early, i)
	}
	if len(early) > 0 {
		r.bad("has too few blocks for a blockaddress")
	}
}

// emit adds the instruction just read to its block, and returns it.
func (r *reader) emit() *ir.Instruction {
	if r.finished == len(r.f.Blocks) {
		r.bad("is in no block")
	}
	if !r.ok() {
		return r.anyValue()
	}
	v := r.inst
	v.Operands, r.operands = r.m.Operands(r.operands...), r.operands[:0]
	if v.Type == nil {
		v.Type = r.m.Simple(ir.Void)
	}
	if v.Type.Kind != ir.Void {
		v = r.define(v)
	}
	r.instructions = append(r.instructions, v)
	if end := len(r.instructions); v.Op.IsTerminator() {
		r.f.Blocks[r.finished].Instructions = r.instructions[r.blockStart:end:end]
		r.finished, r.blockStart = r.finished+1, end
	}
	return v
}

// define gives a result the next number. If that has been used, the result moves to where the uses point.
func (r *reader) define(v *ir.Instruction) *ir.Instruction {
	number := uint64(len(r.values))
	if used := r.forward[number]; used != nil {
		if used.Type != v.Type {
			r.bad("defines value %d, which was used with another type", number)
		}
		delete(r.forward, number)
		v.ID = used.ID
		*used, v = *v, used
	}
	r.values = append(r.values, v)
	return v
}

// value returns a value by its number. With a type, it may be one that the function defines later.
func (r *reader) value(id uint64, want *ir.Type) *ir.Value {
	var v *ir.Value
	switch {
	case id < uint64(len(r.values)):
		v = r.values[id]
	case want == nil:
		r.has(0, id, "value")
		return r.anyValue()
	default:
		if v = r.forward[id]; v == nil {
			v = r.m.NewValue(ir.KindForward, r.member(want))
			r.forward[id] = v
		}
	}
	if v.Type != want {
		r.same(v.Type, want)
	}
	return v
}

// back returns the number of the value that is n before the next. Later ones wrap around in 32 bits.
func (r *reader) back(n uint64) uint64 { return uint64(uint32(uint64(len(r.values)) - n)) }

func (r *reader) add(v *ir.Value) *ir.Type {
	r.operands = append(r.operands, v)
	return v.Type
}

// typed reads an operand that, if it is defined later, is followed by its type.
func (r *reader) typed() *ir.Value {
	id := r.back(r.next())
	if id < uint64(len(r.values)) {
		return r.values[id]
	}
	return r.value(id, r.typ())
}

// of reads an operand whose type is known.
func (r *reader) of(t *ir.Type) *ir.Value { return r.value(r.back(r.next()), t) }

func (r *reader) label() *ir.Value {
	id := r.next()
	if r.f == nil {
		r.bad("names a block outside a function")
	} else if r.has(len(r.f.Blocks), id, "block") {
		return r.f.Blocks[id].Value
	}
	return r.anyValue()
}
