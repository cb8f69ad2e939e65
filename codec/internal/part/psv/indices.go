package psv

import "slices"

// UnusedIndex returns the stored semantic indices, and the position of the
// first that nothing takes in, or -1.
func (p *Info) UnusedIndex() (table *[]uint32, position int) {
	used := make([]bool, len(p.indexData))
	for e := range p.elements() {
		for row := range e.Indices {
			used[int(e.indicesPosition)+row] = true
		}
	}
	p.linAlg.markIndices(used)
	return &p.indexData, slices.Index(used, false)
}
