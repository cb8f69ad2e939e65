package write

import (
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/order"
)

func (w *writer) metadataBlock() {
	if len(w.metadata) == 0 && len(w.m.Named) == 0 {
		return
	}
	w.out.Enter(bc.MetadataBlock, 3)
	var has [ir.MDLast + 1]bool
	for _, md := range w.metadata {
		has[md.Kind] = true
	}
	var abbrevs [ir.MDLast + 1]int // by code
	if has[ir.MDString] {
		abbrevs[ir.MDString] = w.define(step(ir.MDString), array, fixed+8)
	}
	if has[ir.MDLocation] {
		abbrevs[ir.MDLocation] = w.define(step(ir.MDLocation), fixed+1, vbr+6, vbr+8, vbr+6, vbr+6)
	}
	if has[ir.MDGeneric] {
		abbrevs[ir.MDGeneric] = w.define(step(ir.MDGeneric), fixed+1, vbr+6, fixed+1, vbr+6, array, vbr+6)
	}
	if len(w.m.Named) > 0 {
		abbrevs[bc.MetaName] = w.define(bc.MetaName, array, fixed+8)
	}
	for _, md := range w.metadata {
		code := w.addMetadata(md)
		w.emitFor(md.Text, abbrevs[code], code)
	}
	for _, named := range w.m.Named {
		w.addBytes(named.Name)
		w.emit(abbrevs[bc.MetaName], bc.MetaName)
		for _, md := range named.Operands {
			w.add(w.metadataID(md))
		}
		w.emitFor(named.Text, plain, bc.MetaNamedNode)
	}
	w.out.End()
}

// addMetadata returns the code of the record whose operands it adds.
func (w *writer) addMetadata(md *ir.Metadata) uint32 {
	switch md.Kind {
	case ir.MDString:
		w.addBytes(md.String)
	case ir.MDValue:
		w.addAbsoluteTyped(md.Value)
	case ir.MDTuple:
		w.addNodes(md.Operands...)
		if md.Distinct {
			return bc.MetaDistinctNode
		}
	case ir.MDLocation:
		w.add(bit(md.Distinct), md.Ints[0], md.Ints[1], w.optionalMetadata(md.Operands[0])-1)
		w.addNodes(md.Operands[1])
	case ir.MDGeneric:
		w.add(bit(md.Distinct), md.Ints[0], 0)
		w.addNodes(md.Operands...)
	case ir.MDExpression:
		w.add(bit(md.Distinct))
		w.add(md.Ints...)
	default:
		w.add(bit(md.Distinct))
		for _, f := range md.Kind.Layout().Record {
			switch {
			case f.IsOperand():
				w.addNodes(md.Operands[f.Slot])
			case f.Type == ir.FieldSigned:
				n := int64(md.Ints[f.Slot])
				w.add(uint64(n<<1 ^ n>>63))
			default:
				w.add(md.Ints[f.Slot])
			}
		}
	}
	return uint32(md.Kind)
}

func (w *writer) addNodes(nodes ...*ir.Metadata) {
	for _, md := range nodes {
		w.ops = append(w.ops, w.optionalMetadata(md))
	}
}

// kinds numbers the kinds of attachment.
type kinds struct {
	list    []string
	numbers map[string]int
}

// defaultKinds are those that DXC lists for most shaders, whether it uses them or not.
func defaultKinds() []string {
	return append(append([]string(nil), ir.FixedMetadataKinds.Words()...), "dx.temp", "dx.dbg.varlayout")
}

func newKinds(hint []string) kinds {
	if hint == nil {
		hint = defaultKinds()
	}
	k := kinds{numbers: make(map[string]int, len(hint))}
	for _, name := range hint {
		if name != "" {
			k.add(name)
		}
	}
	return k
}

// add lists a name, unless it is there already.
func (k *kinds) add(name string) {
	if _, ok := k.numbers[name]; !ok {
		k.numbers[name] = len(k.list)
		k.list = append(k.list, name)
	}
}

// sorted returns attachments by the numbers of their kinds, which it makes sure that they have.
func (k *kinds) sorted(list []ir.Attachment) []ir.Attachment {
	for _, a := range list {
		k.add(a.Kind)
	}
	if len(list) > 1 {
		list = append([]ir.Attachment(nil), list...)
		order.Stable(list, func(a, b ir.Attachment) int { return k.numbers[a.Kind] - k.numbers[b.Kind] })
	}
	return list
}

func (w *writer) kindBlock() {
	if len(w.kinds.list) == 0 {
		return
	}
	w.out.Enter(bc.MetadataBlock, 3)
	for i, name := range w.kinds.list {
		w.add(uint64(i))
		w.addChars(name, 64)
		w.emit(plain, bc.MetaKind)
	}
	w.out.End()
}

// attachmentBlock writes those of a function and of its instructions, of which there must be some.
func (w *writer) attachmentBlock(f *ir.Function) {
	w.out.Enter(bc.AttachmentsBlock, 3)
	if len(f.Attachments) > 0 {
		w.attachments(f.Attachments)
	}
	var index uint64
	for _, b := range f.Blocks {
		for _, inst := range b.Instructions {
			if len(inst.Attachments) > 0 {
				w.add(index)
				w.attachments(inst.Attachments)
			}
			index++
		}
	}
	w.out.End()
}

func (w *writer) attachments(list []ir.Attachment) {
	for _, a := range w.kinds.sorted(list) {
		w.add(uint64(w.kinds.numbers[a.Kind]), w.metadataID(a.Node))
	}
	w.emit(plain, bc.MetaAttachment)
}
