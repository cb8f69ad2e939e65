package source

import (
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/wire"
)

// readModule reads the metadata alone, so damage elsewhere in the module costs no file.
func readModule(h *haul, data []byte) {
	var p program.Program
	if wire.Read(data, 0, &wire.Ledger{}, p.Layout) != nil && len(p.Bitcode) <= len(bitstream.Magic) || p.Magic != program.Magic {
		h.notef("is cut short, or has a damaged program header")
		return
	}
	m, fault := readMetadata(p.Bitcode)
	if fault != nil {
		h.notef("has bitcode that cannot be read to the end of its metadata: %v", fault)
	}
	for _, file := range m.source("contents") {
		if pair := m.nodes[file]; len(pair) >= 2 && !h.addFile(m.strings[pair[0]], m.strings[pair[1]]) {
			break
		}
	}
	h.addArguments(m.list("args")...)
	h.addDefines(m.list("defines"))
	if main := m.list("mainFileName"); main != nil {
		h.nameMain(main[0])
	}
}

// addDefines adds those that the arguments lack, as they do when a program calls the compiler.
func (h *haul) addDefines(defines []string) {
	given := map[string]bool{}
	for i, argument := range h.arguments {
		if strings.HasPrefix(argument, "-D") || strings.HasPrefix(argument, "/D") {
			given[strings.TrimSpace(argument[2:])] = true
			if len(argument) == 2 && i+1 < len(h.arguments) {
				given[h.arguments[i+1]] = true
			}
		}
	}
	for _, define := range defines {
		if !h.afford(len(define)) {
			return
		}
		if !given[define] && !given[strings.TrimSuffix(define, "=1")] {
			h.addArguments("-D", define)
		}
	}
}

// metadata has a module's strings and tuples by their numbers, which count from 1.
type metadata struct {
	strings map[uint64]string
	nodes   map[uint64][]uint64
	named   map[string][]uint64
}

func readMetadata(code []byte) (metadata, *bitstream.Error) {
	m := metadata{map[uint64]string{}, map[uint64][]uint64{}, map[string][]uint64{}}
	r := bitstream.NewReader(code)
	var number uint64
	var name string
	for r.Next() != bitstream.Done {
		switch {
		case r.Kind == bitstream.Enter && r.Block == bc.FunctionBlock:
			return m, nil
		case r.Kind == bitstream.Enter && r.Block != bc.ModuleBlock && r.Block != bc.MetadataBlock:
			r.Skip()
		case r.Kind != bitstream.Record || r.Block != bc.MetadataBlock || r.Code == bc.MetaKind:
		case r.Code == bc.MetaName:
			name = bitstream.Text(r.Ops)
		case r.Code == bc.MetaNamedNode:
			for _, node := range r.Ops {
				m.named[name] = append(m.named[name], node+1)
			}
		default:
			switch number++; r.Code {
			case bc.MetaString:
				m.strings[number] = bitstream.Text(r.Ops)
			case bc.MetaNode, bc.MetaDistinctNode:
				m.nodes[number] = append([]uint64(nil), r.Ops...)
			}
		}
	}
	return m, r.Fault()
}

// source returns the nodes under a name, with today's prefix or that of DXC's first releases.
func (m metadata) source(name string) []uint64 {
	if nodes := m.named["dx.source."+name]; nodes != nil {
		return nodes
	}
	return m.named["llvm.dbg."+name]
}

// list returns the strings of the first such node. A linked library has one for each of its modules.
func (m metadata) list(name string) (list []string) {
	if nodes := m.source(name); nodes != nil {
		for _, operand := range m.nodes[nodes[0]] {
			list = append(list, m.strings[operand])
		}
	}
	return list
}
