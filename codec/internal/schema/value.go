package schema

import (
	"example.com/dxplay/codec/internal/yamlio"
)

// A Value is a typed view of something in a model.
type Value interface {
	// Type names the type for people: "u32", "string", "list". Code asks the
	// field instead, as with [Field.IsText].
	Type() string

	address() any
	isDefault() bool
	print(p *printer, f *Field)
}

// A scalar is parsed from one node.
type scalar interface {
	Value
	reset()
	parse(n *yamlio.Node) *yamlio.Fault
}

// A composite has fields under it.
type composite interface {
	Value
	visit(v *Visitor, f *Field)
}

// A Leaf is a value that has bytes of its own.
type Leaf interface {
	Value

	// Format shows what the bytes of a field mean. It reads them and not the
	// model, since a patch may have changed them.
	Format(data []byte, mask uint8) string

	// Overwrite changes the bytes of a field to hold the value of a node.
	Overwrite(data []byte, mask uint8, n *yamlio.Node) *yamlio.Fault
}

type record struct {
	model any
	walk  func(*Visitor)
}

// Record is a mapping. Problems with it as a whole name model as their subject.
func Record(model any, walk func(*Visitor)) Value { return &record{model, walk} }

func (r *record) Type() string               { return "record" }
func (r *record) address() any               { return r.model }
func (r *record) isDefault() bool            { return false }
func (r *record) visit(v *Visitor, f *Field) { v.within(f, r.walk) }
func (r *record) print(p *printer, f *Field) { p.mapping(f.Keys()) }

type list[T any] struct {
	items *[]T
	item  func(*T) Value
	fixed bool
}

// List is a list of records.
func List[T any](items *[]T, describe func(*T, *Visitor)) Value {
	return ListOf(items, func(item *T) Value {
		return Record(item, func(v *Visitor) { describe(item, v) })
	})
}

// ListOf is a list of any values.
func ListOf[T any](items *[]T, item func(*T) Value) Value { return &list[T]{items: items, item: item} }

// Array is a list of fixed length. The text may leave out items at its end.
func Array[T any](items []T, item func(*T) Value) Value {
	return &list[T]{items: &items, item: item, fixed: true}
}

func (l *list[T]) Type() string               { return "list" }
func (l *list[T]) address() any               { return l.items }
func (l *list[T]) print(p *printer, f *Field) { p.list(f.Children) }

func (l *list[T]) isDefault() bool {
	for i := range *l.items {
		if !l.fixed || !l.item(&(*l.items)[i]).isDefault() {
			return false
		}
	}
	return true
}

func (l *list[T]) visit(v *Visitor, f *Field) {
	items := *l.items
	var nodes []*yamlio.Node
	switch v.mode {
	case surveying:
		items = make([]T, 1)
	case binding:
		most := yamlio.MaxTokens
		if l.fixed {
			most = len(items)
		}
		var err *yamlio.Fault
		if nodes, err = itemNodes(f.Node, most); err != nil {
			v.refuse(f, err)
		}
		if !l.fixed {
			items = make([]T, len(nodes))
			*l.items = items
		}
	case outlining:
	}
	f.Children = make([]*Field, 0, len(items))
	for i := range items {
		item := f.Add(Field{Index: i, Doc: f.Doc, Value: l.item(&items[i])})
		if i < len(nodes) {
			item.Node = nodes[i]
		}
		v.visit(item)
	}
}

func itemNodes(n *yamlio.Node, most int) (nodes []*yamlio.Node, _ *yamlio.Fault) {
	if n == nil {
		return nil, nil
	}
	if err := checkList(n); err != nil {
		return nil, err
	}
	for item := range n.Items() {
		if len(nodes) == most {
			return nil, yamlio.Faultf(item.Span, "has too many items; it holds at most %d", most)
		}
		if n.Kind == yamlio.Run {
			item = new(*item)
		}
		nodes = append(nodes, item)
	}
	return nodes, nil
}

func checkList(n *yamlio.Node) *yamlio.Fault {
	if n.Kind == yamlio.List || n.Kind == yamlio.Run || n.IsNull() {
		return nil
	}
	return yamlio.Faultf(n.Span, `is %s, but must be a list: [ a, b ], or lines that start with "- "`, n.Describe())
}

// A Literal is a value that is kept as written, until its type is known.
type Literal struct {
	Node *yamlio.Node // as parsed
	Text string       // to print
}

// Type implements Value.
func (l *Literal) Type() string    { return "any" }
func (l *Literal) address() any    { return l }
func (l *Literal) isDefault() bool { return l.Node == nil && l.Text == "" }
func (l *Literal) reset()          { *l = Literal{} }
func (l *Literal) parse(n *yamlio.Node) *yamlio.Fault {
	if l.Node = n; n.Kind == yamlio.Mapping {
		return yamlio.Faultf(n.Span, "is a mapping, but must be a number, a name, a string or bytes")
	}
	return nil
}
func (l *Literal) print(p *printer, _ *Field) { p.scalar(l.Text) }
