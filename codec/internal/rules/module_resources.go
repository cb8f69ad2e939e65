package rules

import (
	"math"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/shader"
)

var moduleResources = warning("module-resources", byValidator, "A library's RDAT lists the resources of the module's dx.resources, at the same registers, and no others.")

func (c checker) checkLibraryResources(m *ir.Module) {
	p := c.Find("RDAT")
	if p == nil {
		return
	}
	listed, whole := c.Says(p)
	if !whole {
		return
	}
	declared, ok := declaredResources(m)
	if !ok {
		c.report(moduleUnchecked, p, "was not compared with the module, whose dx.resources is malformed")
		return
	}
	unlisted := map[rootsig.Registers]int{}
	for _, b := range declared {
		unlisted[b.Registers]++
	}
	for _, r := range listed.([]rdat.Resource) {
		b := shader.Binding{Name: r.Name, Registers: rootsig.Registers{Class: r.Class, Space: r.Space, First: r.First, Last: r.Last}}
		if unlisted[b.Registers]--; unlisted[b.Registers] < 0 {
			c.report(moduleResources, p, "lists %s, which the module does not declare there", b.Describe()).Bytes = r.Bytes.Shift(p.DataOffset())
		}
	}
	for _, b := range declared {
		if unlisted[b.Registers] > 0 {
			unlisted[b.Registers]--
			c.report(moduleResources, p, "does not list %s, which the module declares", b.Describe())
		}
	}
}

// declaredResources reads dx.resources: a list for each class, whose records
// start with a number, a symbol, a name, a space, a register and a count.
func declaredResources(m *ir.Module) (declared []shader.Binding, ok bool) {
	nodes := m.NamedMetadata("dx.resources")
	if len(nodes) == 0 {
		return nil, true
	}
	classes := [...]part.Class{part.SRV, part.UAV, part.CBV, part.Sampler}
	if nodes[0] == nil || len(nodes[0].Operands) != len(classes) {
		return nil, false
	}
	for i, list := range nodes[0].Operands {
		if list == nil {
			continue
		}
		for _, record := range list.Operands {
			b, ok := declaredResource(record, classes[i])
			if !ok {
				return nil, false
			}
			declared = append(declared, b)
		}
	}
	return declared, true
}

func declaredResource(record *ir.Metadata, class part.Class) (b shader.Binding, ok bool) {
	if record == nil || len(record.Operands) < 6 || record.Operands[2] == nil {
		return b, false
	}
	var count uint32
	for i, number := range []*uint32{&b.Space, &b.First, &count} {
		md := record.Operands[3+i]
		if md == nil || md.Kind != ir.MDValue {
			return b, false
		}
		n, ok := md.Value.Uint()
		if !ok {
			return b, false
		}
		*number = uint32(n)
	}
	b.Name, b.Class, b.Last = record.Operands[2].String, class, b.First+count-1
	if count == math.MaxUint32 {
		b.Last = count
	}
	return b, true
}
