package parse

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/dxilop"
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

// nearestOperation suggests an operation's function with the same overload. It
// compares what lies between, since the rest would make any two names look alike.
func nearestOperation(function string) string {
	name, overload, _ := strings.Cut(strings.TrimPrefix(function, dxilop.FunctionPrefix), ".")
	var names []string
	classes := map[string]*dxilop.Class{}
	all := dxilop.All()
	for i := range all {
		if class := all[i].Usage().Class; class != nil && class.Allows(overload) {
			for _, known := range [...]string{class.Name, all[i].Name} { // people write dx.op.sin for dx.op.unary
				if classes[known] == nil {
					names, classes[known] = append(names, known), class
				}
			}
		}
	}
	if class := classes[cmp.Or(closest(name, names), name)]; class != nil && class.Name != name {
		return class.Function(overload)
	}
	return ""
}
