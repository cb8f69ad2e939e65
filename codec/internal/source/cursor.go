package source

import (
	"bytes"

	"example.com/dxplay/codec/internal/wire"
)

// A cursor reads little-endian values. Past its end it gives zeros, and neither
// it nor the cursors that it came from or gave are ok any more.
type cursor struct {
	data  []byte
	short *bool
}

func newCursor(data []byte) cursor { return cursor{data, new(bool)} }

func (c *cursor) ok() bool   { return !*c.short }
func (c *cursor) more() bool { return len(c.data) > 0 && c.ok() }

// take returns a cursor over the next bytes, or as many as there are.
func (c *cursor) take(size int) cursor {
	if size < 0 || size > len(c.data) {
		size, *c.short = len(c.data), true
	}
	taken := cursor{c.data[:size], c.short}
	c.data = c.data[size:]
	return taken
}

// from returns a cursor that is some bytes further on.
func (c *cursor) from(offset int) *cursor {
	later := *c
	later.take(offset)
	return &later
}

// pad passes what makes a size a multiple of four. The last record may do without.
func (c *cursor) pad(size int) { c.take(min(-size&3, len(c.data))) }

func (c *cursor) half() int { return int(wire.Load(c.take(2).data)) }
func (c *cursor) word() int { return int(wire.Load(c.take(4).data)) }

// record takes a record whose first word is its whole size, and returns what follows that word.
func (c *cursor) record() cursor { return c.take(c.word() - 4) }

// string reads up to a NUL.
func (c *cursor) string() string {
	text := c.take(bytes.IndexByte(c.data, 0))
	c.take(1)
	return string(text.data)
}
