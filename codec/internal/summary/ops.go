package summary

import (
	"cmp"
	"sort"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/shader"
)

// A Call stands for all of a program's calls of one overload of a DXIL operation.
type Call struct {
	Opcode   uint32
	Name     string // the opcode in decimal, if it is unknown
	Overload string // such as "f32" or "void"; from the file, so it may hold any characters
	Count    int
	Bytes    loc.Span // of the first call
}

// Calls returns the operations that the DXIL part calls, by opcode, and what
// [document.File.Check] says of them and of the bitcode.
func Calls(f *document.File) (calls []Call, diagnostics []document.Diagnostic) {
	im := shader.Of(f.AsRead())
	dxil, ok := im.Program()
	if !ok {
		return nil, nil
	}
	for _, call := range im.Module(dxil).Calls {
		name := strconv.FormatUint(uint64(call.Opcode), 10)
		if op := dxilop.Find(call.Opcode); op != nil {
			name = op.Name
		}
		calls = append(calls, Call{call.Opcode, name, call.Overload, len(call.Starts), im.InBitcode(dxil, call.First.Bytes())})
	}
	var problems problem.List
	rules.CheckOperations(im.Image, &problems)
	return calls, document.DiagnoseBytes(im.Image, &problems)
}

// CallOffsets returns, for each call that one of [Calls] stands for, the first byte that starts within it.
func CallOffsets(f *document.File, call Call) (offsets []int) {
	im := shader.Of(f.AsRead())
	dxil, ok := im.Program()
	if !ok {
		return nil
	}
	all, origin := im.Module(dxil).Calls, im.InBitcode(dxil, loc.Span{}).Start
	i, found := sort.Find(len(all), func(i int) int {
		return cmp.Or(cmp.Compare(call.Opcode, all[i].Opcode), cmp.Compare(call.Overload, all[i].Overload), call.Bytes.Start-origin-all[i].First.Start/8)
	})
	if !found {
		return nil
	}
	for _, bit := range all[i].Starts {
		offsets = append(offsets, origin+(bit+7)/8)
	}
	return offsets
}

// An Operation is a DXIL operation as one shader model has it. Its strings are for people.
type Operation struct {
	Opcode    uint32
	Name      string
	Since     string // the first shader model that has it
	Stages    string
	Overloads string
	Attribute string // of its LLVM function, such as "readnone"
}

// ShaderModels lists the models that [Operations] knows, from "6.0" to the newest.
func ShaderModels() (models []string) {
	for model := dxilop.ModelOf(6, 0); model <= dxilop.Newest; model++ {
		models = append(models, model.String())
	}
	return models
}

// Operations returns the operations of one of the [ShaderModels], by opcode.
func Operations(shaderModel string) (operations []Operation) {
	model := dxilop.Newest
	for model > 0 && model.String() != shaderModel {
		model--
	}
	spaced := strings.NewReplacer(",", ", ", ";", "; ").Replace
	for _, op := range dxilop.All() {
		if terms := op.In(model); terms.Since <= model {
			operations = append(operations, Operation{op.Opcode, op.Name, op.Since().String(), spaced(terms.Stages), spaced(terms.Overloads), terms.Attribute})
		}
	}
	return operations
}
