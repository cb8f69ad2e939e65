package container

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Cache lets a build reuse what the last two found out about the same bytes:
// labels, faults, resources, bitcode and digests. It changes no result. The
// zero value is ready. A cache, and the images built with it, are for one
// goroutine at a time.
type Cache = memo.Cache

// A sheet is what labelling made of some bytes, with spans that count from their start.
type sheet struct {
	root       *schema.Field // nil if there is nothing to name
	says       any
	embedded   []label.Embedded
	fault      *label.Fault
	unfinished *label.Fault
	cost       int // to the budget of fields

	stencil *schema.Stencil // made on demand
}

// sheetOf labels some bytes at the ledger's expense. Labels that were made
// before serve only where the budget would let them come out the same.
func (c *Container) sheetOf(kind string, data []byte, ledger *wire.Ledger, read func() *sheet) *sheet {
	slot := c.Cache.Slot(data)
	if known, ok := slot[kind].(*sheet); ok && known.cost <= ledger.Left() {
		ledger.Spend(known.cost)
		return known
	}
	before := ledger.Left()
	made := read()
	if ledger.Left() >= 0 {
		made.cost, slot[kind] = before-ledger.Left(), made
	}
	return made
}

// readOnlySheet labels a part whose row has Labels.
func (c *Container) readOnlySheet(p *Part, ledger *wire.Ledger) *sheet {
	return c.sheetOf(p.Name, p.Data, ledger, func() *sheet {
		labels := p.Row().Labels
		root := new(schema.Field).AddRecord(labels.Key, labels.Doc)
		root.Traits = schema.Hidden | schema.Label
		r := label.NewReader(p.Data, ledger, root)
		says := labels.Read(r)
		return &sheet{root: root, says: says, embedded: r.Embedded(), fault: r.Fault(), unfinished: r.Unfinished()}
	})
}

// stamp copies the labels under parent, for bytes that start at origin in the file.
func (s *sheet) stamp(parent *schema.Field, origin int) schema.Stamp {
	if s.stencil == nil {
		s.stencil = schema.NewStencil(s.root)
	}
	return s.stencil.Stamp(parent, origin)
}
