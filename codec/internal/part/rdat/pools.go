package rdat

import (
	"bytes"
	"encoding/binary"
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
)

// A pool stores each entry once, in the order of first use.
type pool struct {
	*section

	starts map[string]uint32
}

func newPool(s *section) *pool {
	p := &pool{section: s, starts: map[string]uint32{}}
	s.pool = slices.Clone(s.data)
	if s.kind == stringsSection && len(s.strings) == 0 {
		p.push([]byte{0})
	}
	for _, text := range s.strings {
		p.push([]byte(text + "\x00"))
	}
	for _, array := range s.arrays {
		p.push(counted(array))
	}
	return p
}

func (p *pool) push(entry []byte) {
	if _, ok := p.starts[string(entry)]; !ok {
		p.starts[string(entry)] = uint32(len(p.pool))
	}
	p.pool = append(p.pool, entry...)
}

// offsetOf returns where an entry starts, and adds it if it is new.
func (p *pool) offsetOf(entry []byte) uint32 {
	if _, ok := p.starts[string(entry)]; !ok {
		if at := bytes.Index(p.data, entry); at >= 0 && len(p.data) > 0 {
			p.starts[string(entry)] = uint32(at)
		} else {
			p.push(entry)
		}
	}
	return p.starts[string(entry)]
}

func counted(array []uint32) []byte {
	entry := binary.LittleEndian.AppendUint32(nil, uint32(len(array)))
	for _, n := range array {
		entry = binary.LittleEndian.AppendUint32(entry, n)
	}
	return entry
}

// A filler moves what records hold into the pools.
type filler struct {
	pools    [bytesSection + 1]*pool
	tables   [len(layouts)]*section
	done     map[*record]bool
	problems *problem.List
}

// fillPools takes records in DXC's order: resources, the functions that are
// called, each function with its node, and then subobjects.
func (b *body) fillPools(problems *problem.List) {
	f := &filler{done: map[*record]bool{}, problems: problems}
	for i := range b.sections { // of two sections of a type, readers use the last
		if s := &b.sections[i]; s.isPool() {
			f.pools[s.kind] = newPool(s)
		} else if s.layout() != nil {
			f.tables[s.kind] = s
		}
	}
	f.table(f.tables[resourceTable])
	if functions := f.tables[functionTable]; functions != nil {
		for i := range functions.records {
			for _, x := range functions.cells(&functions.records[i]) {
				f.names(x)
			}
		}
	}
	f.table(f.tables[functionTable])
	for i := range b.sections {
		f.table(&b.sections[i])
	}
}

func (f *filler) table(s *section) {
	for i := 0; s != nil && i < len(s.records); i++ {
		f.record(s, &s.records[i])
	}
}

func (f *filler) record(s *section, r *record) {
	if f.done[r] {
		return
	}
	f.done[r] = true
	var outputs func()
	for c, x := range s.cells(r) {
		switch {
		case c.key == "Outputs": // they are stored before the inputs, but made after them
			outputs = func() { f.cell(s, c, x) }
		case c.into != nodeIDTable || namesNode(s.layout().kindOf(r.cells[0].number)):
			f.cell(s, c, x)
		}
	}
	if outputs != nil {
		outputs()
	}
}

func namesNode(attribute string) bool { return attribute == "NodeID" || attribute == "ShareInputOf" }

func (f *filler) cell(s *section, c *column, x *cell) {
	switch c.storage {
	case inPlace, asKind, asOrdinal:
		f.pick(c, x.number)
	case asString:
		part.CheckString(f.problems, &x.text)
		f.text(x)
	case asNumbers:
		for _, n := range x.numbers {
			f.pick(c, uint64(n))
		}
		f.array(c.nullable || s.sparse != 0, x, &x.numbers, x.numbers)
	case asNames:
		for i := range x.names {
			part.CheckString(f.problems, &x.names[i].text)
		}
		f.array(c.nullable || s.sparse != 0, x, &x.names, f.names(x))
	case asBytes:
		if x.signature != nil {
			x.data = encode(x.signature, f.problems)
		}
		x.at, x.length = f.add(bytesSection, &x.at, x.data), uint32(len(x.data))
	}
}

// pick takes the record that a number stands for, if it stands for one.
func (f *filler) pick(c *column, index uint64) {
	if s := f.tables[c.into]; s != nil && index < uint64(len(s.records)) {
		f.record(s, &s.records[index])
	}
}

func (f *filler) text(x *cell) {
	x.at = f.add(stringsSection, &x.text, []byte(x.text+"\x00"))
}

func (f *filler) names(x *cell) (offsets []uint32) {
	for i := range x.names {
		f.text(&x.names[i])
		offsets = append(offsets, x.names[i].at)
	}
	return offsets
}

func (f *filler) array(nullable bool, x *cell, subject any, items []uint32) {
	x.at, x.length = null, uint32(len(items))
	if len(items) > 0 || !nullable {
		x.at = f.add(indicesSection, subject, counted(items)) / 4
	}
}

// add returns the offset of an entry in a pool. If there is no such pool, it blames subject, once.
func (f *filler) add(kind int, subject any, entry []byte) uint32 {
	if f.pools[kind] == nil {
		f.problems.Errorf(subject, `has nowhere to be stored; add "- Type: %s" to the Sections`, sectionTypes.NameOf(kind))
		f.pools[kind] = newPool(&section{})
	}
	return f.pools[kind].offsetOf(entry)
}
