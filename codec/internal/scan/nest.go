package scan

import (
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/msf"
)

// A nest is the last container that was found, and those that seem to lie in it. They are its
// data, unless one reaches past its end. Then it was cut short and they were written after it,
// as in a cache that was appended to after a crash.
type nest struct {
	msf.Extent
	inside []msf.Extent // none of them in another
}

// meet takes the file's next container, and yields those that it shows to lie in no other.
func (n *nest) meet(next msf.Extent, yield func(Found, error) bool) (more bool) {
	if next.End() <= n.End() {
		// A header can claim gigabytes, and the list must not grow with them.
		if next.Offset-n.Offset < container.MaxSize && (len(n.inside) == 0 || next.End() > n.inside[len(n.inside)-1].End()) {
			n.inside = append(n.inside, next)
		}
		return true
	}
	if next.Offset >= n.End() {
		n.inside = nil
	} else if !yield(Found{}, &DamageError{n.Offset, fmt.Sprintf("the container at %#x runs into the one at %#x, and so is probably cut short", n.Offset, next.Offset)}) {
		return false
	}
	for _, extent := range append(n.inside, next) {
		if !yield(Found{Pieces: msf.Stream{extent}}, nil) {
			return false
		}
	}
	*n = nest{Extent: next}
	return true
}
