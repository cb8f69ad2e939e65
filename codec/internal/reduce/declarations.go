package reduce

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/sm4"
)

// stageSettings are the declarations that a stage cannot do without.
var stageSettings = []string{
	"dcl_thread_group", "dcl_inputprimitive", "dcl_outputtopology", "dcl_maxout",
	"dcl_input_control_point_count", "dcl_output_control_point_count",
	"dcl_tessellator_domain", "dcl_tessellator_partitioning", "dcl_tessellator_output_primitive",
}

// dropDeclarations removes those that no instruction needs. An undeclared
// register would trip a driver in a way of its own, which a test could mistake for its bug.
func dropDeclarations(program []statement, pick picker) []statement {
	used, starts := registersIn(program), streamStarts(program)
	var drop func(list []statement) []statement
	drop = func(list []statement) (kept []statement) {
		for _, s := range list {
			dividesOutputs := s.is("dcl_stream") && len(starts) > 1
			if !s.Op.Declaration || s.is(stageSettings...) || dividesOutputs || used.needs(s) || !pick() {
				s.body = drop(s.body)
				kept = append(kept, s)
			}
		}
		return kept
	}
	return drop(program)
}

// dropStreams removes a geometry shader's unused streams with their outputs, as
// long as one stream is left and every output in use is still declared.
func dropStreams(program []statement, pick picker) []statement {
	used := registersIn(program)
	isOutput := func(s statement) bool { return strings.HasPrefix(s.Op.Name, "dcl_output") }
	for _, start := range slices.Backward(streamStarts(program)) {
		end := start + 1
		for end < len(program) && isOutput(program[end]) {
			end++
		}
		rest := slices.Concat(program[:start], program[end:])
		isMissed := func(s statement) bool {
			return used.needs(s) && !slices.ContainsFunc(rest, func(other statement) bool {
				return isOutput(other) && used.needs(other) && registerOf(&other.Operands[0]) == registerOf(&s.Operands[0])
			})
		}
		if len(streamStarts(rest)) > 0 && !slices.ContainsFunc(program[start:end], isMissed) && pick() {
			program = rest
		}
	}
	return program
}

func streamStarts(program []statement) (starts []int) {
	for i, s := range program {
		if s.is("dcl_stream") {
			starts = append(starts, i)
		}
	}
	return starts
}

// dropConstants shortens the immediate constant buffer, down to the last vector that an operand names.
func dropConstants(program []statement, pick picker) []statement {
	const headerWords, vectorWords = 2, 4
	last := int64(0)
	for r := range registersIn(program) {
		if r.kind == sm4.ImmediateConstants {
			last = max(last, r.number)
		}
	}
	for _, s := range program {
		if !s.is("dcl_immediateConstantBuffer") || s.Malformed {
			continue
		}
		words := slices.Clone(s.Words[:headerWords])
		for vector := range slices.Chunk(s.Args, vectorWords) {
			if int64(len(words)-headerWords)/vectorWords <= last || !pick() {
				words = append(words, vector...)
			}
		}
		words[1] = uint32(len(words))
		s.Words = words
	}
	return program
}

type register struct {
	kind   sm4.Kind
	number int64
}

// Numbers that stand for more than one register.
const (
	some     = -1 // in a set that has any of the kind
	computed = -2 // it could be any
)

type registers map[register]bool

// registersIn returns those that instructions read, write or call.
func registersIn(program []statement) registers {
	used := registers{}
	walk(program, func(in *sm4.Instruction) {
		if !in.Op.Declaration && in.Op.Name != "label" {
			for i := range in.Operands {
				used.add(&in.Operands[i])
			}
		}
	})
	return used
}

func (used registers) add(o *sm4.Operand) {
	used[registerOf(o)], used[register{o.Kind, some}] = true, true
	for _, index := range o.Indices {
		if index.Relative != nil {
			used.add(index.Relative)
		}
	}
}

func registerOf(o *sm4.Operand) register {
	if len(o.Indices) == 0 {
		return register{o.Kind, some}
	}
	index := o.Indices[0]
	if o.Kind == sm4.Input || o.Kind == sm4.InputControlPoint || o.Kind == sm4.OutputControlPoint {
		index = o.Indices[len(o.Indices)-1] // the vertex comes first
	}
	if index.Relative != nil {
		return register{o.Kind, computed}
	}
	return register{o.Kind, int64(index.Offset)}
}

// needs reports whether a declaration or label is of one of the registers.
func (used registers) needs(s statement) bool {
	switch {
	case s.is("dcl_temps"):
		return used[register{sm4.Temp, some}]
	case s.is("dcl_immediateConstantBuffer"):
		return used[register{sm4.ImmediateConstants, some}]
	case s.is("dcl_function_body", "dcl_function_table", "dcl_interface"):
		return used[register{sm4.Interface, some}]
	case s.is("dcl_indexableTemp") && len(s.Args) > 0:
		return used[register{sm4.IndexableTemp, int64(s.Args[0])}]
	case len(s.Operands) == 0:
		return false
	}
	r := registerOf(&s.Operands[0])
	if r.kind == sm4.FunctionBody { // the label of a method
		return used[register{sm4.Interface, some}]
	}
	return used[register{r.kind, computed}] || used[r] && !s.is("dcl_indexrange")
}
