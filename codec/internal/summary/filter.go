package summary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/shader"
	"example.com/dxplay/codec/internal/sm4"
)

// stages pairs the start of each profile with the stage's name.
var stages = []Fact{
	{"vs", "vertex"}, {"hs", "hull"}, {"ds", "domain"}, {"gs", "geometry"}, {"ps", "pixel"}, {"cs", "compute"},
	{"as", "amplification"}, {"ms", "mesh"}, {"lib", "library"}, {"rootsig", "rootsignature"},
}

// A Filter picks containers. What is empty in it holds for all.
type Filter struct {
	hash, profile, operation string

	opcodes     []uint32 // of the DXIL operations that have that name
	instruction *sm4.Op
}

// NewFilter refuses what no container could match.
func NewFilter(hash, stage, operation string) (Filter, error) {
	if digits := hashDigits(hash); hash != "" && (digits == "" || strings.Trim(digits, "0123456789abcdef") != "") {
		return Filter{}, fmt.Errorf("the hash %s is not hex digits", problem.Quote(hash))
	}
	f := Filter{hash: hash}
	err := cmp.Or(f.setStage(stage), f.setOperation(operation))
	return f, err
}

func (f *Filter) setStage(stage string) error {
	name, model, hasModel := strings.Cut(strings.ToLower(stage), "_")
	var known []string
	for _, s := range stages {
		if known = append(known, s.Name); name == s.Name || name == s.Value {
			f.profile = s.Name + "_"
		}
	}
	if stage != "" && f.profile == "" {
		return fmt.Errorf("the stage %s is none of %s", problem.Quote(stage), strings.Join(known, ", "))
	}
	if hasModel {
		f.profile += model + "_"
	}
	return nil
}

func (f *Filter) setOperation(operation string) error {
	if f.operation = operation; operation == "" {
		return nil
	}
	if opcode, err := strconv.ParseUint(operation, 10, 32); err == nil {
		f.opcodes = []uint32{uint32(opcode)}
		return nil
	}
	class, _ := dxilop.ClassOf(strings.TrimPrefix(operation, "@"))
	var names []string
	for _, op := range dxilop.All() {
		if names = append(names, op.Name); strings.EqualFold(op.Name, operation) || class != nil && op.Usage().Class == class {
			f.opcodes = append(f.opcodes, op.Opcode)
		}
	}
	if f.instruction = sm4.Lookup(operation); f.instruction != nil || f.opcodes != nil {
		return nil
	}
	for _, op := range sm4.Ops() {
		names = append(names, op.Name)
	}
	message := problem.Quote(operation) + " is no DXIL operation, and no instruction of Shader Model 4 or 5"
	if meant := schema.Closest(operation, names); meant != "" {
		message += "; did you mean " + meant + "?"
	}
	return errors.New(message)
}

// Keeps reports whether a container matches. An error says that damage kept it from knowing.
func (f *Filter) Keeps(file *document.File) (bool, error) {
	if !strings.HasPrefix(file.Profile()+"_", f.profile) {
		return false, nil
	}
	if f.hash != "" {
		if _, ok := FindHash(Hashes(file.AsRead()), f.hash); !ok {
			return false, nil
		}
	}
	if f.operation == "" {
		return true, nil
	}
	performs, whole := f.isPerformedBy(shader.Of(file.AsRead()))
	if !performs && !whole {
		return false, fmt.Errorf("its program could not be read to the end, so it may use %s unseen", problem.Quote(f.operation))
	}
	return performs, nil
}

func (f *Filter) isPerformedBy(s shader.Shader) (performs, whole bool) {
	if dxil, ok := s.Program(); ok && f.opcodes != nil {
		module := s.Module(dxil)
		return slices.ContainsFunc(module.Calls, func(c outline.Call) bool { return slices.Contains(f.opcodes, c.Opcode) }), module.Fault == nil
	}
	if _, code := s.Bytecode(); code != nil && f.instruction != nil {
		return slices.ContainsFunc(code.Instructions, func(in sm4.Instruction) bool { return in.Op == f.instruction }), code.Damage == nil
	}
	return false, true
}
