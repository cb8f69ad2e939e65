package codec

import (
	"example.com/dxplay/codec/internal/diff"
)

// A Difference is one field that was changed, added or removed.
type Difference struct {
	Old, New Side // one is the zero Side if the field was added or removed
}

// A Side is a field as one of two files has it.
type Side struct {
	Path  string
	Value string // for a record, its main values
	Bytes Span
}

// Diff compares two containers field by field. Parts are matched by name and
// items by content, and sizes, counts, offsets and digests are mentioned only
// where they break a rule or nothing else explains them. Changed padding is
// listed too, and raw bytes run by run. It returns nothing only for equal bytes.
func Diff(old, changed *File) []Difference {
	return each(diff.Files(old.file, changed.file), toDifference)
}
