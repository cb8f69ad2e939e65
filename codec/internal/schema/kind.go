package schema

// IsEnum reports whether the field's Names stand for numbers.
func (f *Field) IsEnum() bool {
	number, ok := f.Value.(*Number)
	return ok && number.enum != nil
}

// Takes reports whether the field's values are those of an enum.
func (f *Field) Takes(enum *Enum) bool { return f.IsEnum() && f.Value.(*Number).enum == enum }

// IsFlag reports whether the field is true or false: a bit of its own, or a key of a flags word.
func (f *Field) IsFlag() bool {
	number, isNumber := f.Value.(*Number)
	return isNumber && number.notation == boolean || holds[*flag](f)
}

// IsFloat reports whether the field's bits are those of a floating-point number.
func (f *Field) IsFloat() bool {
	number, ok := f.Value.(*Number)
	return ok && number.notation == float
}

// IsText reports whether the field is a string.
func (f *Field) IsText() bool { return holds[*Text](f) }

// IsBytes reports whether the field is raw bytes, which a digest is not.
func (f *Field) IsBytes() bool { return holds[*byteRun](f) }

// IsAssembly reports whether the field takes a program as text.
func (f *Field) IsAssembly() bool { return holds[*Listing](f) }

// IsDigest reports whether the field is a checksum, which a word such as auto can stand for.
func (f *Field) IsDigest() bool { return holds[*digest](f) }

func holds[V Value](f *Field) bool {
	_, ok := f.Value.(V)
	return ok
}

// IsList reports whether the field's children are items.
func (f *Field) IsList() bool {
	_, ok := f.Value.(sampler)
	return ok
}

// IsMapping reports whether the field is written as keys and values.
func (f *Field) IsMapping() bool {
	switch f.Value.(type) {
	case *record, nested, *FlagSet:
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
