package parse

import (
	"slices"

	"example.com/dxplay/codec/internal/ir"
)

// readMetadataStatement reads a numbered node or a named list.
func (p *parser) readMetadataStatement() {
	name := p.take()
	if name.number != unnumbered {
		s := p.define(&p.nodes, &name)
		md := p.nodeOf(s)
		p.expect('=')
		p.readNode(md)
		md.Text, s.faulty = p.since(name.Start), false
		return
	}
	p.expect('=')
	if !p.accept('!') || !p.accept('{') {
		p.expected(`"!{"`)
	}
	s := p.lists.get(&name)
	list, continued := s.other.(*ir.NamedMetadata) // as in LLVM, a second list of a name adds to the first
	if !continued {
		list = &ir.NamedMetadata{Name: name.text}
		s.other, p.m.Named = list, append(p.m.Named, list)
	}
	for i := 0; p.more(i, '}'); i++ {
		list.Operands = append(list.Operands, p.readNodeOperand())
	}
	if !continued {
		list.Text = p.since(name.Start)
	}
}

func (p *parser) nodeOf(s *symbol) *ir.Metadata {
	if s.other == nil {
		s.other = p.m.NewMetadata(0)
	}
	return s.other.(*ir.Metadata)
}

// readNodeOperand reads a node's number, or a node that is written in place.
func (p *parser) readNodeOperand() *ir.Metadata {
	if p.kind == metaName && p.atDefinition() {
		p.expected("a node, such as !0")
	}
	if p.kind == metaName && p.number != unnumbered {
		md := p.nodeOf(p.nodes.get(&p.token))
		p.next()
		return md
	}
	start, md := p.Start, p.m.NewMetadata(0)
	p.readNode(md)
	md.Text = p.since(start)
	return md
}

func (p *parser) readNode(md *ir.Metadata) {
	md.Distinct = p.acceptWord("distinct")
	p.enter()
	switch {
	case p.kind == metaName && p.number == unnumbered:
		p.readDebugRecord(md)
	case p.accept('!'):
		md.Kind, md.Operands = ir.MDTuple, p.readMetadataList()
	default:
		p.expected("a node, such as !{i32 1}", "distinct")
	}
	p.leave()
}

func (p *parser) readMetadataList() []*ir.Metadata {
	p.expect('{')
	base := len(p.children)
	for p.more(len(p.children)-base, '}') {
		md := p.readMetadata()
		p.children = append(p.children, md)
	}
	list := slices.Clone(p.children[base:])
	p.children = p.children[:base]
	return list
}

// readMetadata reads an operand of a node. It returns nil for null.
func (p *parser) readMetadata() *ir.Metadata {
	switch {
	case p.acceptWord("null"):
		return nil
	case p.kind == metaText:
		return p.m.MDString(p.take().text)
	case p.kind == metaName || p.kind == '!' || p.is("distinct"):
		return p.readNodeOperand()
	case p.kind == quoted:
		p.failWith(p.Span, `has a string with no "!" before it`, "!"+p.source[p.Start:p.End])
	}
	return p.m.MDValue(p.readValue(p.readTypeOf(&data)))
}

func (p *parser) readMetadataArgument() *ir.Value {
	if p.is("null") {
		p.expected("metadata, such as !{}")
	}
	return p.m.MetadataValue(p.readMetadata())
}

// readAttachment reads a kind and a node for an instruction or a function. The last of a kind holds.
func (p *parser) readAttachment(v *ir.Value) {
	kind := p.take().text
	start := p.Start
	md := p.readNodeOperand()
	if kind == "dbg" && v.Kind == ir.KindInstruction {
		v.Location, p.locations = md, append(p.locations, nodeUse{p.since(start), md})
		return
	}
	for i := range v.Attachments {
		if v.Attachments[i].Kind == kind {
			v.Attachments[i].Node = md
			return
		}
	}
	const most = 1024 // each is looked for among the others
	if len(v.Attachments) == most {
		p.fail(p.since(start), "has more than 1024 kinds of metadata in one place")
	}
	v.Attachments = append(v.Attachments, ir.Attachment{Kind: kind, Node: md})
}
