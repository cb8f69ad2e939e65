package write

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/order"
)

// A numbering lists what a module uses, in the order of its records. Things
// come in the order of first use, each after its parts.
type numbering struct {
	m     *ir.Module
	hints ir.Order

	types    []*ir.Type
	values   []*ir.Value    // the module's, then those of the function being written
	metadata []*ir.Metadata // likewise
	sets     []ir.Attributes
	groups   []*ir.Group
	kinds    kinds

	firstConstant int // in values, after the globals

	// Notes by ID. Those on values also serve blocks and attributes.
	typeNotes     []typeNote
	valueNotes    []valueNote
	metadataNotes []uint32 // as valueNote.place
	typed         []bool   // whether the types in a constant have their numbers

	typeStack []*ir.Type
	nodeStack []nodeVisit
}

// open is the place of something whose parts are being numbered.
const open = 1<<32 - 1

type valueNote struct {
	place uint32 // its number plus one, or 0
	uses  uint32 // of a constant, by which it is sorted
}

type typeNote struct {
	place uint32 // as valueNote.place
	part  int    // the first that may still need a number
}

type nodeVisit struct {
	node *ir.Metadata
	rest []*ir.Metadata // of its operands
}

func (n *numbering) typeID(t *ir.Type) uint64   { return uint64(n.typeNotes[t.ID].place - 1) }
func (n *numbering) valueID(v *ir.Value) uint64 { return uint64(n.valueNotes[v.ID].place - 1) }

func (n *numbering) metadataID(md *ir.Metadata) uint64 { return uint64(n.metadataNotes[md.ID] - 1) }

// A record has what may be absent as its number plus one, or 0.

func (n *numbering) optionalValue(v *ir.Value) uint64 {
	if v == nil {
		return 0
	}
	return uint64(n.valueNotes[v.ID].place)
}

func (n *numbering) optionalMetadata(md *ir.Metadata) uint64 {
	if md == nil {
		return 0
	}
	return uint64(n.metadataNotes[md.ID])
}

func (n *numbering) optionalAttributes(set ir.Attributes) uint64 {
	if set == nil {
		return 0
	}
	return uint64(n.valueNotes[set.ID].place)
}

// number numbers all that belongs to the module as a whole.
func number(m *ir.Module, hints ir.Order) *numbering {
	n := &numbering{
		m: m, hints: hints, kinds: newKinds(hints.MetadataKinds),
		values:        make([]*ir.Value, 0, m.NumValues()),
		typeNotes:     make([]typeNote, len(m.Types)),
		valueNotes:    ir.Table[valueNote](m.NumValues()),
		metadataNotes: make([]uint32, len(m.Metadata)),
		typed:         make([]bool, m.NumValues()),
	}
	globals := allGlobals(m)
	for _, g := range globals {
		n.useValue(g.Value)
		n.useAttributes(g.Attributes)
	}
	n.firstConstant = len(n.values)
	for _, g := range globals {
		n.useValue(g.Init)
	}
	for i := range 3 {
		for _, f := range m.Functions {
			n.useValue([...]*ir.Value{f.Prefix, f.Prologue, f.Personality}[i])
		}
	}
	n.useMetadataType()
	for _, named := range m.Named {
		n.useMetadata(named.Operands...)
	}
	for _, f := range m.Functions {
		n.useAttachments(f.Attachments)
		for i, b := range f.Blocks {
			n.valueNotes[b.ID].place = uint32(i + 1)
			for _, inst := range b.Instructions {
				n.useInstruction(inst)
			}
		}
	}
	n.sortConstants(n.firstConstant)
	return n
}

func allGlobals(m *ir.Module) []*ir.Global {
	all := make([]*ir.Global, 0, len(m.Variables)+len(m.Functions)+len(m.Aliases))
	return append(append(append(all, m.Variables...), m.Functions...), m.Aliases...)
}

// useMetadataType lists a type that all bitcode has, even if the module never made it.
func (n *numbering) useMetadataType() {
	for _, t := range n.m.Types {
		if t.Kind == ir.MetadataType {
			n.useType(t)
			return
		}
	}
	n.types = append(n.types, &ir.Type{Kind: ir.MetadataType})
}

// useInstruction numbers what an instruction needs from the module's tables.
func (n *numbering) useInstruction(inst *ir.Instruction) {
	for _, v := range inst.Operands {
		switch {
		case v.Kind == ir.KindMetadata:
			if !isLocal(v.Metadata) {
				n.useMetadata(v.Metadata)
			}
		case v.Kind == ir.KindBlock && inst.Op == ir.Phi: // not an operand to LLVM
		case n.typeNotes[v.Type.ID].place == 0 || v.Depth > 0:
			n.useTypesOf(v)
		}
	}
	if n.typeNotes[inst.Type.ID].place == 0 {
		n.useType(inst.Type)
	}
	if inst.Attributes != nil {
		n.useAttributes(inst.Attributes)
	}
	if inst.Attachments != nil {
		n.useAttachments(inst.Attachments)
	}
	if inst.Location != nil { // it is stored with the instruction, so only its operands count
		n.useMetadata(inst.Location.Operands...)
	}
}

// isLocal reports whether metadata wraps an argument or an instruction.
func isLocal(md *ir.Metadata) bool { return md.Kind == ir.MDValue && !md.Value.IsConstant() }

func (n *numbering) useAttachments(list []ir.Attachment) {
	for _, a := range n.kinds.sorted(list) {
		n.useMetadata(a.Node)
	}
}

func (n *numbering) useAttributes(set ir.Attributes) {
	if set == nil || n.valueNotes[set.ID].place != 0 {
		return
	}
	n.sets = append(n.sets, set)
	n.valueNotes[set.ID].place = uint32(len(n.sets))
	for _, g := range set.Groups {
		if n.valueNotes[g.ID].place == 0 {
			n.groups = append(n.groups, g)
			n.valueNotes[g.ID].place = uint32(len(n.groups))
		}
	}
}

// useType numbers a type after its parts. Only an identified struct may be
// referred to before its record, so any other type on a cycle is entered a
// second time and numbered there. Chains of structs can be of any length.
func (n *numbering) useType(root *ir.Type) {
	stack := n.typeStack
	stack = append(stack, root)
	for len(stack) > 0 {
		t := stack[len(stack)-1]
		note := &n.typeNotes[t.ID]
		if note.place == 0 && t.Identified {
			note.place = open
		}
		switch part := partOf(t, note.part); {
		case part == nil:
			if note.place == 0 || note.place == open {
				n.types = append(n.types, t)
				note.place = uint32(len(n.types))
			}
			stack = stack[:len(stack)-1]
		case n.typeNotes[part.ID].place == 0:
			stack = append(stack, part)
		default:
			note.part++
		}
	}
	n.typeStack = stack
}

// partOf counts through the element or result of a type and then its fields, and gives nil at the end.
func partOf(t *ir.Type, i int) *ir.Type {
	if t.Elem != nil {
		if i == 0 {
			return t.Elem
		}
		i--
	}
	if i < len(t.Fields) {
		return t.Fields[i]
	}
	return nil
}

// useTypesOf numbers the type of a value, and those within it if it is a constant.
func (n *numbering) useTypesOf(v *ir.Value) {
	n.useType(v.Type)
	if v.IsConstant() && !n.typed[v.ID] {
		n.typed[v.ID] = true
		for _, o := range v.Operands {
			if o.Kind != ir.KindBlock {
				n.useTypesOf(o)
			}
		}
	}
}

// useValue counts a use of a global or constant, which may be nil, and numbers it at the first.
func (n *numbering) useValue(v *ir.Value) {
	if v == nil || v.Kind == ir.KindBlock {
		return
	}
	note := &n.valueNotes[v.ID]
	if note.uses++; note.place != 0 {
		return
	}
	n.useType(v.Type)
	for _, o := range v.Operands {
		n.useValue(o)
	}
	n.values = append(n.values, v)
	note.place = uint32(len(n.values))
}

// useMetadata numbers nodes after their operands, but for those on a cycle. Any may be nil.
func (n *numbering) useMetadata(roots ...*ir.Metadata) {
	stack, visit := n.nodeStack, nodeVisit{rest: roots}
	for len(visit.rest) > 0 || visit.node != nil {
		if len(visit.rest) == 0 {
			if visit.node.Kind == ir.MDValue {
				n.useValue(visit.node.Value)
			}
			n.metadata = append(n.metadata, visit.node)
			n.metadataNotes[visit.node.ID] = uint32(len(n.metadata))
			visit, stack = stack[len(stack)-1], stack[:len(stack)-1]
			continue
		}
		md := visit.rest[0]
		if visit.rest = visit.rest[1:]; md != nil && n.metadataNotes[md.ID] == 0 {
			n.metadataNotes[md.ID] = open
			stack, visit = append(stack, visit), nodeVisit{md, md.Operands}
		}
	}
	n.nodeStack = stack
}

// sortConstants groups the last values by type, puts the most used first, and
// then brings the integers to the front. That last step is C++'s partition,
// which swaps from both ends and so does not keep the order.
func (n *numbering) sortConstants(first int) {
	if n.hints.UnsortedConstants {
		return
	}
	list := n.values[first:]
	order.Stable(list, func(a, b *ir.Value) int {
		if a.Type != b.Type {
			return int(n.typeNotes[a.Type.ID].place) - int(n.typeNotes[b.Type.ID].place)
		}
		return int(n.valueNotes[b.ID].uses) - int(n.valueNotes[a.ID].uses)
	})
	for i, j := 0, len(list)-1; i < j; {
		switch {
		case list[i].Type.Scalar().Kind == ir.Integer:
			i++
		case list[j].Type.Scalar().Kind != ir.Integer:
			j--
		default:
			list[i], list[j] = list[j], list[i]
		}
	}
	for i, v := range list {
		n.valueNotes[v.ID].place = uint32(first + i + 1)
	}
}
