package schema

// Held gives a model to a [Stored] number or to [StoredFlags].
func Held(stored Value, target *uint64) Value {
	if flags, ok := stored.(*FlagSet); ok {
		held := *flags
		held.Number = flags.heldIn(target)
		return &held
	}
	return stored.(*Number).heldIn(target)
}

func (n *Number) heldIn(target *uint64) *Number {
	held := *n
	held.target = target
	return &held
}
