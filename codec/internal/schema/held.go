package schema

import "example.com/dxplay/codec/internal/wire"

// Held gives a model to a [Stored] number or to [StoredFlags].
func Held[T wire.Unsigned](stored Value, target *T) Value {
	if flags, ok := stored.(*FlagSet); ok {
		held := *flags
		held.Number = flags.heldIn(target)
		return &held
	}
	return stored.(*Number).heldIn(target)
}

func (n *Number) heldIn(target any) *Number {
	held := *n
	held.target = target
	return &held
}
