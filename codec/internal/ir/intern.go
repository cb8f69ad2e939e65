package ir

import "encoding/binary"

// interned finds what a module has made before. One map serves all families,
// under keys whose first number tells them apart.
type interned struct {
	simple [Func]*Type
	ints   [65]*Type
	byKey  map[string]any
	key    []byte

	valueSlab    []Value
	operandSlab  []*Value
	metadataSlab []Metadata
}

// A type's key starts with its kind, which is below all of these.
const (
	keyConstant = 32 + iota
	keyMetadata
	keyGroup
	keyAttributes
)

func (in *interned) startKey(numbers ...uint64) {
	in.key = in.key[:0]
	for _, n := range numbers {
		in.key = binary.AppendUvarint(in.key, n)
	}
}

func (in *interned) addKey(n uint64) { in.key = binary.AppendUvarint(in.key, n) }

func (in *interned) addKeyString(s string) {
	in.addKey(uint64(len(s)))
	in.key = append(in.key, s...)
}

func (in *interned) known() any { return in.byKey[string(in.key)] }

func (in *interned) remember(thing any) {
	if in.byKey == nil {
		in.byKey = map[string]any{}
	}
	in.byKey[string(in.key)] = thing
}

func bit(b bool) uint64 {
	if b {
		return 1
	}
	return 0
}
