package schema

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/yamlio"
)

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

var booleans = []Name{{Name: "true", Value: 1}, {Name: "false"}}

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

// Range says which values the field takes, or "" where its type says enough.
func (f *Field) Range() string {
	if names := f.Names(); names != nil && f.Value.Type() != "string" && f.Value.Type() != "flag" {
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

// Spell writes the bytes of a number, a string or a digest as the value of its key.
func (f *Field) Spell(data []byte) (text string, ok bool) {
	switch value := f.Value.(type) {
	case *Number:
		n := Extract(data, f.Mask)
		if f.Node != nil && strings.HasPrefix(f.Node.Raw, "0x") && value.notation != float {
			return fmt.Sprintf("0x%X", n), true
		}
		text, _ = value.spell(n, Lossless)
		return text, true
	case *FlagSet:
		return fmt.Sprintf("0x%X", Extract(data, f.Mask)), true
	case *Text:
		return spellText(strings.TrimRight(string(data), "\x00")), true
	case *digest:
		return fmt.Sprintf("% X", data), true
	case *WordList:
		items := make([]string, len(data)/f.CellSize())
		for i := range items {
			items[i] = value.item.Format(data[i*f.CellSize():][:f.CellSize()], 0)
		}
		return "[ " + strings.Join(items, ", ") + " ]", true
	default:
		return "", false
	}
}

// FlagNames returns the named bits of a flags word, or nil for any other field.
func (f *Field) FlagNames() []Name {
	if flags, ok := f.Value.(*FlagSet); ok {
		return flags.names
	}
	return nil
}

// A KeyValue is the text that one key should have.
type KeyValue struct {
	Key   *Field
	Value string
}

// FlagChanges returns what to write for a flags word to hold another value.
func (f *Field) FlagChanges(want uint64) (changes []KeyValue) {
	word := f.Value.(*FlagSet)
	others := want & word.unnamed()
	for _, key := range f.Keys() {
		switch value := key.Value.(type) {
		case *flag:
			if set := want&value.mask != 0; set != IsTrue(key.Node) {
				changes = append(changes, KeyValue{key, fmt.Sprint(set)})
			}
		case *spareFlags:
			if text := fmt.Sprintf("0x%X", others); key.Node == nil && others != 0 || key.Node != nil && key.Node.Raw != text {
				changes = append(changes, KeyValue{key, text})
			}
		}
	}
	return changes
}

// IsTrue reports whether a node is there, and is one of the words for true.
func IsTrue(n *yamlio.Node) bool {
	if n == nil {
		return false
	}
	value, _ := parseBool(n.Text())
	return value != 0
}

// IsDerived reports whether the field follows from others: it is computed, or has no key and is no Label.
func (f *Field) IsDerived() bool { return f.IsComputed() || f.Is(Hidden) && !f.Is(Label) }
