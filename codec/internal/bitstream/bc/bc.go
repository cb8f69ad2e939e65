// Package bc has the numbers and names of LLVM 3.7's blocks and records.
package bc

// Block IDs.
const (
	InfoBlock            = 0
	ModuleBlock          = 8
	AttributesBlock      = 9
	AttributeGroupsBlock = 10
	ConstantsBlock       = 11
	FunctionBlock        = 12
	IdentificationBlock  = 13
	SymbolsBlock         = 14
	MetadataBlock        = 15
	AttachmentsBlock     = 16
	TypesBlock           = 17
	UseListsBlock        = 18
)

// Records of InfoBlock.
const (
	InfoSetBlock   = 1
	InfoBlockName  = 2
	InfoRecordName = 3
)

// Records of ModuleBlock.
const (
	ModuleVersion     = 1
	ModuleTriple      = 2
	ModuleDataLayout  = 3
	ModuleAsm         = 4
	ModuleSectionName = 5
	ModuleDepLib      = 6
	ModuleGlobalVar   = 7
	ModuleFunction    = 8
	ModuleAliasOld    = 9
	ModulePurgeVals   = 10
	ModuleGCName      = 11
	ModuleComdat      = 12
	ModuleAlias       = 14
)

// Records of AttributesBlock.
const (
	AttributesEntryOld = 1
	AttributesEntry    = 2
)

// Records of AttributeGroupsBlock.
const (
	AttributeGroupEntry = 3
)

// Records of ConstantsBlock.
const (
	ConstSetType        = 1
	ConstNull           = 2
	ConstUndef          = 3
	ConstInteger        = 4
	ConstWideInteger    = 5
	ConstFloat          = 6
	ConstAggregate      = 7
	ConstString         = 8
	ConstCString        = 9
	ConstBinop          = 10
	ConstCast           = 11
	ConstGEP            = 12
	ConstSelect         = 13
	ConstExtractElement = 14
	ConstInsertElement  = 15
	ConstShuffle        = 16
	ConstCmp            = 17
	ConstInlineAsmOld   = 18
	ConstShuffleEx      = 19
	ConstInboundsGEP    = 20
	ConstBlockAddress   = 21
	ConstData           = 22
	ConstInlineAsm      = 23
)

// Records of FunctionBlock.
const (
	FuncDeclareBlocks  = 1
	FuncBinop          = 2
	FuncCast           = 3
	FuncGEPOld         = 4
	FuncSelectOld      = 5
	FuncExtractElement = 6
	FuncInsertElement  = 7
	FuncShuffle        = 8
	FuncCmpOld         = 9
	FuncRet            = 10
	FuncBr             = 11
	FuncSwitch         = 12
	FuncInvoke         = 13
	FuncUnreachable    = 15
	FuncPhi            = 16
	FuncAlloca         = 19
	FuncLoad           = 20
	FuncVAArg          = 23
	FuncStoreOld       = 24
	FuncExtractValue   = 26
	FuncInsertValue    = 27
	FuncCmp            = 28
	FuncSelect         = 29
	FuncInboundsGEPOld = 30
	FuncIndirectBr     = 31
	FuncDebugLocAgain  = 33
	FuncCall           = 34
	FuncDebugLoc       = 35
	FuncFence          = 36
	FuncCmpXchgOld     = 37
	FuncAtomicRMW      = 38
	FuncResume         = 39
	FuncLandingPadOld  = 40
	FuncLoadAtomic     = 41
	FuncStoreAtomicOld = 42
	FuncGEP            = 43
	FuncStore          = 44
	FuncStoreAtomic    = 45
	FuncCmpXchg        = 46
	FuncLandingPad     = 47
)

// Records of SymbolsBlock.
const (
	SymbolEntry = 1
	SymbolBlock = 2
)

// Records of MetadataBlock.
const (
	MetaString           = 1
	MetaValue            = 2
	MetaNode             = 3
	MetaName             = 4
	MetaDistinctNode     = 5
	MetaKind             = 6
	MetaLocation         = 7
	MetaOldNode          = 8
	MetaOldFnNode        = 9
	MetaNamedNode        = 10
	MetaGenericDebug     = 12
	MetaSubrange         = 13
	MetaEnumerator       = 14
	MetaBasicType        = 15
	MetaFile             = 16
	MetaDerivedType      = 17
	MetaCompositeType    = 18
	MetaSubroutineType   = 19
	MetaCompileUnit      = 20
	MetaSubprogram       = 21
	MetaLexicalBlock     = 22
	MetaLexicalBlockFile = 23
	MetaNamespace        = 24
	MetaTemplateType     = 25
	MetaTemplateValue    = 26
	MetaGlobalVar        = 27
	MetaLocalVar         = 28
	MetaExpression       = 29
	MetaObjCProperty     = 30
	MetaImportedEntity   = 31
	MetaModule           = 32
)

// Records of AttachmentsBlock.
const (
	MetaAttachment = 11
)

// Records of TypesBlock.
const (
	TypeNumEntry    = 1
	TypeVoid        = 2
	TypeFloat       = 3
	TypeDouble      = 4
	TypeLabel       = 5
	TypeOpaque      = 6
	TypeInteger     = 7
	TypePointer     = 8
	TypeFunctionOld = 9
	TypeHalf        = 10
	TypeArray       = 11
	TypeVector      = 12
	TypeX86FP80     = 13
	TypeFP128       = 14
	TypePPCFP128    = 15
	TypeMetadata    = 16
	TypeX86MMX      = 17
	TypeStructAnon  = 18
	TypeStructName  = 19
	TypeStructNamed = 20
	TypeFunction    = 21
)

// Records of UseListsBlock.
const (
	UseListDefault = 1
	UseListBlock   = 2
)

// Bits of a call's calling convention that announce further operands.
const (
	CallHasType     = 1 << 15
	CallHasFastMath = 1 << 17
)
