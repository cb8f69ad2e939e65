package outline

import (
	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
)

// A metadatum is a string, a value or a node, with its stretch of the reader's operands.
type metadatum struct{ code, start, end uint32 }

// Tags among an entry point's properties that lead to a thread group's size.
const (
	threadsTag       = 4
	meshTag          = 9
	amplificationTag = 10
)

// A reference is a metadatum's number plus one, or zero for null.
type reference = uint32

func (r *reader) defineMetadata() {
	m := metadatum{start: uint32(len(r.operands))}
	switch r.Code {
	case bc.MetaKind:
		return
	case bc.MetaName:
		r.nextName = bitstream.Text(r.Ops)
		return
	case bc.MetaNamedNode:
		nodes := make([]reference, len(r.Ops))
		for i, number := range r.Ops {
			nodes[i] = reference(number + 1)
		}
		r.named[r.nextName] = nodes
		r.charge(32 + len(r.nextName)/4 + len(nodes))
		return
	case bc.MetaString, bc.MetaValue, bc.MetaNode, bc.MetaDistinctNode:
		m.code = r.Code
		for _, operand := range r.Ops {
			r.operands = append(r.operands, uint32(operand))
		}
	}
	m.end = uint32(len(r.operands))
	r.metadata = append(r.metadata, m)
	r.charge(3 + int(m.end-m.start))
}

// operandsOf returns nil unless the metadatum is of the wanted kind.
func (r *reader) operandsOf(ref reference, code uint32) []uint32 {
	m := item(r.metadata, uint64(ref)-1)
	if m.code == code || m.code == bc.MetaDistinctNode && code == bc.MetaNode {
		return r.operands[m.start:m.end]
	}
	return nil
}

func (r *reader) node(ref reference) []reference { return r.operandsOf(ref, bc.MetaNode) }

func (r *reader) string(ref reference) string {
	var text []byte
	for _, char := range r.operandsOf(ref, bc.MetaString) {
		text = append(text, byte(char))
	}
	return string(text)
}

func (r *reader) integer(ref reference) (uint32, bool) {
	typeAndValue := r.operandsOf(ref, bc.MetaValue)
	v := item(r.values, uint64(item(typeAndValue, 1)))
	return v.number, len(typeAndValue) == 2 && v.kind == integerValue
}

// integers returns nil unless the node is just that many integers.
func (r *reader) integers(ref reference, count int) (numbers []uint32) {
	for _, member := range r.node(ref) {
		number, ok := r.integer(member)
		if !ok || len(r.node(ref)) != count {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}

// describe fills in what the named metadata says.
func (r *reader) describe(m *Module) {
	m.Compiler = r.string(item(r.node(item(r.named["llvm.ident"], 0)), 0))
	m.Debug = len(r.named["llvm.dbg.cu"])+len(r.named["dx.source.contents"])+len(r.named["llvm.dbg.contents"]) > 0
	m.Validator = r.integers(item(r.named["dx.valver"], 0), 2)
	for _, ref := range r.named["dx.entryPoints"] {
		// Function, name, signatures, resources, properties. A library's first has no function.
		if entry := r.node(ref); item(entry, 0) != 0 {
			m.EntryPoints = append(m.EntryPoints, EntryPoint{r.string(item(entry, 1)), r.threads(r.node(item(entry, 4)))})
		}
	}
}

func (r *reader) threads(properties []reference) []uint32 {
	for ; len(properties) >= 2; properties = properties[2:] {
		switch tag, _ := r.integer(properties[0]); tag {
		case threadsTag:
			return r.integers(properties[1], 3)
		case meshTag, amplificationTag:
			return r.integers(item(r.node(properties[1]), 0), 3)
		}
	}
	return nil
}
