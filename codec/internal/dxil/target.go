package dxil

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

// A Version is a major and a minor number.
type Version struct {
	Major, Minor uint8
	Stated       bool
}

// A Profile is what a module says that it was compiled for.
type Profile struct {
	Stage       uint16 // as a program header has it
	StageStated bool
	Model       Version // from !dx.shaderModel
	DXIL        Version // from !dx.version
}

// stages are in the order of their numbers. A dash is one that only a library holds.
const stages = "ps vs gs hs ds cs lib - - - - - - ms as"

// Target reads a module's profile. What is missing or malformed is not stated.
func Target(m *ir.Module) (p Profile) {
	if model := firstNode(m, "dx.shaderModel"); len(model) == 3 {
		p.Model = versionOf(model[1:])
		if name := model[0]; name != nil && name.String != "-" {
			stage := slices.Index(strings.Fields(stages), name.String)
			p.Stage, p.StageStated = uint16(max(stage, 0)), stage >= 0
		}
	}
	p.DXIL = versionOf(firstNode(m, "dx.version"))
	return p
}

func firstNode(m *ir.Module, name string) []*ir.Metadata {
	if nodes := m.NamedMetadata(name); len(nodes) > 0 && nodes[0] != nil {
		return nodes[0].Operands
	}
	return nil
}

func versionOf(pair []*ir.Metadata) Version {
	var numbers []uint8
	for _, md := range pair {
		if md == nil || md.Kind != ir.MDValue {
			return Version{}
		}
		n, ok := md.Value.Uint()
		if !ok || n > 0xFF {
			return Version{}
		}
		numbers = append(numbers, uint8(n))
	}
	if len(numbers) != 2 {
		return Version{}
	}
	return Version{numbers[0], numbers[1], true}
}
