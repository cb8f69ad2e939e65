package bc

import "strings"

var blocks = [...]struct{ name, doc string }{
	InfoBlock:            {"BlockInfo", "Abbreviations that all blocks of a kind share."},
	ModuleBlock:          {"Module", "The module: its target, global variables and functions."},
	AttributesBlock:      {"Attributes", "The lists of attributes that functions and calls refer to."},
	AttributeGroupsBlock: {"AttributeGroups", "Sets of attributes, such as nounwind and readnone."},
	ConstantsBlock:       {"Constants", "Constant values, among them the opcodes of operations."},
	FunctionBlock:        {"Function", "A function's instructions."},
	IdentificationBlock:  {"Identification", "The program that wrote the bitcode. LLVM 3.7 has no such block."},
	SymbolsBlock:         {"Symbols", "The names of values."},
	MetadataBlock:        {"Metadata", "Metadata: entry points, resources, signatures and debug information."},
	AttachmentsBlock:     {"Attachments", "The metadata that instructions carry."},
	TypesBlock:           {"Types", "The table of types."},
	UseListsBlock:        {"UseLists", "The order of each value's uses."},
}

// BlockName names a kind of block, and says what it holds.
func BlockName(block uint32) (name, doc string) {
	if block < uint32(len(blocks)) && blocks[block].name != "" {
		return blocks[block].name, blocks[block].doc
	}
	return "Unknown", "A block of a kind that LLVM 3.7 does not have."
}

// records has each block's names from code 1 on, with a dash for a code that is not used.
var records = [...]string{
	InfoBlock: "SETBID BLOCKNAME SETRECORDNAME",
	ModuleBlock: "VERSION TRIPLE DATALAYOUT ASM SECTIONNAME DEPLIB GLOBALVAR FUNCTION ALIAS PURGEVALS GCNAME " +
		"COMDAT - ALIAS",
	AttributesBlock:      "ENTRY_OLD ENTRY",
	AttributeGroupsBlock: "- - ENTRY",
	ConstantsBlock: "SETTYPE NULL UNDEF INTEGER WIDE_INTEGER FLOAT AGGREGATE STRING CSTRING CE_BINOP CE_CAST CE_GEP " +
		"CE_SELECT CE_EXTRACTELT CE_INSERTELT CE_SHUFFLEVEC CE_CMP INLINEASM_OLD CE_SHUFVEC_EX " +
		"CE_INBOUNDS_GEP BLOCKADDRESS DATA INLINEASM",
	FunctionBlock: "DECLAREBLOCKS BINOP CAST GEP_OLD SELECT EXTRACTELT INSERTELT SHUFFLEVEC CMP RET BR SWITCH INVOKE - " +
		"UNREACHABLE PHI - - ALLOCA LOAD - - VAARG STORE_OLD - EXTRACTVAL INSERTVAL CMP2 VSELECT " +
		"INBOUNDS_GEP_OLD INDIRECTBR - DEBUG_LOC_AGAIN CALL DEBUG_LOC FENCE CMPXCHG_OLD ATOMICRMW RESUME " +
		"LANDINGPAD_OLD LOADATOMIC STOREATOMIC_OLD GEP STORE STOREATOMIC CMPXCHG LANDINGPAD",
	SymbolsBlock: "ENTRY BBENTRY",
	MetadataBlock: "STRING VALUE NODE NAME DISTINCT_NODE KIND LOCATION OLD_NODE OLD_FN_NODE NAMED_NODE - GENERIC_DEBUG " +
		"SUBRANGE ENUMERATOR BASIC_TYPE FILE DERIVED_TYPE COMPOSITE_TYPE SUBROUTINE_TYPE COMPILE_UNIT " +
		"SUBPROGRAM LEXICAL_BLOCK LEXICAL_BLOCK_FILE NAMESPACE TEMPLATE_TYPE TEMPLATE_VALUE GLOBAL_VAR " +
		"LOCAL_VAR EXPRESSION OBJC_PROPERTY IMPORTED_ENTITY MODULE",
	AttachmentsBlock: "- - - - - - - - - - ATTACHMENT",
	TypesBlock: "NUMENTRY VOID FLOAT DOUBLE LABEL OPAQUE INTEGER POINTER FUNCTION_OLD HALF ARRAY VECTOR X86_FP80 " +
		"FP128 PPC_FP128 METADATA X86_MMX STRUCT_ANON STRUCT_NAME STRUCT_NAMED FUNCTION",
	UseListsBlock: "DEFAULT BB",
}

// RecordName returns LLVM's name for a record, such as "CALL", or "" if it has none.
func RecordName(block, code uint32) string {
	if block >= uint32(len(records)) {
		return ""
	}
	names := strings.Fields(records[block])
	if code == 0 || code > uint32(len(names)) || names[code-1] == "-" {
		return ""
	}
	return names[code-1]
}
