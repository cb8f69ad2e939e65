package parse

import "example.com/dxplay/codec/internal/ir"

// mergeEqualNodes makes one of nodes that are equal and not distinct, as LLVM does.
func (p *parser) mergeEqualNodes() {
	m := p.m
	kept := make([]*ir.Metadata, len(m.Metadata)) // by ID; set as soon as a node is reached
	type visit struct {
		node *ir.Metadata
		next int
	}
	var path []visit
	merged := false
	for _, root := range m.Metadata {
		if kept[root.ID] == nil {
			kept[root.ID], path = root, append(path, visit{root, 0})
		}
		for len(path) > 0 {
			top := &path[len(path)-1]
			md := top.node
			if top.next == len(md.Operands) {
				if path = path[:len(path)-1]; md.IsNode() {
					kept[md.ID] = m.Unique(md)
					merged = merged || kept[md.ID] != md
				}
				continue
			}
			if o := md.Operands[top.next]; o != nil && kept[o.ID] == nil {
				kept[o.ID], path = o, append(path, visit{o, 0})
				continue
			} else if o != nil {
				md.Operands[top.next] = kept[o.ID]
			}
			top.next++
		}
	}
	if merged {
		replaceNodes(m, kept)
	}
}

func replaceNodes(m *ir.Module, kept []*ir.Metadata) {
	inList := func(list []*ir.Metadata) {
		for i, md := range list {
			if md != nil {
				list[i] = kept[md.ID]
			}
		}
	}
	inValue := func(v *ir.Value) {
		if v.Location != nil {
			v.Location = kept[v.Location.ID]
		}
		for i, a := range v.Attachments {
			v.Attachments[i].Node = kept[a.Node.ID]
		}
		for i, o := range v.Operands {
			if o.Kind == ir.KindMetadata {
				v.Operands[i] = m.MetadataValue(kept[o.Metadata.ID])
			}
		}
	}
	for _, md := range m.Metadata {
		inList(md.Operands)
	}
	for _, named := range m.Named {
		inList(named.Operands)
	}
	for _, f := range m.Functions {
		inValue(f.Value)
		for _, b := range f.Blocks {
			for _, v := range b.Instructions {
				inValue(v)
			}
		}
	}
}
