package reduce

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// moduleEdits returns the passes over DXIL. Those that take most at a stroke come first.
// In a variable, they would be set up at the start of any program, and so go into the page.
func moduleEdits() []func(*module, picker) {
	return []func(*module, picker){
		dropStoredOrder,
		dropDebugInfo,
		dropFunctions,
		dropBodies,
		dropVariables,
		dropInitializers,
		foldBranches(firstTarget),
		foldBranches(lastTarget),
		dropCases,
		dropDeadBlocks,
		dropInstructions(zero),
		dropInstructions(ownOperand),
		dropInstructions(undef),
		mergeBlocks,
		dropAttributes,
		dropLocalNames,
		dropNamedMetadata,
		dropNamedOperands,
		dropListedNodes,
		dropTaggedValues,
		dropChildNodes,
		dropAttachments,
		dropLocations,
		dropDebugRecords,
		dropUnusedDeclarations,
	}
}

// A module is a fresh copy of a part's program, for one edit to use up.
type module struct {
	*ir.Module
	order   ir.Order
	program *program.Program
	spoilt  bool // the edit made something that should not be tested
}

func modulePasses(data []byte, at int) (passes []pass, _ error) {
	m, err := readModule(data)
	if err != nil {
		return nil, err
	}
	if _, err := m.encode(); err != nil {
		return nil, err
	}
	for _, edit := range moduleEdits() {
		passes = append(passes, func(s shader, pick picker) iter.Seq[shader] { return editModule(s, at, edit, pick) })
	}
	return passes, nil
}

// editModule offers first what a validator would ask for: no declaration that
// the edit left unused, and other parts that agree with the module.
func editModule(s shader, at int, edit func(*module, picker), pick picker) iter.Seq[shader] {
	m, err := readModule(s.parts[at].Data)
	if err != nil {
		return noCandidates
	}
	described, unused := m.describingParts(), m.unusedDeclarations()
	if edit(m, pick); m.spoilt {
		return noCandidates
	}
	return func(yield func(shader) bool) {
		all, orphans := m.Functions, m.unusedDeclarations()
		tidy := slices.DeleteFunc(slices.Clone(all), func(f *ir.Function) bool { return orphans[f] && !unused[f] })
		for _, m.Functions = range slices.CompactFunc([][]*ir.Function{tidy, all}, slices.Equal) {
			data, err := m.encode()
			if err != nil {
				continue
			}
			if at == s.find("DXIL") && !yield(s.following(described, m.describingParts()).with(at, data)) {
				return
			}
			if !yield(s.with(at, data)) {
				return
			}
		}
	}
}

func readProgram(data []byte) (*program.Program, error) {
	p := program.New(part.Context{Size: &wire.Auto[uint32]{}}).(*program.Program)
	if wire.Read(data, 0, &wire.Ledger{}, p.Layout) != nil {
		return nil, errors.New("has a damaged header, or is cut short")
	}
	return p, nil
}

func readModule(data []byte) (*module, error) {
	p, err := readProgram(data)
	if err != nil {
		return nil, err
	}
	m := &module{program: p}
	if m.Module, m.order, err = read.Module(m.program.Bitcode); err != nil {
		return nil, fmt.Errorf("has bitcode that cannot be read: %w", err)
	}
	return m, nil
}

// encode returns the data of the part, under the program header that it had. It
// goes by way of text, since the parser checks every reference and type, and
// merges the metadata that an edit has made equal.
func (m *module) encode() ([]byte, error) {
	text, err := printer.Module(m.Module, nil)
	if err != nil {
		return nil, err
	}
	assembled := asm.Assemble(text, m.order)
	if faults := assembled.Faults(); len(faults) > 0 {
		return nil, errors.New(faults[0].Message)
	}
	return encodeProgram(m.program, assembled.Code()), nil
}

// encodeProgram gives a program other bitcode, and returns the data of its part.
func encodeProgram(p *program.Program, bitcode []byte) []byte {
	p.Bitcode, p.Size, p.BitcodeSize = bitcode, wire.Auto[uint32]{}, wire.Auto[uint32]{}
	p.Place(&problem.List{})
	return wire.Encode(p.Layout)
}

// dropStoredOrder forgets the order of names and uses, which only the bits show.
func dropStoredOrder(m *module, pick picker) {
	if pick() {
		m.order = ir.Order{MetadataKinds: m.order.MetadataKinds}
	}
}
