package derive

import (
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/psv"
)

// A wordStream is what is left of !dx.viewIdState: counts of components, each followed by its masks.
type wordStream struct {
	node  node
	words []uint64
}

func (w *wordStream) take(count uint64) []uint64 {
	if count > uint64(len(w.words)) {
		w.node.failf("is too short for the counts of components that it gives")
		count = 0
	}
	taken := w.words[:count]
	w.words = w.words[count:]
	return taken
}

func (w *wordStream) count() uint64 {
	if taken := w.take(1); len(taken) > 0 {
		return taken[0]
	}
	return 0
}

// fill reads a mask of outputs for each source. The table counts whole registers, so it may be longer.
func (w *wordStream) fill(table []uint32, sources, outputs uint64) {
	words := w.take(sources * ((outputs + 31) / 32))
	for i := range min(len(words), len(table)) {
		table[i] = uint32(words[i])
	}
}

// fillMasks copies the module's dependencies into tables that have their lengths already.
func (s *shader) fillMasks(p *psv.Info) {
	n := s.named("dx.viewIdState")
	if !n.present() {
		return
	}
	md := n.operand(0, "array")
	if md == nil || md.Kind != ir.MDValue || md.Value.Type.Kind != ir.Array || md.Value.Type.Elem.Bits != 32 ||
		md.Value.Kind != ir.KindData && md.Value.Kind != ir.KindNull {
		n.failf("needs an array of i32 as operand 0")
		return
	}
	if md.Value.Kind == ir.KindNull {
		return
	}
	w := &wordStream{n, md.Value.Words}
	byView, streams := uint64(p.UsesViewID), 1
	if s.stage == part.Geometry {
		streams = len(p.InputToOutput)
	}
	inputs, outputs := w.count(), uint64(0)
	for stream := range streams {
		outputs = w.count()
		w.fill(p.OutputsByViewID[stream], byView, outputs)
		w.fill(p.InputToOutput[stream], inputs, outputs)
	}
	switch s.stage {
	case part.Hull, part.Mesh:
		patch := w.count()
		w.fill(p.PatchOrPrimByViewID, byView, patch)
		w.fill(p.InputToPatch, inputs, patch)
	case part.Domain:
		w.fill(p.PatchToOutput, w.count(), outputs)
	}
}
