package rules

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/sm4"
)

// Each register, component and label that an instruction names is declared, and each fixed index lies within the
// declared size. A hull shader's phases each declare their own temporaries, inputs and outputs.
var codeUndeclared = warning("code-undeclared", byRuntime)

// A register is what one declaration is of.
type register struct {
	kind   sm4.Kind
	number uint32
}

func (r register) String() string {
	if sm4.Registers[r.kind].Indexed && r.kind != sm4.ImmediateConstants {
		return fmt.Sprint(r.kind.String(), r.number)
	}
	return r.kind.String()
}

// registerOf returns what an operand names, unless that is no register or is only known as the shader runs.
func registerOf(o *sm4.Operand) (r register, ok bool) {
	if int(o.Kind) >= len(sm4.Registers) {
		return r, false
	}
	if !sm4.Registers[o.Kind].Indexed || o.Kind == sm4.ImmediateConstants {
		return register{kind: o.Kind}, true
	}
	if len(o.Indices) == 0 {
		return r, false
	}
	index := o.Indices[0]
	if isPerVertex(o) {
		index = o.Indices[1]
	}
	return register{o.Kind, index.Offset}, index.Relative == nil
}

func isPerVertex(o *sm4.Operand) bool {
	return len(o.Indices) == 2 && (o.Kind == sm4.Input || o.Kind == sm4.InputControlPoint || o.Kind == sm4.OutputControlPoint)
}

// An extent is how much of a register is declared. A zero mask or size sets no limit.
type extent struct {
	mask        uint8
	size        uint32 // elements of an array, or vertices of an input
	first, last uint32 // of a range
}

// A scope follows what has been declared.
type scope struct {
	*review
	shared, local map[register]extent // by all phases, and by this one
	temps         uint32
	where         string            // ends a message about a local register
	told          map[register]bool // undeclared in this phase, which is said once
}

func newScope(r *review) *scope {
	s := &scope{review: r, shared: map[register]extent{}, local: map[register]extent{}, told: map[register]bool{}}
	for i := range r.Instructions { // a call comes before its label
		if in := &r.Instructions[i]; in.Op.Name == "label" && !in.Malformed {
			s.declareOperand(in)
		}
	}
	return s
}

func isShared(kind sm4.Kind) bool {
	return kind.Bound() || kind == sm4.ImmediateConstants || kind == sm4.Label || kind == sm4.Stream || kind == sm4.Interface || kind == sm4.SharedMemory
}

func (s *scope) holding(kind sm4.Kind) map[register]extent {
	if isShared(kind) {
		return s.shared
	}
	return s.local
}

func (s *scope) pass(in *sm4.Instruction) {
	switch {
	case in.Op.Flow == sm4.Phase:
		s.local, s.told, s.temps, s.where = map[register]extent{}, map[register]bool{}, 0, " in this phase"
	case in.Malformed:
	case in.Op.Declaration:
		s.declare(in)
	default:
		for i := range in.Operands {
			s.use(&in.Operands[i], in)
		}
	}
}

func (s *scope) declare(in *sm4.Instruction) {
	switch in.Op.Name {
	case "dcl_temps":
		s.temps = in.Args[0]
	case "dcl_indexableTemp":
		s.local[register{sm4.IndexableTemp, in.Args[0]}] = extent{size: in.Args[1], mask: 1<<min(in.Args[2], 4) - 1}
	case "dcl_immediateConstantBuffer":
		s.shared[register{kind: sm4.ImmediateConstants}] = extent{size: uint32(len(in.Args) / 4)}
	case "dcl_interface":
		s.shared[register{sm4.Interface, in.Args[0]}] = extent{}
	case "dcl_indexrange": // of registers that are declared already
	default:
		if len(in.Operands) > 0 {
			s.declareOperand(in)
		}
	}
}

func (s *scope) declareOperand(in *sm4.Instruction) {
	o := &in.Operands[0]
	r, ok := registerOf(o)
	if !ok {
		return
	}
	e := s.holding(r.kind)[r]
	switch b, bound := in.Binding(s.Version); {
	case bound && s.Version.Ranged():
		e.first, e.last = b.First, b.Last
		e.size, _ = in.Arg("size", s.Version)
	case r.kind == sm4.ConstantBuffer && len(o.Indices) == 2:
		e.size = o.Indices[1].Offset
	case isPerVertex(o):
		e.size = o.Indices[0].Offset
	}
	if !isShared(r.kind) {
		e.mask |= o.Mask()
	}
	s.holding(r.kind)[r] = e
}

// use checks an operand of an instruction or, without one, a register in an index.
func (s *scope) use(o *sm4.Operand, in *sm4.Instruction) {
	for _, index := range o.Indices {
		if index.Relative != nil {
			s.use(index.Relative, nil)
		}
	}
	if o.Kind.Immediate() || o.Kind == sm4.Temp && len(o.Indices) == 1 && o.Indices[0].Offset < s.temps { // nearly all are
		return
	}
	r, ok := registerOf(o)
	e, declared := s.holding(r.kind)[r]
	switch {
	case int(o.Kind) >= len(sm4.Registers):
		s.blame(codeUnreadable, o, "has an operand of the unknown type %d, which was not checked; write it anew", o.Kind)
	case !ok:
	case declared:
		s.checkExtent(o, in, r, e)
	case !s.told[r]:
		s.told[r] = true
		s.reportUndeclared(o, r)
	}
}

func (s *scope) blame(rule *Rule, o *sm4.Operand, format string, args ...any) {
	s.findings = append(s.findings, finding{rule, shex.BytesOf(o.At, o.Words), format, args})
}

func (s *scope) reportUndeclared(o *sm4.Operand, r register) {
	where, cure := s.where, "add a dcl_input for it"
	if isShared(r.kind) {
		where = ""
	}
	switch r.kind {
	case sm4.Null, sm4.Rasterizer, sm4.This, sm4.FunctionBody, sm4.FunctionTable, sm4.FunctionInput, sm4.FunctionOutput:
		return
	case sm4.Temp:
		cure = fmt.Sprint("it needs dcl_temps ", uint64(r.number)+1)
	case sm4.Label:
		if s.Damage != nil { // it may lie past that
			return
		}
		cure = "start a subroutine with label " + r.String()
	case sm4.Input:
		if s.Version.Stage() == sm4.Pixel {
			cure = "add a dcl_input_ps for it"
		}
	default:
		if declaration := declarationOf(r.kind); declaration != "" {
			cure = "add a " + declaration + " for it"
		}
	}
	s.blame(codeUndeclared, o, "uses %s, which is not declared%s; %s", s.spell(r), where, cure)
}

// spell names a register as the program's listing does, in which a range has a capital.
func (s *scope) spell(r register) string {
	if r.kind.Bound() && s.Version.Ranged() {
		return strings.ToUpper(r.String())
	}
	return r.String()
}

// declarationOf names what declares a kind of register, if not dcl_input.
func declarationOf(kind sm4.Kind) string {
	if kind.String()[0] == 'o' {
		return "dcl_output"
	}
	return [sm4.InnerCoverage + 1]string{
		sm4.IndexableTemp: "dcl_indexableTemp", sm4.Sampler: "dcl_sampler", sm4.Resource: "dcl_resource",
		sm4.ConstantBuffer: "dcl_constantbuffer", sm4.ImmediateConstants: "dcl_immediateConstantBuffer",
		sm4.Stream: "dcl_stream", sm4.Interface: "dcl_interface",
		sm4.UAV: "dcl_uav_typed, dcl_uav_raw or dcl_uav_structured", sm4.SharedMemory: "dcl_tgsm_raw or dcl_tgsm_structured",
	}[kind]
}

func (s *scope) checkExtent(o *sm4.Operand, in *sm4.Instruction, r register, e extent) {
	if o.Kind.Bound() && s.Version.Ranged() && len(o.Indices) > 1 {
		if index := o.Indices[1]; index.Relative == nil && (index.Offset < e.first || index.Offset > e.last) {
			s.blame(codeUndeclared, o, "uses register %d of %s, whose range is %d to %d; count from the start of the space, or widen the range", index.Offset, s.spell(r), e.first, e.last)
		}
	}
	if e.size > 0 && len(o.Indices) > 0 {
		index, what := o.Indices[len(o.Indices)-1], "element"
		if isPerVertex(o) {
			index, what = o.Indices[0], "vertex"
		}
		if index.Relative == nil && index.Offset >= e.size {
			s.blame(codeUndeclared, o, "uses %s %d of %s, which is declared with only %d; lower the index, or declare more", what, index.Offset, s.spell(r), e.size)
		}
	}
	if e.mask != 0 && o.Mask()&^e.mask != 0 {
		if missing := componentsUsed(o, in, e.mask) &^ e.mask; missing != 0 {
			s.blame(codeUndeclared, o, "uses %s.%s, but only %s of it is declared%s; widen the declaration", r, part.Components(missing), part.Components(e.mask), s.where)
		}
	}
}

// componentsUsed returns those that an operand surely reads or writes. A swizzle
// names four, of which an instruction may read fewer.
func componentsUsed(o *sm4.Operand, in *sm4.Instruction, declared uint8) (used uint8) {
	const selection, swizzled = 0xF, 6
	token := o.Words[0]
	if token&selection != swizzled || o.Mask()&declared == 0 {
		return o.Mask()
	}
	places := placesRead(in)
	for place := range 4 {
		used |= places >> place & 1 << (token >> (4 + 2*place) & 3)
	}
	return used
}

// placesRead returns the places of its swizzles that an instruction surely reads.
func placesRead(in *sm4.Instruction) (places uint8) {
	const first = 1
	if in == nil {
		return first
	}
	if width, ok := strings.CutPrefix(in.Op.Name, "dp"); ok {
		return 1<<(width[0]-'0') - 1
	}
	for i := range in.Operands {
		switch o := &in.Operands[i]; {
		case o.Param.Type == sm4.Object || o.Param.Type == sm4.Double:
			return 0
		case o.Param.Role == sm4.Destination:
			places |= o.Mask()
		}
	}
	return places
}
