// Package part is what a part's package must provide, and all it gets in return.
// Parts do not import each other.
package part

import (
	"bytes"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Body is the data of a part, as named fields. Encoding is Describe, Place,
// Layout. Decoding is Layout, Infer if it has one, Place, Describe.
type Body interface {
	// Describe lists the fields in YAML order.
	Describe() schema.Value

	// Place fills in sizes, counts, offsets and tables.
	Place(problems *problem.List)

	// Layout lists the fields in byte order.
	Layout(w *wire.Walker)
}

// An Inferrer is a Body with keys that say how its compiler laid it out.
type Inferrer interface {
	// Infer sets those keys, after reading, so that Place gives the same bytes.
	Infer()
}

// A Recent is a Body that may need keys which release 1 lacks. Plain decoding keeps giving such a part as Content.
type Recent interface {
	// IsRecent reports whether it needs them, after reading.
	IsRecent() bool
}

// A Lister is a Body whose program can be written as assembly.
type Lister interface {
	// List makes it so, after reading, or says why it cannot be.
	List() error
}

// A Context is a part's view of its container.
type Context struct {
	Name  string
	Size  *wire.Auto[uint32] // of the part's data; Stated if the text gives it
	Peers Peers
}

// Peers is the little that parts need to know of each other.
type Peers interface {
	// Stage returns the shader kind in the program header.
	Stage() (Stage, bool)

	// BitcodeDigest returns the MD5 of the bitcode: with debug, that of the
	// module with debug information, if there is one.
	BitcodeDigest(debug bool) (digest []byte, ok bool)

	// AsLLVM reports whether to read as obj2yaml does, where that differs.
	AsLLVM() bool
}

// Padding returns what aligns a body of a length to four bytes. A stated Size
// wins over alignment.
func (c Context) Padding(length int, filler byte) []byte {
	padded := wire.Align4(length)
	if c.Size.Stated {
		padded = max(length, int(min(uint32(padded), c.Size.Value)))
	}
	return bytes.Repeat([]byte{filler}, padded-length)
}

// WalkPadding walks what Padding returned.
func WalkPadding(w *wire.Walker, padding *[]byte) {
	wire.Bytes(w, padding, min(wire.Align4(w.Pos())-w.Pos(), w.Remaining()))
}

// DescribePadding gives padding its path.
func DescribePadding(v *schema.Visitor, padding *[]byte) {
	v.Field("Padding", schema.Bytes(padding), "Fills the part up to a multiple of four bytes.", schema.Hidden)
}

// Overrule computes a value that LLVM ignores when it is stated, and warns if
// the stated one disagrees. The reason completes "..., but".
func Overrule(problems *problem.List, auto *wire.Auto[uint32], computed int, reason string) {
	if !auto.Fill(computed) {
		problems.Warnf(&auto.Value, "is %d, but %s, so %d is written; Patches can store a false value",
			auto.Value, reason, computed).Suggest(computed)
		*auto = wire.Auto[uint32]{Value: uint32(computed)}
	}
}

// CheckString warns of a string that a NUL would end too soon for readers.
func CheckString(problems *problem.List, text *string) {
	if strings.Contains(*text, "\x00") {
		problems.Warnf(text, "holds a NUL, where readers will take it to end")
	}
}
