package fxc

import (
	"bytes"
	"fmt"

	"example.com/dxplay/codec/internal/wire"
)

// classTables is the data of IFCE: the classes, their instances, and which classes fit each interface.
type classTables struct {
	data    []byte
	damaged bool
}

// take returns size bytes at an offset, or none if they are not all there.
func (t *classTables) take(offset, size uint64) []byte {
	if offset+size > uint64(len(t.data)) {
		t.damaged = true
		return nil
	}
	return t.data[offset:][:size]
}

func (t *classTables) word(offset uint64) uint64 { return wire.Load(t.take(offset, 4)) }
func (t *classTables) half(offset uint64) uint64 { return wire.Load(t.take(offset, 2)) }

// name follows the offset at an offset.
func (t *classTables) name(offset uint64) string {
	name, _, ended := bytes.Cut(t.data[min(t.word(offset), uint64(len(t.data))):], []byte{0})
	t.damaged = t.damaged || !ended
	return string(name)
}

// classes prints the tables, and reports whether the part is sound.
func (c *comments) classes(data []byte) bool {
	t := &classTables{data: data}
	instances, types, interfaces, slots := t.word(0), t.word(4), t.word(8), t.word(12)
	instancesAt, typesAt, interfacesAt := t.word(16), t.word(20), t.word(24)
	each := func(offset, count, size uint64, row func(i, at uint64)) {
		t.take(offset, count*size)
		for i := uint64(0); i < count && !t.damaged && !c.Full(); i++ {
			row(i, offset+i*size)
		}
	}
	if types > 0 {
		c.Lines("", "Available Class Types:", "",
			"Name                             ID CB Stride Texture Sampler",
			"------------------------------ ---- --------- ------- -------")
		each(typesAt, types, 12, func(id, at uint64) {
			c.Linef("%-30s %4d %9d %7d %7d", t.name(at), id, t.half(at+6), t.half(at+8), t.half(at+10))
		})
	}
	if instances > 0 {
		c.Lines("", "Available Class Instances:", "",
			"Name                        Type CB CB Offset Texture Sampler",
			"--------------------------- ---- -- --------- ------- -------")
		each(instancesAt, instances, 16, func(_, at uint64) {
			name := t.name(at)
			if elements := t.half(at + 6); elements > 1 {
				name += fmt.Sprintf("[%d]", elements)
			}
			c.Linef("%-27s %4d %2s %9s %7s %7s", name, t.half(at+4), t.register(at+8), t.register(at+10), t.register(at+12), t.register(at+14))
		})
	}
	if interfaces > 0 {
		const rule = "+----------+---------+---------------------------------------"
		c.Lines("", fmt.Sprintf("Interface slots, %d total:", slots), "", "            Slots", rule)
		var first uint64
		each(interfacesAt, interfaces, 16, func(_, at uint64) {
			c.slots(t, at, first)
			c.Lines(rule)
			first += t.word(at)
		})
	}
	return !t.damaged
}

func (t *classTables) register(offset uint64) string {
	if n := t.half(offset); n != 0xFFFF {
		return decimal(uint32(n))
	}
	return "-"
}

// slots prints the classes that fit one interface, each above its table of methods.
func (c *comments) slots(t *classTables, at, first uint64) {
	const perRow = 8
	span := fmt.Sprintf("%3d", first)
	if length := t.word(at); length > 1 {
		span += fmt.Sprintf("-%d", first+length-1)
	}
	count, typesAt, tablesAt := t.word(at+4), t.word(at+8), t.word(at+12)
	for row := uint64(0); row < count && !t.damaged && !c.Full(); row += perRow {
		var types, tables string
		for i := row; i < min(row+perRow, count); i++ {
			types += fmt.Sprintf("%-4d ", t.half(typesAt+2*i))
			tables += fmt.Sprintf("%-4d ", t.word(tablesAt+4*i))
		}
		c.Linef("| Type ID  | %-8s|%s", span, types)
		c.Linef("| Table ID |         |%s", tables)
		span = ""
	}
}
