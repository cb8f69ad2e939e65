// Package memo remembers what was worked out from runs of bytes, for as long as
// the same bytes keep coming back.
package memo

import "bytes"

// A Cache holds what the last two rounds of work asked about. The zero value is
// empty and ready. It is not safe for concurrent use.
//
// It keeps the bytes that it is shown and shares the values that it is given,
// so nobody may change either.
type Cache struct {
	current, previous map[int][]*entry // by length
	finished          bool
}

// An entry is all that is known of one run of bytes.
type entry struct {
	data   []byte
	values map[string]any
}

// mostOfALength bounds the comparisons in one search. Further runs of a length are not remembered.
const mostOfALength = 8

// Begin starts a round, and forgets what the last finished one did not ask about.
// A round that was given up, as for a typing error, costs the cache nothing.
func (c *Cache) Begin() {
	if c.finished {
		c.previous = c.current
	}
	c.current, c.finished = nil, false
}

// Finish says that the round has run its course. What is asked until the next one begins still belongs to it.
func (c *Cache) Finish() { c.finished = true }

// Slot returns the values that are kept for some bytes, by their kinds, for the caller to read and add to.
func (c *Cache) Slot(data []byte) map[string]any {
	size := len(data)
	if e := find(c.current[size], data); e != nil {
		return e.values
	}
	e := find(c.previous[size], data)
	if e == nil {
		e = &entry{data, map[string]any{}}
	}
	if c.current == nil {
		c.current = map[int][]*entry{}
	}
	if len(c.current[size]) < mostOfALength {
		c.current[size] = append(c.current[size], e)
	}
	return e.values
}

func find(entries []*entry, data []byte) *entry {
	for _, e := range entries {
		if bytes.Equal(e.data, data) {
			e.data = data // lets the older file go, and a slice is found equal to itself at once
			return e
		}
	}
	return nil
}

// Get returns the value of a kind for some bytes, and computes it unless it is remembered.
func Get[T any](c *Cache, kind string, data []byte, compute func([]byte) T) T {
	slot := c.Slot(data)
	value, known := slot[kind].(T)
	if !known {
		value = compute(data)
		slot[kind] = value
	}
	return value
}
