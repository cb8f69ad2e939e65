package parse

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
)

// A nodeUse is a place that needs a node of some kind.
type nodeUse struct {
	loc.Span
	node *ir.Metadata
}

// resolveModule checks the names that were used before they were defined.
func (p *parser) resolveModule() {
	if p.full() {
		return
	}
	for _, u := range p.globals.forwards {
		if u.called && !u.symbol.defined && !u.symbol.faulty {
			p.borrowFunction(u)
		}
	}
	p.checkForwards(&p.globals)
	p.resolveBlockAddresses()
	for _, s := range p.nodes.all {
		if !s.defined {
			p.reportUndefined(&p.nodes, s, "")
		}
	}
	for _, u := range p.locations {
		if kind := u.node.Kind; kind != 0 && kind != ir.MDLocation && !p.full() {
			p.report(u.Span, "has "+p.spelling(u.Span)+" after !dbg, where it needs a DILocation", "")
		}
	}
}

// borrowFunction declares a function as the caller has it.
func (p *parser) borrowFunction(call use) {
	if p.declare == nil {
		return
	}
	p.seek(call.Start)
	s := call.symbol
	if attributes, ok := p.declare(p.m, p.text, call.as.Elem); ok {
		f := ir.NewGlobal(s.value, ir.KindFunction)
		f.Name, f.Type, f.Attributes, s.defined = p.text, call.as, attributes, true
		p.m.Functions = append(p.m.Functions, f)
	}
}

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
