package rdat

import "example.com/dxplay/codec/internal/wire"

const tableHeaderSize = 8

// A walk moves over a body's bytes.
type walk struct {
	*wire.Walker
	dialect

	pools [bytesSection + 1]*section // by type
}

// Layout implements part.Body. It knows only sections that follow each other, as DXC's do.
func (b *body) Layout(walker *wire.Walker) {
	w := &walk{Walker: walker}
	wire.Uint(walker, &b.version)
	wire.Uint(walker, &b.count)
	if !w.Fits(&b.count, b.count, 4+sectionHeaderSize) || !w.Spend(&b.count, int(b.count)) {
		return
	}
	wire.Table(walker, &b.offsets, int(b.count), 4)
	if w.Reading() {
		b.sections = make([]section, b.count)
	}
	// Records point into pools that may come after them, so they are walked last.
	for i := range b.sections {
		w.section(&b.sections[i])
	}
	for i := range b.sections {
		if s := &b.sections[i]; s.layout() != nil {
			w.table(s)
		}
	}
}

func (w *walk) section(s *section) {
	wire.Sized(w.Walker, &s.kind, 4)
	wire.Uint(w.Walker, &s.size)
	if !w.Fits(&s.size, s.size, 1) {
		return
	}
	if s.start = w.Pos(); w.Reading() {
		s.foreign = w.isForeign(s.kind, w.Peek()[:s.size])
	}
	switch {
	case s.isPool():
		w.pools[s.kind] = s
		wire.Bytes(w.Walker, &s.pool, int(s.size))
	case s.layout() == nil:
		wire.Bytes(w.Walker, &s.data, int(s.size))
	}
	w.Seek(s.start + int(s.size) - len(s.padding))
	wire.Bytes(w.Walker, &s.padding, 0)
}

func (w *walk) table(s *section) {
	w.Seek(s.start)
	wire.Uint(w.Walker, &s.count)
	wire.Computed(w.Walker, &s.stride)
	stride := int(s.stride.Value)
	if stride == 0 || stride > maxStride || uint64(s.count)*uint64(stride)+tableHeaderSize > uint64(s.size) {
		w.Failf(&s.stride.Value, "is %d, which does not suit the section's Count and Size", stride)
		return
	}
	wire.Records(w.Walker, &s.records, &s.count, stride, func(r *record) {
		end := w.Pos() + stride
		if w.Reading() {
			r.cells = make([]cell, len(s.layout().columns))
		}
		for c, x := range s.cells(r) {
			w.cell(c.storage, int(c.size), x)
		}
		wire.Bytes(w.Walker, &r.rest, max(end-w.Pos(), 0))
		wire.Bytes(w.Walker, &r.padding, 0)
	})
}

func (w *walk) cell(as storage, size int, x *cell) {
	switch as {
	case inPlace, asKind:
		wire.Sized(w.Walker, &x.number, size)
	case asOrdinal:
		wire.Computed(w.Walker, &x.ordinal)
	case asString:
		wire.Uint(w.Walker, &x.at)
		w.follow(stringsSection, x, 1, func() { wire.String(w.Walker, &x.text) })
	case asNumbers:
		w.array(x, func() { wire.Table(w.Walker, &x.numbers, int(x.length), 4) })
	case asNames:
		w.array(x, func() {
			wire.Records(w.Walker, &x.names, &x.length, 4, func(name *cell) { w.cell(asString, 4, name) })
		})
	case asBytes:
		wire.Uint(w.Walker, &x.at)
		wire.Uint(w.Walker, &x.length)
		w.follow(bytesSection, x, 1, func() {
			if x.signature != nil {
				w.Nest(int(x.length), x.signature.Layout)
			} else if w.Fits(&x.length, x.length, 1) && w.Spend(&x.length, int(x.length/64)) {
				wire.Bytes(w.Walker, &x.data, int(x.length))
			}
		})
	}
}

// array walks the position of an array, and then its items.
func (w *walk) array(x *cell, items func()) {
	wire.Uint(w.Walker, &x.at)
	w.follow(indicesSection, x, 4, func() {
		if w.Reading() && w.Fits(&x.at, 1, 4) {
			x.length = uint32(wire.Load(w.Peek()[:4]))
		}
		w.Seek(w.Pos() + 4)
		if w.Fits(&x.at, x.length, 4) && w.Spend(&x.at, int(x.length)) {
			items()
		}
	})
}

// follow walks what a cell points at in a pool, whose positions count units of some bytes.
func (w *walk) follow(kind int, x *cell, unit int, walk func()) {
	switch pool := w.pools[kind]; {
	case x.at == null || w.Failed():
	case pool == nil || uint64(x.at)*uint64(unit) > uint64(pool.size):
		w.Failf(&x.at, "is %d, which is outside the %s section", x.at, sectionTypes.NameOf(kind))
	default:
		back := w.Pos()
		w.Seek(pool.start + int(x.at)*unit)
		walk()
		w.Seek(back)
	}
}
