package bitcode

// The numbers here are those of LLVM's LLVMBitCodes.h and BitCodeEnums.h.

// Abbreviation IDs.
const (
	endBlock = iota
	enterBlock
	defineAbbreviation
	unabbreviated
	firstAbbreviation
)

// Encodings of an abbreviation's operands.
const (
	literal = iota // has a bit of its own in the stream
	fixed
	variable
	array
	char6
	blob
)

// Block IDs.
const (
	infoBlock      = 0
	moduleBlock    = 8
	constantsBlock = 11
	functionBlock  = 12
	symbolsBlock   = 14
	metadataBlock  = 15
	typesBlock     = 17
)

// Record codes, by block.
const (
	infoSetBlock = 1

	moduleVersion  = 1
	moduleVariable = 7
	moduleFunction = 8
	moduleOldAlias = 9
	moduleAlias    = 14

	typeCount      = 1
	typeVoid       = 2
	typePointer    = 8
	typeStructName = 19
	typeFunction   = 21

	constantSetType = 1
	constantNull    = 2
	constantInteger = 4

	symbolEntry = 1

	metadataString       = 1
	metadataValue        = 2
	metadataNode         = 3
	metadataName         = 4
	metadataDistinctNode = 5
	metadataKind         = 6
	metadataNamedNode    = 10

	functionBlockCount     = 1
	functionReturn         = 10
	functionBranch         = 11
	functionSwitch         = 12
	functionInvoke         = 13
	functionUnreachable    = 15
	functionOldStore       = 24
	functionIndirectBranch = 31
	functionSameLocation   = 33
	functionCall           = 34
	functionLocation       = 35
	functionFence          = 36
	functionResume         = 39
	functionOldAtomicStore = 42
	functionStore          = 44
	functionAtomicStore    = 45
)

// Bits of a call's calling convention that announce further operands.
const (
	callHasType     = 1 << 15
	callHasFastMath = 1 << 17
)

var blockKinds = [...]struct{ name, doc string }{
	infoBlock:      {"BlockInfo", "Abbreviations that all blocks of a kind share."},
	moduleBlock:    {"Module", "The module: its target, global variables and functions."},
	9:              {"Attributes", "The lists of attributes that functions and calls refer to."},
	10:             {"AttributeGroups", "Sets of attributes, such as nounwind and readnone."},
	constantsBlock: {"Constants", "Constant values, among them the opcodes of operations."},
	functionBlock:  {"Function", "A function's instructions."},
	13:             {"Identification", "The program that wrote the bitcode. LLVM 3.7 has no such block."},
	symbolsBlock:   {"Symbols", "The names of values."},
	metadataBlock:  {"Metadata", "Metadata: entry points, resources, signatures and debug information."},
	16:             {"Attachments", "The metadata that instructions carry."},
	typesBlock:     {"Types", "The table of types."},
	18:             {"UseLists", "The order of each value's uses."},
}

// Kind names the block's ID, and says what such a block holds.
func (b *Block) Kind() (name, doc string) {
	if b.ID < uint32(len(blockKinds)) && blockKinds[b.ID].name != "" {
		return blockKinds[b.ID].name, blockKinds[b.ID].doc
	}
	return "Unknown", "A block of a kind that LLVM 3.7 does not have."
}
