package rules

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/sm4"
)

// Each input, output and patch constant that a program declares is in its signature, if the file has that, with the
// same register, components and system value.
var codeSignature = warning("code-signature", byRuntime)

var sideNames = [...]string{psv.Inputs: "input", psv.Outputs: "output", psv.PatchOrPrim: "patch constant"}

// ownRegisters are the semantics of the outputs that have registers of their own.
var ownRegisters = [...]string{sm4.OutputDepth: "SV_Depth", sm4.OutputCoverage: "SV_Coverage",
	sm4.OutputDepthGE: "SV_DepthGreaterEqual", sm4.OutputDepthLE: "SV_DepthLessEqual", sm4.OutputStencilRef: "SV_StencilRef"}

// A row is one register of one signature.
type row struct {
	side             int
	stream, register uint32
}

// A signatureCheck holds a program's declarations against the signatures.
type signatureCheck struct {
	checker
	part       *container.Part
	stage      sm4.Stage
	signatures [len(sideNames)]*signature.Signature
	owners     map[row][4]*signature.Parameter // by component
	named      map[string]bool                 // the outputs, in upper case

	stream  uint32 // that is being declared
	outputs int    // the side that o0 is on, in this phase
}

func (c checker) checkDeclarations(p *container.Part, program *shex.Program) {
	s := signatureCheck{checker: c, part: p, stage: program.Version.Stage(), outputs: psv.Outputs,
		owners: map[row][4]*signature.Parameter{}, named: map[string]bool{}}
	for side := range s.signatures {
		s.signatures[side] = c.Signature(side)
		for i := 0; s.signatures[side] != nil && i < len(s.signatures[side].Parameters); i++ {
			s.add(side, &s.signatures[side].Parameters[i])
		}
	}
	for i := range program.Instructions {
		switch in := &program.Instructions[i]; {
		case in.Op.Flow == sm4.Phase && (in.Op.Name == "hs_fork_phase" || in.Op.Name == "hs_join_phase"):
			s.outputs = psv.PatchOrPrim
		case in.Op.Flow == sm4.Phase:
			s.outputs = psv.Outputs
		case in.Op.Declaration && len(in.Operands) > 0 && in.Op.Name != "dcl_indexrange":
			s.check(in)
		}
	}
}

func (s *signatureCheck) add(side int, p *signature.Parameter) {
	at := row{side, p.Stream, p.Register}
	owners := s.owners[at]
	for component := range owners {
		if p.Mask>>component&1 != 0 {
			owners[component] = p
		}
	}
	s.owners[at] = owners
	if side == psv.Outputs {
		s.named[strings.ToUpper(p.Name)] = true
	}
}

func (s *signatureCheck) blame(o *sm4.Operand, format string, args ...any) {
	s.report(codeSignature, s.part, format, args...).Bytes = shex.BytesOf(o.At, o.Words).Shift(s.part.DataOffset())
}

func (s *signatureCheck) check(in *sm4.Instruction) {
	r, ok := registerOf(&in.Operands[0])
	switch {
	case !ok:
	case r.kind == sm4.Stream:
		s.stream = r.number
	case r.kind == sm4.Input, r.kind == sm4.InputControlPoint:
		s.checkRow(in, r, row{psv.Inputs, 0, r.number})
	case r.kind == sm4.Output:
		s.checkRow(in, r, row{s.outputs, s.stream, r.number})
	case r.kind == sm4.OutputControlPoint:
		s.checkRow(in, r, row{psv.Outputs, 0, r.number})
	case r.kind == sm4.PatchConstant:
		s.checkRow(in, r, row{psv.PatchOrPrim, 0, r.number})
	case int(r.kind) < len(ownRegisters) && ownRegisters[r.kind] != "":
		if semantic := ownRegisters[r.kind]; s.signatures[psv.Outputs] != nil && !s.named[strings.ToUpper(semantic)] {
			s.blame(&in.Operands[0], "declares %s, but the output signature has no %s; add it there", r, semantic)
		}
	}
}

func (s *signatureCheck) checkRow(in *sm4.Instruction, r register, at row) {
	if s.signatures[at.side] == nil {
		return
	}
	o, side := &in.Operands[0], sideNames[at.side]
	declared, present := uint32(0), uint8(0)
	if len(in.Args) > 0 {
		declared = inSignatures(in.Args[0])
	}
	var other *signature.Parameter // that has another system value
	for component, p := range s.owners[at] {
		if p == nil {
			continue
		}
		present |= 1 << component
		if o.Mask()>>component&1 != 0 && p.SystemValue != declared && (declared != 0 || s.mustDeclare(r, at, p.SystemValue)) {
			other = p
		}
	}
	switch {
	case present == 0:
		s.blame(o, "declares %s, but the %s signature has no register %d; add it there", r, side, r.number)
	case o.Mask()&^present != 0:
		s.blame(o, "declares %s.%s, but the %s signature has only %s of that register; widen its Mask", r, part.Components(o.Mask()), side, part.Components(present))
	case other != nil && declared == 0:
		s.blame(o, "declares %s with no system value, but the %s signature has %s there; use %s_siv or %[4]s_sgv", r, side, nameIn(signature.SystemValues, other.SystemValue), in.Op.Name)
	case other != nil:
		s.blame(o, "declares %s as the system value %s, but the %s signature has %s there; make them the same",
			r, nameIn(signature.SystemValues, declared), side, nameIn(signature.SystemValues, other.SystemValue))
	}
}

// mustDeclare reports whether a declaration has to name its system value. Control points are plain data to the tessellation stages.
func (s *signatureCheck) mustDeclare(r register, at row, value uint32) bool {
	const target = 64 // from here on, they are told by their registers
	if r.kind == sm4.Output {
		return value < target && (s.stage != sm4.Hull || at.side == psv.PatchOrPrim)
	}
	return value < target && (s.stage == sm4.Pixel || s.stage == sm4.Vertex)
}

// inSignatures renumbers a program's system value. A signature has one for all the edges of a domain.
func inSignatures(value uint32) uint32 {
	const firstFactor = 11
	factors := [...]uint32{11, 11, 11, 11, 12, 12, 13, 13, 13, 14, 15, 16}
	if value-firstFactor < uint32(len(factors)) {
		return factors[value-firstFactor]
	}
	return value
}
