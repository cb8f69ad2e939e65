package schema

// IsEnum reports whether the field's Names stand for numbers.
func (f *Field) IsEnum() bool {
	number, ok := f.Value.(*Number)
	return ok && number.enum != nil
}

// IsList reports whether the field's children are items.
func (f *Field) IsList() bool {
	_, ok := f.Value.(sampler)
	return ok
}

// IsMapping reports whether the field is written as keys and values.
func (f *Field) IsMapping() bool {
	switch f.Value.(type) {
	case *record, *FlagSet:
		return true
	default:
		return false
	}
}

// IsComputed reports whether the field's value is worked out when it is left out.
func (f *Field) IsComputed() bool {
	switch value := f.Value.(type) {
	case *Number:
		return value.stated != nil && !value.optional
	case *WordList:
		return value.stated != nil
	case *digest:
		return true
	default:
		return false
	}
}

// IsDerived reports whether the field follows from others: it is computed, or has no key and is no Label.
func (f *Field) IsDerived() bool { return f.IsComputed() || f.Is(Hidden) && !f.Is(Label) }
