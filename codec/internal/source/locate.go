package source

import (
	"encoding/binary"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/sm4"
)

// locateDXIL finds the instructions that have a !dbg. The DXIL part is ILDB
// without its debug records, so it borrows them for as long as the two are alike.
func locateDXIL(im *container.Image) (found []located, notes []string) {
	var lender []instruction
	if pdb := privatePDB(im); pdb != nil && im.Find("ILDB") == nil && pdb.Find("ILDB") != nil {
		_, code := pdb.ProgramIn(pdb.Find("ILDB"))
		lender = withoutDebugCalls(memo.Get(im.Cache, "instructions", pdb.Data[code.Start:code.End], readInstructions))
	}
	for _, name := range []string{"ILDB", "DXIL"} {
		p := im.Find(name)
		if p == nil {
			continue
		}
		_, code := im.ProgramIn(p)
		all := memo.Get(im.Cache, "instructions", im.Data[code.Start:code.End], readInstructions)
		if all == nil {
			notes = append(notes, name+" has no instructions that can be read, so it leads to no lines")
			continue
		}
		records := all
		if lender != nil && !slices.ContainsFunc(all, instruction.hasLine) {
			if records = lender; !slices.EqualFunc(all, lender, func(a, b instruction) bool { return a.op == b.op && a.callee == b.callee }) {
				notes = append(notes, "DXIL has other instructions than ILDB, so only those of ILDB lead to lines")
				continue
			}
		}
		for i, record := range records {
			if record.hasLine() {
				found = append(found, located{all[i].bits.Shift(8 * code.Start), record.location})
			}
		}
		if found != nil {
			lender = withoutDebugCalls(all)
		}
	}
	return found, notes
}

func withoutDebugCalls(all []instruction) []instruction {
	return slices.DeleteFunc(slices.Clone(all), func(i instruction) bool { return strings.HasPrefix(i.callee, "llvm.dbg.") })
}

// An instruction has bits that count from the start of its bitcode, and take in its debug record.
type instruction struct {
	bits loc.Span
	location
	op     ir.Op
	callee string
}

func (i instruction) hasLine() bool { return i.line > 0 }

func readInstructions(code []byte) (all []instruction) {
	m, _, err := read.Module(code)
	if err != nil {
		return nil
	}
	for _, f := range m.Functions {
		for _, block := range f.Blocks {
			for _, v := range block.Instructions {
				next := instruction{location: locationOf(v.Location), op: v.Op}
				if v.Op == ir.Call {
					next.callee = v.Callee().Name
				}
				all = append(all, next)
			}
		}
	}
	// The module has no bits, but its instructions are in the order of their records.
	count := 0
	for r := bitstream.NewReader(code); r.Next() != bitstream.Done; {
		switch {
		case r.Kind == bitstream.Enter && r.Block != bc.ModuleBlock && r.Block != bc.FunctionBlock:
			r.Skip()
		case r.Kind != bitstream.Record || r.Block != bc.FunctionBlock || r.Code == bc.FuncDeclareBlocks:
		case r.Code == bc.FuncDebugLoc || r.Code == bc.FuncDebugLocAgain:
			all[count-1].bits.End = r.Bits.End
		default:
			all[count].bits = r.Bits
			count++
		}
	}
	return all
}

// locationOf reads a DILocation. Every scope that code can be in has its DIFile as its first operand.
func locationOf(md *ir.Metadata) location {
	name := md
	for range 3 { // the scope, its file, the file's name
		if name == nil || len(name.Operands) == 0 {
			return location{}
		}
		name = name.Operands[0]
	}
	if name == nil || md.Kind != ir.MDLocation {
		return location{}
	}
	return location{name.String, int(uint32(md.Ints[0]))}
}

// locateBytecode finds the instructions of an fxc program in its line table.
// That goes by offsets, which an edit of the program makes wrong.
func locateBytecode(im *container.Image, table lineTable) (found []located, notes []string) {
	p := im.Find("SHEX")
	if p == nil {
		p = im.Find("SHDR")
	}
	if p == nil || table.rows == nil {
		return nil, nil
	}
	lengths := instructionLengths(p.Data)
	done := map[int]bool{} // fxc gives each instruction a row for its statement and one for its expression
	for _, row := range table.rows {
		length, isStart := lengths[row.offset]
		if !isStart && row.offset != len(p.Data) {
			return nil, []string{"SPDB's line table does not fit " + p.Name + ", which must have been changed, so no instruction leads to a line"}
		}
		if isStart && row.line > 0 && !done[row.offset] {
			done[row.offset] = true
			found = append(found, located{loc.Span{End: 8 * length}.Shift(8 * (p.DataOffset() + row.offset)), row.location})
		}
	}
	if table.size != len(p.Data) {
		notes = []string{p.Name + " has another size than SPDB's line table gives it, so an instruction may lead to the wrong line"}
	}
	return found, notes
}

// instructionLengths returns the bytes in each instruction of an fxc program, by its offset.
func instructionLengths(code []byte) map[int]int {
	words := make([]uint32, len(code)/4)
	for i := range words {
		words[i] = binary.LittleEndian.Uint32(code[4*i:])
	}
	lengths := map[int]int{}
	for at := 2; at < len(words); { // after the version and the length
		length := sm4.Length(words[at:])
		if length == 0 || length > uint32(len(words)-at) {
			break
		}
		lengths[4*at] = 4 * int(length)
		at += int(length)
	}
	return lengths
}
