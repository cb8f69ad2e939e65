package schema

import (
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

// otherFlags is the key for the bits of a flags word that have no name.
const otherFlags = "OtherFlags"

// A FlagSet is a word whose bits are written as boolean keys. It is one field;
// only the keys that the text has become its children.
type FlagSet struct {
	*Number
	names      []Name
	exhaustive bool
}

// Flags is a flags word. A name whose value is zero is accepted and does nothing.
func Flags[T wire.Unsigned](target *T, names []Name) *FlagSet {
	return &FlagSet{Number: Uint(target).Hex(), names: names}
}

// StoredFlags is a flags word of a width in bits that no model holds.
func StoredFlags(width uint8, names []Name) *FlagSet {
	return &FlagSet{Number: Stored(width).Hex(), names: names}
}

// Exhaustive marks flags that obj2yaml prints even when they are false.
func (s *FlagSet) Exhaustive() *FlagSet { s.exhaustive = true; return s }

func (s *FlagSet) unnamed() uint64 {
	mask := s.max()
	for _, name := range s.names {
		mask &^= name.Value
	}
	return mask
}

func (s *FlagSet) visit(v *Visitor, f *Field) {
	if v.mode != binding {
		return
	}
	switch s.reset(); {
	case f.Is(Inline):
		s.bindKeys(v, f)
	case f.Node == nil:
	case f.Node.IsScalar() && !f.Node.IsNull():
		v.bindScalar(f, s.Number)
	default:
		v.within(f, func(v *Visitor) { s.bindKeys(v, f) })
	}
}

func (s *FlagSet) bindKeys(v *Visitor, f *Field) {
	bind := func(name Name) {
		if node := v.take(name.Name); node != nil {
			key := f.Add(s.key(f, name))
			key.Node = node
			v.visit(key)
		}
	}
	for _, name := range s.names {
		bind(name)
	}
	bind(Name{Name: otherFlags})
}

func (s *FlagSet) key(f *Field, name Name) Field {
	key := Field{Parent: f, Key: name.Name, Doc: name.Doc, Condition: f.Condition, Traits: f.Traits & Inert}
	key.Value = &flag{s, name.Value}
	if name.Name == otherFlags {
		key.Value, key.Doc = &spareFlags{s}, "Further bits to set, as a number: those that have no name."
		key.Traits |= Extension
	} else if name.Value == 0 {
		key.Traits |= Unlisted
	}
	return key
}

// keys returns all the keys of the flags word, written or not.
func (s *FlagSet) keys(f *Field) []*Field {
	keys := make([]*Field, 0, len(s.names)+1)
	add := func(name Name) {
		for _, written := range f.Children {
			if written.Key == name.Name {
				keys = append(keys, written)
				return
			}
		}
		keys = append(keys, new(s.key(f, name)))
	}
	for _, name := range s.names {
		if name.Value != 0 {
			add(name)
		}
	}
	add(Name{Name: otherFlags})
	return keys
}

func (s *FlagSet) print(p *printer, f *Field) { p.mapping(f.Keys()) }

// Format implements Leaf.
func (s *FlagSet) Format(data []byte, mask uint8) string {
	value := Extract(data, mask)
	var set []string
	for _, name := range s.names {
		if value&name.Value != 0 {
			set = append(set, name.Name)
		}
	}
	if len(set) == 0 {
		return fmt.Sprintf("0x%X", value)
	}
	return fmt.Sprintf("0x%X (%s)", value, strings.Join(set, " | "))
}

// A flag is one key of a FlagSet.
type flag struct {
	word *FlagSet
	mask uint64
}

func (f *flag) Type() string               { return "flag" }
func (f *flag) address() any               { return nil }
func (f *flag) isDefault() bool            { return f.word.get()&f.mask == 0 }
func (f *flag) reset()                     {}
func (f *flag) print(p *printer, _ *Field) { p.scalar(fmt.Sprint(!f.isDefault())) }

func (f *flag) parse(n *yamlio.Node) *yamlio.Fault {
	value, err := Stored(1).in(boolean).valueOf(n)
	f.word.set(f.word.get() | value*f.mask)
	return err
}

// spareFlags is the key of a FlagSet that takes a number.
type spareFlags struct{ word *FlagSet }

func (s *spareFlags) Type() string    { return s.word.Type() }
func (s *spareFlags) address() any    { return nil }
func (s *spareFlags) isDefault() bool { return s.word.get()&s.word.unnamed() == 0 }
func (s *spareFlags) reset()          {}

func (s *spareFlags) print(p *printer, _ *Field) {
	p.scalar(fmt.Sprintf("0x%X", s.word.get()&s.word.unnamed()))
}

func (s *spareFlags) parse(n *yamlio.Node) *yamlio.Fault {
	value, err := s.word.valueOf(n)
	s.word.set(s.word.get() | value)
	return err
}
