package schema

import "example.com/dxplay/codec/internal/wire"

// Like is a number of a model that is written as a stored one is.
func Like[T wire.Unsigned](target *T, stored *Number) *Number {
	n := *stored
	n.target = target
	return &n
}

// FlagsLike is a flags word of a model that has the names of a stored one.
func FlagsLike[T wire.Unsigned](target *T, stored *FlagSet) *FlagSet {
	return Flags(target, stored.names)
}

// Nested is Record for one that can contain its own kind. A survey does not enter it, or it would never end.
func Nested(model any, walk func(*Visitor)) Value {
	return Record(model, func(v *Visitor) {
		if v.mode != surveying {
			walk(v)
		}
	})
}
