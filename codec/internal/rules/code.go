package rules

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/sm4"
)

var (
	// Each instruction of a Shader Model 4 or 5 program has a known opcode, and the operands that go with it. One that has
	// not is left unchecked.
	codeUnreadable = warning("code-unreadable", byUs)
	// The program's stage has each of its instructions.
	codeStage = warning("code-stage", byRuntime)
	// The program's shader model has each of its instructions.
	codeModel = warning("code-model", byRuntime)
)

// A finding is a fault that a program has whatever container it is in.
type finding struct {
	rule   *Rule
	bytes  loc.Span // in the program
	format string
	args   []any
}

// A review goes over a program's instructions once.
type review struct {
	*shex.Program
	findings []finding
}

// fault blames an instruction.
func (r *review) fault(rule *Rule, in *sm4.Instruction, format string, args ...any) {
	r.findings = append(r.findings, finding{rule, shex.BytesOf(in.At, in.Words), format, args})
}

// checkCode applies the rules of fxc's programs. They need no labels, so the budget of fields does not limit them.
func (c checker) checkCode(p *container.Part, fault *label.Fault) {
	program := shex.Read(c.Cache, p.Data)
	if fault != nil && !fault.OverBudget {
		c.reportReadOnlyFault(p, fault)
	} else if program.Damage != nil && len(p.Data) > shex.HeaderSize {
		c.report(codeUnreadable, p, "was not checked to its end: the program %s", program.Damage).Bytes = loc.Span{End: shex.HeaderSize}.Shift(p.DataOffset())
	}
	r := memo.Get(c.Cache, "sm4 review", p.Data, func([]byte) *review { return reviewOf(program) })
	for _, f := range r.findings {
		c.report(f.rule, p, f.format, f.args...).Bytes = f.bytes.Shift(p.DataOffset())
	}
	c.checkDeclarations(p, program)
}

func reviewOf(program *shex.Program) *review {
	r := &review{Program: program}
	flow, registers := nesting{review: r}, newScope(r)
	for i := range r.Instructions {
		in := &r.Instructions[i]
		r.checkInstruction(in)
		flow.pass(in)
		registers.pass(in)
	}
	if r.Damage == nil {
		flow.closeDownTo(0)
	}
	return r
}

func (r *review) checkInstruction(in *sm4.Instruction) {
	op, stage, model := in.Op, r.Version.Stage(), r.Version.Model()
	switch {
	case op == sm4.Raw:
		r.fault(codeUnreadable, in, "has an instruction with the unknown opcode %d, which was not checked; correct or remove it", in.Words[0]&0x7FF)
	case in.Malformed:
		r.fault(codeUnreadable, in, "has %s in %s, which do not fit its operands, so it was not checked; write it anew", op.Name, problem.Count(len(in.Words), "word"))
	case !op.Has(stage):
		var allowed []string
		for _, stage := range op.Stages {
			allowed = append(allowed, stageName(stage))
		}
		r.fault(codeStage, in, "has %s, which a %s shader may not; it is for a %s shader", op.Name, stageName(stage), schema.Either(allowed))
	case model < op.Model:
		r.fault(codeModel, in, "has %s, which needs shader model %s, but the program is %s; raise that to %s",
			op.Name, op.Model, r.Version, r.Version&^0xFFFF|sm4.Version(op.Model))
	}
}

func stageName(stage sm4.Stage) string { return strings.ToLower(nameIn(part.Stages, uint16(stage))) }
