package ir

// The IDs of blocks.
const (
	BlockModule = iota + 8
	BlockAttributes
	BlockGroups
	BlockConstants
	BlockFunction
	_
	BlockSymbols
	BlockMetadata
	BlockAttachments
	BlockTypes
	BlockUseLists
)

// The codes of records, block by block. A TypeKind or MetadataKind is a code too.
const (
	ModuleVersion    = 1
	ModuleTriple     = 2
	ModuleDataLayout = 3
	ModuleAsm        = 4
	ModuleSection    = 5
	ModuleVariable   = 7
	ModuleFunction   = 8
	ModuleAlias      = 9
	ModuleGC         = 11
	ModuleComdat     = 12

	AttributesEntry = 2
	GroupEntry      = 3

	TypeCount       = 1
	TypeOpaque      = 6
	TypeStructName  = 19
	TypeNamedStruct = 20

	ConstSetType        = 1
	ConstNull           = 2
	ConstUndef          = 3
	ConstInteger        = 4
	ConstWideInteger    = 5
	ConstFloat          = 6
	ConstAggregate      = 7
	ConstString         = 8
	ConstCString        = 9
	ConstBinary         = 10
	ConstCast           = 11
	ConstGEP            = 12
	ConstSelect         = 13
	ConstExtractElement = 14
	ConstInsertElement  = 15
	ConstShuffle        = 16
	ConstCompare        = 17
	ConstShuffleTyped   = 19
	ConstInBoundsGEP    = 20
	ConstBlockAddress   = 21
	ConstData           = 22
	ConstInlineAsm      = 23

	InstDeclareBlocks  = 1
	InstBinary         = 2
	InstCast           = 3
	InstExtractElement = 6
	InstInsertElement  = 7
	InstShuffle        = 8
	InstRet            = 10
	InstBr             = 11
	InstSwitch         = 12
	InstInvoke         = 13
	InstUnreachable    = 15
	InstPhi            = 16
	InstAlloca         = 19
	InstLoad           = 20
	InstVAArg          = 23
	InstExtractValue   = 26
	InstInsertValue    = 27
	InstCompare        = 28
	InstSelect         = 29
	InstIndirectBr     = 31
	InstLocationAgain  = 33
	InstCall           = 34
	InstLocation       = 35
	InstFence          = 36
	InstAtomicRMW      = 38
	InstResume         = 39
	InstLoadAtomic     = 41
	InstGEP            = 43
	InstStore          = 44
	InstStoreAtomic    = 45
	InstCmpXchg        = 46
	InstLandingPad     = 47

	SymbolValue = 1
	SymbolBlock = 2

	MetadataName       = 4
	MetadataDistinct   = 5
	MetadataKindName   = 6
	MetadataNamed      = 10
	MetadataAttachment = 11

	UseListValue = 1
	UseListBlock = 2
)
