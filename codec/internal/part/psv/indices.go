package psv

import "slices"

// UnusedIndex returns the stored semantic indices, and the position of the
// first that no element takes in, or -1.
func (p *Info) UnusedIndex() (table *[]uint32, position int) {
	used := make([]bool, len(p.indexData))
	for e := range p.elements() {
		for row := range e.Indices {
			used[int(e.indicesPosition)+row] = true
		}
	}
	return &p.indexData, slices.Index(used, false)
}
