package read

import (
	"slices"

	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
)

// A metadataBlock fills in references to later records when it ends.
type metadataBlock struct {
	*reader
	ahead      []reference
	unfinished []*ir.Metadata // the nodes that have such references
	named      *ir.NamedMetadata
}

type reference struct {
	place
	to   **ir.Metadata
	id   uint64
	want sort
}

// A sort is what a reference may be to.
type sort uint8

const (
	anyOperand sort = iota // all but a function's own values
	aString
	aNode
)

func (r *reader) metadataBlock() {
	b := metadataBlock{reader: r}
	r.records(b.record)
	if b.named != nil {
		r.Failf("a block of metadata ends with a name that has no nodes")
	}
	for _, ref := range b.ahead {
		r.revisit(ref.place)
		*ref.to = r.metadataAt(ref.id, ref.want)
	}
	for _, md := range b.unfinished {
		r.m.Unique(md) // so that an instruction's equal location is this node
	}
}

func (r *metadataBlock) record() {
	if (r.named != nil) != (r.Code == bc.MetaNamedNode) {
		r.bad("parts a name from its nodes")
		return
	}
	switch r.Code {
	case bc.MetaString:
		r.metadata = append(r.metadata, r.m.MDString(r.text()))
	case bc.MetaValue:
		r.metadata = append(r.metadata, r.m.MDValue(r.wrappedValue()))
	case bc.MetaName:
		if r.named = (&ir.NamedMetadata{Name: r.text()}); r.named.Name == "" {
			r.bad("has an empty name")
		}
	case bc.MetaNamedNode:
		r.named.Operands = make([]*ir.Metadata, r.left())
		for i := range r.named.Operands {
			r.refer(&r.named.Operands[i], r.next(), aNode)
		}
		r.m.Named, r.named = append(r.m.Named, r.named), nil
	case bc.MetaKind:
		id, name := r.next(), r.text()
		if r.kinds[id] != "" || name == "" {
			r.bad("has an empty name, or a second one for kind %d", id)
		}
		r.kinds[id], r.order.MetadataKinds = name, append(r.order.MetadataKinds, name)
	default:
		r.node()
	}
}

func (r *metadataBlock) wrappedValue() *ir.Value {
	t, id := r.valueType(), r.next()
	if r.f == nil {
		return r.constant(id, t)
	}
	return r.value(id, t)
}

func (r *metadataBlock) node() {
	md, waiting := r.m.NewMetadata(ir.MDTuple), len(r.ahead)
	switch kind := ir.MetadataKind(min(r.Code, 0xFF)); {
	case r.Code == bc.MetaNode || r.Code == bc.MetaDistinctNode:
		md.Distinct = r.Code == bc.MetaDistinctNode
		md.Operands = make([]*ir.Metadata, r.left())
		r.operands(md.Operands)
	case kind.Layout() != nil:
		md.SetKind(kind)
		md.Distinct = r.bool()
		r.debugRecord(md)
	default:
		r.unknownRecord()
	}
	if len(r.ahead) == waiting {
		md = r.m.Unique(md)
	} else {
		r.unfinished = append(r.unfinished, md)
	}
	r.metadata = append(r.metadata, md)
}

func (r *metadataBlock) debugRecord(md *ir.Metadata) {
	switch r.Code {
	case bc.MetaExpression:
		md.Ints = slices.Clone(r.rest())
		return
	case bc.MetaGenericDebug:
		md.Ints[0] = r.next()
		r.upTo(0, "version")
		md.Operands = make([]*ir.Metadata, max(r.left(), 1))
		r.operand(&md.Operands[0], aString)
		r.operands(md.Operands[1:])
		return
	case bc.MetaLocation:
		md.Ints[0], md.Ints[1] = r.next(), r.next()
		r.refer(&md.Operands[0], r.next(), aNode)
		r.operand(&md.Operands[1], aNode)
		return
	}
	for _, f := range md.Kind.Layout().Record {
		switch f.Type {
		case ir.FieldNode:
			r.operand(&md.Operands[f.Slot], anyOperand)
		case ir.FieldString:
			r.operand(&md.Operands[f.Slot], aString)
		case ir.FieldBool:
			md.Ints[f.Slot] = r.upTo(1, f.Name)
		case ir.FieldSigned:
			n := r.next()
			md.Ints[f.Slot] = n>>1 ^ -(n & 1)
		default:
			md.Ints[f.Slot] = r.next()
		}
	}
}

func (r *metadataBlock) operands(list []*ir.Metadata) {
	for i := range list {
		r.operand(&list[i], anyOperand)
	}
}

// operand reads a number plus one, or 0 for null.
func (r *metadataBlock) operand(to **ir.Metadata, want sort) {
	if n := r.next(); n != 0 {
		r.refer(to, n-1, want)
	}
}

func (r *metadataBlock) refer(to **ir.Metadata, id uint64, want sort) {
	if id < uint64(len(r.metadata)) {
		*to = r.metadataAt(id, want)
	} else {
		r.ahead = append(r.ahead, reference{r.here(), to, id, want})
	}
}

// metadataAt returns nil after a fault.
func (r *reader) metadataAt(id uint64, want sort) *ir.Metadata {
	if !r.has(len(r.metadata), id, "metadata") {
		return nil
	}
	switch md := r.metadata[id]; {
	case want == aString && md.Kind != ir.MDString:
		r.bad("needs a string, but metadata %d is not one", id)
	case want == aNode && !md.IsNode():
		r.bad("needs a node, but metadata %d is not one", id)
	case md.Kind == ir.MDValue && !md.Value.IsConstant():
		r.bad("puts a function's own value in a node")
	default:
		return md
	}
	return nil
}

// location reads the debug location of the last instruction.
func (r *reader) location() {
	if len(r.instructions) == 0 {
		r.bad("follows no instruction")
		return
	}
	if r.Code == bc.FuncDebugLoc {
		md := r.m.NewMetadata(ir.MDLocation)
		md.Ints[0], md.Ints[1] = r.next(), r.next()
		for i := range md.Operands {
			if n := r.next(); n != 0 {
				md.Operands[i] = r.metadataAt(n-1, aNode)
			}
		}
		if md.Operands[0] == nil {
			r.bad("has no scope")
		}
		r.lastLocation = r.m.Unique(md)
	} else if r.lastLocation == nil {
		r.bad("follows no location")
	}
	r.instructions[len(r.instructions)-1].Location = r.lastLocation
}

// attachments reads those of an instruction or, if the record names none, of the function.
func (r *reader) attachments() {
	if r.Code != bc.MetaAttachment {
		r.unknownRecord()
	}
	v := r.f.Value
	if r.left()%2 == 1 {
		if i := r.next(); r.has(len(r.instructions), i, "instruction") {
			v = r.instructions[i]
		}
	}
	for r.more() {
		id := r.next()
		a := ir.Attachment{Kind: r.kinds[id], Node: r.metadataAt(r.next(), aNode)}
		switch {
		case a.Kind == "":
			r.has(0, id, "kind")
		case a.Kind == "dbg" && v != r.f.Value:
			r.bad("has a location, which belongs in a record of its own")
		}
		r.Spend(uint64(len(v.Attachments)))
		for _, earlier := range v.Attachments {
			if earlier.Kind == a.Kind {
				r.bad("attaches kind %d twice", id)
			}
		}
		v.Attachments = append(v.Attachments, a)
	}
}
