package shader

import (
	"slices"

	"example.com/dxplay/codec/internal/dxil/resource"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part/program"
)

// A Description is what a module says of its resources. It is shared, so nobody may change it.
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
		if !ok || code.Start == code.End || code.End > len(p.Data) {
			continue
		}
		found := memo.Get(s.Cache, "description", p.Data[code.Start:code.End], describeBitcode)
		if found == nil {
			unreadable = append(unreadable, name)
			continue
		}
		d = *found
		d.Part = name
		if slices.ContainsFunc(d.Resources, func(r resource.Resource) bool { return r.Name != "" }) {
			break
		}
	}
	return d, unreadable
}

func describeBitcode(code []byte) *Description {
	m, _, err := read.Module(code)
	if err != nil {
		return nil
	}
	d := Describe(m)
	return &d
}
