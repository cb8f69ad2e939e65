package bitcode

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

func (r *reader) defineMetadata(rec *record) {
	m := metadatum{start: uint32(len(r.operands))}
	switch rec.code {
	case metadataKind:
		return
	case metadataName:
		r.nextName = text(rec.operands)
		return
	case metadataNamedNode:
		nodes := make([]reference, len(rec.operands))
		for i, number := range rec.operands {
			nodes[i] = reference(number + 1)
		}
		r.named[r.nextName] = nodes
		r.keep(32 + len(r.nextName)/4 + len(nodes))
		return
	case metadataString, metadataValue, metadataNode, metadataDistinctNode:
		m.code = uint32(rec.code)
		for _, operand := range rec.operands {
			r.operands = append(r.operands, uint32(operand))
		}
	}
	m.end = uint32(len(r.operands))
	r.metadata = append(r.metadata, m)
	r.keep(3 + int(m.end-m.start))
}

// operandsOf returns nil unless the metadatum is of the wanted kind.
func (r *reader) operandsOf(ref reference, code uint32) []uint32 {
	m := item(r.metadata, uint64(ref)-1)
	if m.code == code || m.code == metadataDistinctNode && code == metadataNode {
		return r.operands[m.start:m.end]
	}
	return nil
}

func (r *reader) node(ref reference) []reference { return r.operandsOf(ref, metadataNode) }
func (r *reader) string(ref reference) string    { return text(r.operandsOf(ref, metadataString)) }

func (r *reader) integer(ref reference) (uint32, bool) {
	typeAndValue := r.operandsOf(ref, metadataValue)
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
