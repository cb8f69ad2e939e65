package schema

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/yamlio"
)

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
