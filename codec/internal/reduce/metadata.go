package reduce

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/ir"
)

func dropNamedMetadata(m *module, pick picker) {
	m.Named = slices.DeleteFunc(slices.Clone(m.Named), func(named *ir.NamedMetadata) bool { return !m.holdsDebugInfo(named) && pick() })
}

// dropNamedOperands shortens the lists, such as !dx.entryPoints, that have several nodes.
func dropNamedOperands(m *module, pick picker) {
	for _, named := range m.Named {
		if len(named.Operands) > 1 && !m.holdsDebugInfo(named) {
			named.Operands = slices.DeleteFunc(named.Operands, func(*ir.Metadata) bool { return pick() })
		}
	}
}

// dropListedNodes shortens tuples of nodes, such as a signature or the resources of a class.
func dropListedNodes(m *module, pick picker) {
	for _, md := range m.dxilTuples() {
		if m.isList(md) {
			md.Operands = slices.DeleteFunc(md.Operands, func(*ir.Metadata) bool { return pick() })
		}
	}
}

// isList tells a list from the two records that may have nodes alone: the classes of resources, and the signatures.
func (m *module) isList(md *ir.Metadata) bool {
	hasAsSignatures := func(entry *ir.Metadata) bool { return len(entry.Operands) > 2 && entry.Operands[2] == md }
	return !slices.ContainsFunc(md.Operands, func(operand *ir.Metadata) bool { return !operand.IsNode() }) &&
		!slices.Contains(m.NamedMetadata("dx.resources"), md) && !slices.ContainsFunc(m.NamedMetadata("dx.entryPoints"), hasAsSignatures)
}

// dropTaggedValues shortens tuples of tags and values, such as an entry point's
// properties, and those of annotations, which have a number and then pairs.
func dropTaggedValues(m *module, pick picker) {
	versions := m.namedNodes(func(name string) bool { return name == "dx.version" || name == "dx.valver" })
	annotations := m.NamedMetadata("dx.typeAnnotations")
	for _, md := range m.dxilTuples() {
		if slices.Contains(annotations, md) || isTagged(md) && !slices.Contains(versions, md) {
			dropPairs(md, func(*ir.Metadata) bool { return pick() })
		}
	}
}

func isTagged(md *ir.Metadata) bool {
	for pair := range slices.Chunk(md.Operands, 2) {
		if tag := pair[0]; len(pair) < 2 || tag == nil || tag.Kind != ir.MDValue || !tag.Value.Type.IsInt(32) {
			return false
		}
	}
	return true
}

// dropPairs removes pairs of operands by their first. An odd operand stands before them all.
func dropPairs(md *ir.Metadata, drop func(key *ir.Metadata) bool) {
	kept := slices.Clone(md.Operands[:len(md.Operands)%2])
	for pair := range slices.Chunk(md.Operands[len(kept):], 2) {
		if !drop(pair[0]) {
			kept = append(kept, pair...)
		}
	}
	md.Operands = kept
}

// dropChildNodes puts null in place of the nodes in a record, whose other operands keep their places.
func dropChildNodes(m *module, pick picker) {
	for _, md := range m.dxilTuples() {
		if m.isList(md) {
			continue
		}
		for i, operand := range md.Operands {
			if operand.IsNode() && pick() {
				md.Operands[i] = nil
			}
		}
	}
}

func dropAttachments(m *module, pick picker) {
	drop := func(v *ir.Value) {
		v.Attachments = slices.DeleteFunc(v.Attachments, func(ir.Attachment) bool { return pick() })
	}
	for _, f := range m.Functions {
		drop(f.Value)
	}
	for inst := range m.instructions() {
		drop(inst)
	}
}

// dxilTuples returns the tuples that only DXIL gives a meaning. LLVM's verifier judges the shapes of the others.
func (m *module) dxilTuples() []*ir.Metadata {
	isDXIL := func(name string) bool { return strings.HasPrefix(name, "dx.") }
	others := m.namedNodes(func(name string) bool { return !isDXIL(name) })
	for inst := range m.instructions() {
		for _, a := range inst.Attachments {
			others = append(others, a.Node)
		}
	}
	shared := map[*ir.Metadata]bool{}
	for _, md := range reach(others) {
		shared[md] = true
	}
	return slices.DeleteFunc(reach(m.namedNodes(isDXIL)), func(md *ir.Metadata) bool { return md.Kind != ir.MDTuple || shared[md] })
}

func (m *module) namedNodes(wanted func(name string) bool) (nodes []*ir.Metadata) {
	for _, named := range m.Named {
		if wanted(named.Name) {
			nodes = append(nodes, named.Operands...)
		}
	}
	return nodes
}

// reach returns some metadata and all that it leads to, nearest first.
func reach(roots []*ir.Metadata) (reached []*ir.Metadata) {
	seen := map[*ir.Metadata]bool{nil: true}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if md := queue[0]; !seen[md] {
			seen[md] = true
			reached, queue = append(reached, md), append(queue, md.Operands...)
		}
	}
	return reached
}
