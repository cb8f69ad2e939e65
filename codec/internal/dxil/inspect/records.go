package inspect

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

const (
	characters = `*"Character`
	access     = "<Alignment,?Volatile"
	atomic     = "=Ordering,?Across threads"
	members    = "?Packed*#Member type"
	gepIndices = "#Element type*#Type,@Value"
)

// records has the operands of each record, by block and code. Each is the mark
// of its kind and a name. Those after a star repeat.
var records = [...][]string{
	bc.InfoBlock: {bc.InfoSetBlock: " Block", bc.InfoBlockName: characters, bc.InfoRecordName: " Code" + characters},
	bc.ModuleBlock: {
		bc.ModuleVersion:     " Version",
		bc.ModuleTriple:      characters,
		bc.ModuleDataLayout:  characters,
		bc.ModuleAsm:         characters,
		bc.ModuleSectionName: characters,
		bc.ModuleGCName:      characters,
		bc.ModuleGlobalVar: "#Type, Flags and address space,+Initial value,=Linkage,<Alignment,+Section, Visibility," +
			" Thread model,?Unnamed address,?Initialized elsewhere, DLL storage,+Comdat",
		bc.ModuleFunction: "#Type, Calling convention,?Only declared,=Linkage,+Attributes,<Alignment,+Section, Visibility," +
			"+Collector,?Unnamed address,+Prologue, DLL storage,+Comdat,+Prefix,+Personality",
	},
	bc.AttributesBlock:      {bc.AttributesEntry: "* Group"},
	bc.AttributeGroupsBlock: {bc.AttributeGroupEntry: " Group, Applies to* Operand"},
	bc.ConstantsBlock: {
		bc.ConstSetType:     "#Type",
		bc.ConstInteger:     "-Value",
		bc.ConstWideInteger: "*-Word",
		bc.ConstFloat:       "* Bits",
		bc.ConstAggregate:   "*@Element",
		bc.ConstString:      characters,
		bc.ConstCString:     characters,
		bc.ConstBinop:       "=Operator,@Left,@Right, Flags",
		bc.ConstCast:        "=Cast,#From type,@Value",
		bc.ConstGEP:         gepIndices,
		bc.ConstInboundsGEP: gepIndices,
		bc.ConstData:        "* Element",
	},
	bc.FunctionBlock: {
		bc.FuncDeclareBlocks:  " Basic blocks",
		bc.FuncBinop:          "%Left,$Right,=Operator, Flags",
		bc.FuncCast:           "%Value,#To type,=Cast",
		bc.FuncExtractElement: "%Vector,%Index",
		bc.FuncInsertElement:  "%Vector,$Element,%Index",
		bc.FuncShuffle:        "%First,$Second,$Mask",
		bc.FuncRet:            "%Value",
		bc.FuncBr:             "^Target,^Target if false,$Condition",
		bc.FuncSwitch:         "#Type,$Value,^Default*@Case,^Target",
		bc.FuncPhi:            "#Type*~Value,^From block",
		bc.FuncAlloca:         "#Type,#Type of count,@Count, Alignment and flags",
		bc.FuncLoad:           "%Pointer,#Type," + access,
		bc.FuncExtractValue:   "%Aggregate* Index",
		bc.FuncInsertValue:    "%Aggregate,%Value* Index",
		bc.FuncCmp:            "%Left,$Right,=Predicate, Flags",
		bc.FuncSelect:         "%If true,$If false,%Condition",
		bc.FuncCall:           "+Attributes,|Convention,%Callee*$Argument",
		bc.FuncDebugLoc:       " Line, Column,!Scope,!Inlined at",
		bc.FuncFence:          atomic,
		bc.FuncAtomicRMW:      "%Pointer,$Value,=Operation,?Volatile," + atomic,
		bc.FuncLoadAtomic:     "%Pointer,#Type," + access + "," + atomic,
		bc.FuncGEP:            "?In bounds,#Element type,%Pointer*%Index",
		bc.FuncStore:          "%Pointer,%Value," + access,
		bc.FuncStoreAtomic:    "%Pointer,%Value," + access + "," + atomic,
		bc.FuncCmpXchg:        "%Pointer,%Expected,$New value,?Volatile," + atomic + ",=Ordering on failure,?Weak",
	},
	bc.SymbolsBlock: {bc.SymbolEntry: "@Value" + characters, bc.SymbolBlock: "^Block" + characters},
	bc.MetadataBlock: {
		bc.MetaString:       characters,
		bc.MetaValue:        "#Type,@Value",
		bc.MetaNode:         "*!Item",
		bc.MetaName:         characters,
		bc.MetaDistinctNode: "*!Item",
		bc.MetaKind:         " Kind" + characters,
		bc.MetaLocation:     "?distinct, line, column,&scope,!inlinedAt",
		bc.MetaNamedNode:    "*&Node",
		bc.MetaGenericDebug: "?distinct,=tag, version*!Item",
	},
	bc.AttachmentsBlock: {bc.MetaAttachment: "* Kind,&Node"},
	bc.TypesBlock: {
		bc.TypeNumEntry:    " Types",
		bc.TypeInteger:     " Width",
		bc.TypePointer:     "#Element type, Address space",
		bc.TypeArray:       " Elements,#Element type",
		bc.TypeVector:      " Elements,#Element type",
		bc.TypeStructAnon:  members,
		bc.TypeStructName:  characters,
		bc.TypeStructNamed: members,
		bc.TypeFunction:    "?Variadic,#Result type*#Parameter type",
	},
}

// rolesOf returns a record's row of the table, or makes one.
func rolesOf(e *bitstream.Entry) (row string) {
	if e.Block < uint32(len(records)) && e.Code < uint32(len(records[e.Block])) {
		row = records[e.Block][e.Code]
	}
	switch {
	case row == "" && e.Block == bc.MetadataBlock && e.Code <= uint32(ir.MDLast):
		row = debugRoles(ir.MetadataKind(e.Code).Layout())
	case row != "" && e.Block == bc.AttachmentsBlock && e.Length%2 == 1: // else they are the function's own
		row = " Instruction" + row
	}
	return cmp.Or(row, "* Operand")
}

func debugRoles(layout *ir.Layout) string {
	if layout == nil {
		return ""
	}
	roles := []string{"?distinct"}
	for _, f := range layout.Record {
		kind := number
		switch {
		case f.IsOperand():
			kind = metadataRef
		case f.Type == ir.FieldBool:
			kind = flag
		case f.Type == ir.FieldTag:
			kind = choice
		}
		roles = append(roles, string(kind)+f.Name)
	}
	return strings.Join(roles, ",") + "* Operand"
}
