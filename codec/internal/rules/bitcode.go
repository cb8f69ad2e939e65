package rules

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
)

var (
	// DXIL's bitcode is empty, or an LLVM 3.7 module that can be read to its end. What precedes any damage is still
	// checked. The four bytes of its magic alone, which stand in for a module in hand-written files, get a note.
	bitcodeDamaged = warning("bitcode-damaged", byUs)
	// Each opcode is one that dxplay knows. Others are listed by number, and not checked.
	opUnknown = note("op-unknown", byUs)
	// The shader model has each operation that is called. A library may also call those that its linker rewrites.
	opTooNew = warning("op-too-new", byValidator)
	// Each operation is allowed in the shader's stage, in its shader model. Libraries have no single stage, and are not
	// checked.
	opStage = warning("op-stage", byCompilers)
	// Each operation is called with a type that it has in the shader model. Operations with several overloaded types are
	// not checked.
	opOverload = warning("op-overload", byValidator)
	// PSV0's version is one that the validator named in the bitcode's dx.valver knows. Bitcode that names none is for
	// validator 1.0.
	psvTooNew = warning("psv-too-new", byValidator)
	// PSV0's version is the newest that this validator knows. Some signed files have an older one.
	psvOlder = note("psv-older", byValidator)
)

// psvSince gives the minor version of the first validator that knows each version of PSV0.
var psvSince = []uint32{0, 1, 6, 8, 10}

// CheckOperations applies only the rules about the bitcode and its calls.
func CheckOperations(image *container.Image, problems *problem.List) {
	if dxil, ok := shader.Of(image).Program(); ok {
		checker{shader.Of(image), problems}.checkOperations(dxil)
	}
}

func (c checker) checkBitcode(dxil *program.Program) {
	c.checkOperations(dxil)
	c.checkPSVVersion(dxil)
	c.checkModule(dxil)
}

func (c checker) checkOperations(dxil *program.Program) {
	if len(dxil.Bitcode) == 0 {
		return
	}
	module := c.Module(dxil)
	at := func(bits loc.Span) func(*Rule, string, ...any) {
		return func(rule *Rule, format string, args ...any) {
			p := c.report(rule, &dxil.Bitcode, format, args...)
			p.Bytes, p.Bit = c.InBitcode(dxil, bits.Bytes()), bits.Start%8
		}
	}
	if fault := module.Fault; fault != nil {
		offset := min(fault.Offset, len(dxil.Bitcode)-1)
		report := at(loc.Span{Start: 8 * offset, End: 8*offset + 8})
		rule := *bitcodeDamaged
		if string(dxil.Bitcode) == bitstream.Magic { // a placeholder, so nothing goes unchecked
			rule.Level = problem.Note
		}
		report(&rule, "has bitcode that cannot be read after %s: %s", problem.Count(fault.Offset, "byte"), fault.Reason)
	}
	target, _ := c.Target()
	for i, call := range module.Calls {
		op, report := dxilop.Find(call.Opcode), at(call.First)
		isFirst := i == 0 || module.Calls[i-1].Opcode != call.Opcode
		if op != nil {
			checkOverload(op, call.Overload, target, report)
		}
		if isFirst && op != nil {
			checkAvailable(op, target, report)
		} else if isFirst {
			report(opUnknown, "calls operation %d, which dxplay does not know", call.Opcode)
		}
	}
}

func checkAvailable(op *dxilop.Operation, target shader.Target, report func(*Rule, string, ...any)) {
	model, since := dxilop.ModelOf(target.Major, target.Minor), op.Since()
	if target.Stage == part.Library {
		since = op.Linkable
	}
	if model < since {
		report(opTooNew, "calls %s, which needs shader model %s, but the program header says %s", op.Name, since, model)
	}
	stage := strings.ToLower(nameIn(part.Stages, target.Stage))
	switch terms := op.In(model); {
	case target.Stage == part.Library || target.Stage == part.InvalidStage || terms.AllowsStage(stage):
	case terms.Stages == "none":
		report(opStage, "calls %s, which no stage may call from shader model %s on", op.Name, terms.Since)
	default:
		report(opStage, "calls %s, which the %s stage may not; in shader model %s it is for %s%s", op.Name, stage, model,
			spaced(terms.Stages), laterModel(op, model, func(t dxilop.Terms) bool { return t.AllowsStage(stage) }))
	}
}

func checkOverload(op *dxilop.Operation, overload string, target shader.Target, report func(*Rule, string, ...any)) {
	model := dxilop.ModelOf(target.Major, target.Minor)
	allows := func(t dxilop.Terms) bool { return t.AllowsOverload(overload) }
	if terms := op.In(model); !allows(terms) {
		report(opOverload, "calls %s with the overload %s, but in shader model %s it takes %s%s",
			op.Name, problem.Quote(overload), model, spaced(terms.Overloads), laterModel(op, model, allows))
	}
}

// laterModel ends a message with the model that would allow the call, if one does.
func laterModel(op *dxilop.Operation, model dxilop.Model, allows func(dxilop.Terms) bool) string {
	for _, terms := range op.History {
		if terms.Since > model && allows(terms) {
			return "; this call needs " + terms.Since.String()
		}
	}
	return ""
}

func spaced(list string) string { return strings.ReplaceAll(list, ",", ", ") }

func (c checker) checkPSVVersion(dxil *program.Program) {
	module := c.Module(dxil)
	validator, why := module.Validator, "is"
	if validator == nil && module.Fault == nil && !isPlaceholder(dxil) {
		validator, why = []uint32{1, 0}, "has no dx.valver, and so is"
	}
	info, ok := container.BodyOf[*psv.Info](c.Container, "PSV0")
	if !ok || validator == nil || validator[0] != 1 { // 0.0 asks for no validation
		return
	}
	known, _ := slices.BinarySearch(psvSince, min(validator[1], psvSince[len(psvSince)-1])+1)
	rule, newest := psvOlder, uint32(known-1)
	if info.Version == newest {
		if newest == 4 && !info.Flags.Stated {
			c.report(psvOlder, &info.Flags.Value, "is left out, which only the first builds of validator 1.10 accept").Suggest(0)
		}
		return
	} else if info.Version > newest {
		rule = psvTooNew
	}
	p := c.report(rule, &info.Version, "is %d, but the bitcode %s for validator 1.%d, whose version is %d", info.Version, why, validator[1], newest)
	p.Bytes = c.Tree.Lookup(&info.InfoSize.Value).Bytes
	p.Suggest(newest)
}
