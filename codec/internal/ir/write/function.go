package write

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// functionBlock writes a body; nth counts the defined functions from 1.
func (w *writer) functionBlock(f *ir.Function, nth int) {
	first := w.enter(f)
	w.out.Enter(bc.FunctionBlock, 4)
	w.add(uint64(len(f.Blocks)))
	w.emit(plain, bc.FuncDeclareBlocks)
	w.constantBlock(w.values[first.constants:first.instructions], false)
	if wrapped := w.metadata[first.metadata:]; len(wrapped) > 0 {
		w.out.Enter(bc.MetadataBlock, 3)
		for _, md := range wrapped {
			w.emit(plain, w.addMetadata(md))
		}
		w.out.End()
	}

	w.next = uint32(first.instructions)
	attached := len(f.Attachments) > 0
	var last *ir.Metadata
	for _, b := range f.Blocks {
		for _, inst := range b.Instructions {
			abbrev, code := w.addInstruction(inst)
			w.emitFor(inst.Text, abbrev, code)
			if inst.Type.Kind != ir.Void {
				w.next++
			}
			if inst.Location != nil {
				w.location(inst.Location, last)
				last = inst.Location
			}
			attached = attached || len(inst.Attachments) > 0
		}
	}

	w.symbolBlock(functionSymbols(f), nth)
	if attached {
		w.attachmentBlock(f)
	}
	w.useListBlock(nth, f.Blocks)
	w.out.End()
	w.leave(first)
}

func (w *writer) location(at, last *ir.Metadata) {
	if at == last {
		w.emit(plain, bc.FuncDebugLocAgain)
		return
	}
	w.add(at.Ints...)
	w.addNodes(at.Operands...)
	w.emitFor(at.Text, plain, bc.FuncDebugLoc)
}

// addRelative adds how far back each value was defined, which wraps around for one that is still to come.
func (w *writer) addRelative(values ...*ir.Value) {
	for _, v := range values {
		place := w.valueNotes[v.ID].place
		if v.Kind == ir.KindMetadata {
			place = w.metadataNotes[v.Metadata.ID]
		}
		w.ops = append(w.ops, uint64(w.next+1-place))
	}
}

// addTyped is addRelative with the type of any value that a reader has not yet seen.
func (w *writer) addTyped(values ...*ir.Value) {
	for _, v := range values {
		place := w.valueNotes[v.ID].place
		if w.ops = append(w.ops, uint64(w.next+1-place)); place > w.next {
			w.add(w.typeID(v.Type))
		}
	}
}

// addInstruction returns the code of the record whose operands it adds, and
// the abbreviation for it. The type that addTyped may add makes a record too
// long for its abbreviation, and so plain.
func (w *writer) addInstruction(inst *ir.Instruction) (abbrev int, code uint32) {
	switch o := inst.Operands; {
	case inst.Op.IsBinary():
		w.addTyped(o[0])
		w.addRelative(o[1])
		w.add(inst.Op.BinaryCode())
		if w.addFlags(inst) {
			return abbrevBinaryFlags, bc.FuncBinop
		}
		return abbrevBinary, bc.FuncBinop
	case inst.Op.IsCast():
		w.addTyped(o[0])
		w.add(w.typeID(inst.Type), uint64(inst.Op-ir.Trunc))
		return abbrevCast, bc.FuncCast
	case inst.Op.IsTerminator():
		return w.addTerminator(inst)
	case ir.Alloca <= inst.Op && inst.Op <= ir.AtomicRMW:
		return w.addMemory(inst)
	}
	return plain, w.addOther(inst)
}

func (w *writer) addTerminator(inst *ir.Instruction) (abbrev int, code uint32) {
	switch o := inst.Operands; inst.Op {
	case ir.Ret:
		w.addTyped(o...)
		return abbrevRetVoid + len(o), bc.FuncRet
	case ir.Br:
		if len(o) == 1 {
			w.addAbsolute(o[0])
		} else {
			w.addAbsolute(o[1:]...)
			w.addRelative(o[0])
		}
		return plain, bc.FuncBr
	case ir.Switch, ir.IndirectBr:
		w.add(w.typeID(o[0].Type))
		w.addRelative(o[0])
		w.addAbsolute(o[1:]...)
		if inst.Op == ir.Switch {
			return plain, bc.FuncSwitch
		}
		return plain, bc.FuncIndirectBr
	case ir.Invoke:
		const hasSignature = 1 << 13
		w.add(w.optionalAttributes(inst.Attributes), uint64(inst.CallConv)|hasSignature)
		w.addAbsolute(o[len(o)-3 : len(o)-1]...)
		w.addCall(inst)
		return plain, bc.FuncInvoke
	case ir.Resume:
		w.addTyped(o[0])
		return plain, bc.FuncResume
	default:
		return abbrevUnreachable, bc.FuncUnreachable
	}
}

func (w *writer) addMemory(inst *ir.Instruction) (abbrev int, code uint32) {
	volatile, ordering, allThreads := flag(inst, ir.Volatile), uint64(inst.Ordering), 1-flag(inst, ir.SingleThread)
	switch o := inst.Operands; inst.Op {
	case ir.Alloca:
		const ownType = 1 << 6 // the type given is the variable's and not its address's
		w.add(w.typeID(inst.Type.Elem))
		w.addAbsoluteTyped(o[0])
		w.add(alignment(inst) | flag(inst, ir.InAlloca)<<5 | ownType)
		return plain, bc.FuncAlloca
	case ir.Load:
		w.addTyped(o[0])
		w.add(w.typeID(inst.Type), alignment(inst), volatile)
		if ordering == 0 {
			return abbrevLoad, bc.FuncLoad
		}
		w.add(ordering, allThreads)
		return plain, bc.FuncLoadAtomic
	case ir.Store:
		w.addTyped(o[1], o[0])
		w.add(alignment(inst), volatile)
		if ordering == 0 {
			return plain, bc.FuncStore
		}
		w.add(ordering, allThreads)
		return plain, bc.FuncStoreAtomic
	case ir.GetElementPtr:
		w.add(flag(inst, ir.InBounds), w.typeID(o[0].Type.Scalar().Elem))
		w.addTyped(o...)
		return abbrevGEP, bc.FuncGEP
	case ir.CmpXchg:
		w.addTyped(o[:2]...)
		w.addRelative(o[2])
		w.add(volatile, ordering, allThreads, uint64(inst.Failure), flag(inst, ir.Weak))
		return plain, bc.FuncCmpXchg
	case ir.AtomicRMW:
		w.addTyped(o[0])
		w.addRelative(o[1])
		w.add(uint64(inst.Predicate), volatile, ordering, allThreads)
		return plain, bc.FuncAtomicRMW
	default:
		w.add(ordering, allThreads)
		return plain, bc.FuncFence
	}
}

func (w *writer) addOther(inst *ir.Instruction) (code uint32) {
	switch o := inst.Operands; inst.Op {
	case ir.Call:
		w.add(w.optionalAttributes(inst.Attributes),
			flag(inst, ir.Tail|ir.MustTail)|uint64(inst.CallConv)<<1|flag(inst, ir.MustTail)<<14|bc.CallHasType)
		w.addCall(inst)
		return bc.FuncCall
	case ir.ICmp, ir.FCmp:
		w.addTyped(o[0])
		w.addRelative(o[1])
		w.add(uint64(inst.Predicate))
		w.addFlags(inst)
		return bc.FuncCmp
	case ir.Phi:
		w.add(w.typeID(inst.Type))
		for i := 0; i < len(o); i += 2 {
			w.add(signed(int64(w.next)-int64(w.valueID(o[i]))), w.valueID(o[i+1]))
		}
		return bc.FuncPhi
	case ir.Select:
		w.addTyped(o[1])
		w.addRelative(o[2])
		w.addTyped(o[0])
		return bc.FuncSelect
	case ir.VAArg:
		w.add(w.typeID(o[0].Type))
		w.addRelative(o[0])
		w.add(w.typeID(inst.Type))
		return bc.FuncVAArg
	case ir.ExtractElement:
		w.addTyped(o...)
		return bc.FuncExtractElement
	case ir.InsertElement:
		w.addTyped(o[0])
		w.addRelative(o[1])
		w.addTyped(o[2])
		return bc.FuncInsertElement
	case ir.ShuffleVector:
		w.addTyped(o[0])
		w.addRelative(o[1:]...)
		return bc.FuncShuffle
	case ir.ExtractValue, ir.InsertValue:
		w.addTyped(o...)
		w.add(inst.Words...)
		if inst.Op == ir.ExtractValue {
			return bc.FuncExtractValue
		}
		return bc.FuncInsertValue
	default:
		w.add(w.typeID(inst.Type), flag(inst, ir.Cleanup), uint64(len(o)))
		for _, clause := range o {
			w.add(bit(clause.Type.Kind == ir.Array))
			w.addTyped(clause)
		}
		return bc.FuncLandingPad
	}
}

// addCall adds the signature, callee and arguments of a call or invoke.
func (w *writer) addCall(inst *ir.Instruction) {
	callee, args := inst.Callee(), inst.Arguments()
	signature := callee.Type.Elem
	w.add(w.typeID(signature))
	w.addTyped(callee)
	declared := len(signature.Fields)
	for _, arg := range args[:declared] {
		if arg.Kind == ir.KindBlock {
			w.addAbsolute(arg)
		} else {
			w.addRelative(arg)
		}
	}
	w.addTyped(args[declared:]...)
}

// flag is 1 if an instruction has any of these flags.
func flag(inst *ir.Instruction, flags ir.Flags) uint64 { return uint64(min(inst.Flags&flags, 1)) }
