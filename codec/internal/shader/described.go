package shader

import (
	"slices"

	"example.com/dxplay/codec/internal/dxil/resource"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/rootsig"
)

// A Description is what a module says of its resources.
type Description struct {
	Part        string // that holds the module, or "" if none can be read
	Resources   []resource.Resource
	Annotations map[*ir.Type]resource.Annotation
	DataLayout  string
}

// Describe returns what a module says of its resources.
func Describe(m *ir.Module) Description {
	return Description{Resources: resource.List(m), Annotations: resource.Annotations(m), DataLayout: m.DataLayout}
}

// Description is that of the module that has the resources' names, or else of the one that runs.
// Newer compilers strip them from DXIL, and keep them in STAT. It also names the parts that it could not read.
func (s Shader) Description() (d Description, unreadable []string) {
	for _, name := range []string{"STAT", "ILDB", "DXIL"} {
		p := s.Find(name)
		if p == nil {
			continue
		}
		code, ok := program.CodeIn(p.Data)
		if !ok || code.Start == code.End {
			continue
		}
		m, err := s.ReadModule(p.Data[code.Start:code.End])
		if err != nil {
			unreadable = append(unreadable, name)
			continue
		}
		d = Describe(m)
		d.Part = name
		if slices.ContainsFunc(d.Resources, func(r resource.Resource) bool { return r.Name != "" }) {
			break
		}
	}
	return d, unreadable
}

// ReadModule reads each distinct bitcode once. Nobody may change the module.
func (s Shader) ReadModule(code []byte) (*ir.Module, error) {
	r := memo.Get(s.Cache, wholeModule, code, func(code []byte) reading {
		m, _, err := read.Module(code)
		return reading{m, err}
	})
	return r.module, r.err
}

// Remember tells [Shader.ReadModule] the module that some bitcode was written from.
func (s Shader) Remember(code []byte, m *ir.Module) {
	s.Cache.Slot(code)[wholeModule] = reading{module: m}
}

const wholeModule = "whole module"

type reading struct {
	module *ir.Module
	err    error
}

// name gives PSV0's resources the names that a module has for their registers.
func (s Shader) name(bindings []Binding) []Binding {
	if len(bindings) == 0 {
		return nil
	}
	d, _ := s.Description()
	names := map[rootsig.Registers]string{}
	for _, r := range d.Resources {
		names[rootsig.Registers{Class: r.Class, Space: r.Space, First: r.Register}] = r.Name
	}
	for i, b := range bindings {
		bindings[i].Name = names[rootsig.Registers{Class: b.Class, Space: b.Space, First: b.First}]
	}
	return bindings
}
