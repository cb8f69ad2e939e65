package schema

import (
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Name is one member of an enum, or one flag.
type Name struct {
	Value uint64
	Name  string
	Doc   string
}

// An Enum is a set of named values. Of two names for a value, the first is printed.
type Enum struct {
	Names []Name

	// Caveats holds, by name, a warning for those that do not mean what they say.
	Caveats map[string]Caveat
}

// A Caveat is a warning about a name, and the rule that it belongs to.
type Caveat struct{ Rule, Message string }

// Sequence is an enum whose values count up from first. An empty name skips one.
func Sequence(first uint64, names ...string) *Enum {
	enum := &Enum{Names: make([]Name, 0, len(names))}
	for i, name := range names {
		if name != "" {
			enum.Names = append(enum.Names, Name{Value: first + uint64(i), Name: name})
		}
	}
	return enum
}

// Then adds more names to an enum, counting up from first.
func (e *Enum) Then(first uint64, names ...string) *Enum {
	e.Names = append(e.Names, Sequence(first, names...).Names...)
	return e
}

// NameOf returns the name of a value, or "".
func (e *Enum) NameOf(value uint64) string {
	for _, member := range e.Names {
		if member.Value == value {
			return member.Name
		}
	}
	return ""
}

// ValueOf returns the value of a name.
func (e *Enum) ValueOf(name string) (uint64, bool) {
	for _, member := range e.Names {
		if member.Name == name {
			return member.Value, true
		}
	}
	return 0, false
}

// Except adds a further name for a value, which gets a warning when it is used.
func (e *Enum) Except(value uint64, name string, caveat Caveat) *Enum {
	e.Caveats = map[string]Caveat{name: caveat}
	return e.Then(value, name)
}

// Choices lists the names for a message.
func (e *Enum) Choices() string { return Either(e.Words()) }

// Words returns just the names.
func (e *Enum) Words() []string {
	names := make([]string, len(e.Names))
	for i, member := range e.Names {
		names[i] = member.Name
	}
	return names
}

// refuse explains that a node is none of the names, nor what else is allowed.
func (e *Enum) refuse(node *yamlio.Node, otherwise string) *yamlio.Fault {
	guess := Closest(node.Text(), e.Words())
	if guess == "" {
		return yamlio.Faultf(node.Span, "is %s, but must be %s%s", node.Describe(), otherwise, e.Choices())
	}
	err := yamlio.Faultf(node.Span, "is %s; did you mean %s?", node.Describe(), guess)
	err.Suggestion, err.Slip = guess, problem.Misspelling
	return err
}

type choice struct {
	target  *string
	options *Enum
}

// Choice is one of a few words, which selects a layout and has no bytes. The
// first is the default, and the model holds it as "".
func Choice(target *string, options *Enum) Value { return &choice{target, options} }

func (c *choice) Type() string               { return "word" }
func (c *choice) address() any               { return c.target }
func (c *choice) isDefault() bool            { return *c.target == "" }
func (c *choice) reset()                     { *c.target = "" }
func (c *choice) print(p *printer, _ *Field) { p.scalar(*c.target) }

func (c *choice) parse(n *yamlio.Node) *yamlio.Fault {
	word := n.Text()
	if _, ok := c.options.ValueOf(word); !ok {
		return c.options.refuse(n, "")
	}
	if word != c.options.Names[0].Name {
		*c.target = word
	}
	return nil
}
