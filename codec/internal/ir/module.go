// Package ir is the module of LLVM 3.7 that DXIL is, and the names and numbers
// that its bitcode and its text share. Packages read and parse make a module;
// write and print only look at it.
//
// Types, values and metadata come from a Module's constructors, which intern
// what LLVM does, so that pointers compare, and give each an ID. IDs are small
// and unique within their family, so a pass keeps its notes in a slice and not
// in a map. They are not the numbers of the bitcode or the text.
package ir

import "example.com/dxplay/codec/internal/loc"

// MaxNesting is how deep types and constants may nest.
const MaxNesting = 256

// A Module is a whole program. The zero Module is empty and ready for use.
type Module struct {
	Triple, DataLayout string
	Asm                string // module-level assembly, each line ending in a newline

	Comdats   []*Comdat
	Variables []*Global
	Functions []*Global
	Aliases   []*Global
	Named     []*NamedMetadata

	Types    []*Type     // every type made, used or not, by ID
	Metadata []*Metadata // all metadata made, used or not, by ID

	values int
	interned
}

// NumValues is one more than the highest ID of a value.
func (m *Module) NumValues() int { return m.values }

// A Comdat is a group of globals that a linker keeps or drops together.
type Comdat struct {
	Name      string
	Selection uint8 // see ComdatSelections
	Text      loc.Span
}

// A Global is a variable, function or alias. As an operand it is its Value,
// which has its Kind, Name and Text, and whose Type is a pointer.
type Global struct {
	*Value

	Linkage     uint8 // see Linkages
	Visibility  uint8 // see Visibilities
	DLLStorage  uint8 // see DLLStorages
	ThreadLocal uint8 // 0 if not; see ThreadModels
	UnnamedAddr bool
	Section     string
	Comdat      *Comdat

	// The alignment is Value.Align. A function's calling convention,
	// attributes and metadata are Value.CallConv, Attributes and Attachments.

	Init                  *Value // a variable's initializer, or nil; what an alias stands for
	Constant              bool   // "constant" and not "global"
	ExternallyInitialized bool

	Args                          []*Value // one for each parameter; a declaration may have none
	Blocks                        []*Block // none in a declaration
	GC                            string
	Prefix, Prologue, Personality *Value
}

// A Function is a Global of KindFunction. Its signature is Type.Elem.
type Function = Global

// A Block is a basic block. As an operand it is its Value, which has its Name
// and Text, and whose Type is label.
type Block struct {
	*Value

	Instructions []*Instruction
	UseOrder     []uint32 // the Indexes of its UseList, if it was read with one; only a listing's comments follow it
}

// NewGlobal makes a value, fresh or so far only referred to, a variable,
// function or alias. The caller adds it to the module's list.
func NewGlobal(v *Value, kind Kind) *Global {
	v.Kind, v.Global = kind, &Global{Value: v}
	return v.Global
}

// NewBlock makes an empty block. The caller adds it to a function.
func (m *Module) NewBlock() *Block {
	v := m.NewValue(KindBlock, m.Simple(Label))
	v.Block = &Block{Value: v}
	return v.Block
}

// Order holds what bitcode stores and no listing shows. All are hints: after
// an edit they apply as far as they can, and never cause an error.
type Order struct {
	// Symbols has the module's table and then each defined function's: the
	// named values in the order stored, as indices into their natural order.
	// That is variables, functions, aliases; or arguments, then each block
	// followed by its instructions. An empty table takes the default order.
	Symbols [][]uint32
	// MetadataKinds are the names of the kinds of attachment, by number, or nil for the default.
	MetadataKinds []string
	// UseLists are in the order stored.
	UseLists []UseList
	// UnsortedConstants leaves constants in the order of their first use. DXC
	// does so whenever it is asked for use lists, even if none is then needed.
	UnsortedConstants bool
	// FastExceptions counts, from 0, through the module's "fast" instructions,
	// and lists those that are stored with nnan though IsFoldedMad, or without
	// though not. The word implies that flag, so LLVM reads both kinds alike.
	FastExceptions []uint32
}

// A UseList is a record that gives the order of one value's uses.
type UseList struct {
	Function int      // 0 in the module's block, else which defined function, from 1
	Block    bool     // whether Value counts the function's blocks
	Value    uint32   // the value's number in the bitcode
	Indexes  []uint32 // a permutation of its uses
}
