package schema

import "fmt"

// Names returns the words that a field's value may be: an enum's names, a
// digest's modes, or the usual strings.
func (f *Field) Names() []Name {
	switch value := f.Value.(type) {
	case *Number:
		if value.notation == boolean {
			return booleans
		} else if value.enum != nil {
			return value.enum.Names
		}
	case *flag:
		return booleans
	case *choice:
		return value.options.Names
	case *digest:
		return value.modes.Names
	case *Text:
		return value.usual
	}
	return nil
}

// NameIn returns the name of the value in an enum's bytes, or "".
func (f *Field) NameIn(data []byte) string {
	if !f.IsEnum() || len(data) == 0 {
		return ""
	}
	return f.Value.(*Number).enum.NameOf(Extract(data, f.Mask))
}

var booleans = []Name{{Name: "true", Value: 1}, {Name: "false"}}

// Range says which values the field takes, or "" where its type says enough.
func (f *Field) Range() string {
	if names := f.Names(); names != nil && !f.IsText() && !f.IsFlag() {
		return (&Enum{Names: names}).Choices()
	}
	number, ok := f.Value.(*Number)
	if !ok || number.notation == boolean || number.notation == float || number.optional {
		return ""
	}
	return fmt.Sprintf("0 to %d", number.max())
}

// Default says what the field is when it is left out, or "" if it has no value then.
func (f *Field) Default() string {
	if f.Is(Required) {
		return ""
	}
	switch value := f.Value.(type) {
	case *digest:
		return value.modes.Names[0].Name
	case *choice:
		return value.options.Names[0].Name
	case *flag:
		return "false"
	case *Text:
		return value.fallback
	case *Number:
		if value.stated == nil {
			return value.spellFully(value.fallback)
		}
	}
	if f.IsComputed() {
		return "computed"
	}
	return ""
}

// spellFully is spell with a name wherever there is one.
func (n *Number) spellFully(value uint64) string {
	if n.enum != nil && n.enum.NameOf(value) != "" {
		return n.enum.NameOf(value)
	}
	text, _ := n.spell(value, Lossless)
	return text
}

// FlagNames returns the named bits of a flags word, or nil for any other field.
func (f *Field) FlagNames() []Name {
	if flags, ok := f.Value.(*FlagSet); ok {
		return flags.names
	}
	return nil
}
