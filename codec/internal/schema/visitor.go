package schema

import (
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Visitor is told a record's fields, in YAML order.
type Visitor struct {
	mode     mode
	tree     *Tree
	problems *problem.List
	scope
}

// A scope is the state of one record's walk.
type scope struct {
	record    *Field
	entries   []*yamlio.Node // of its mapping; those already taken are nil
	skipped   []branch       // kept to explain keys that are left over
	condition string
	inert     bool
	faulty    bool // a value was refused, so the wrong branches may have been taken
}

type branch struct {
	condition string
	walk      func()
}

// none is how LLVM's tests leave a key out by a macro.
const none = "<none>"

// Field visits one field.
func (v *Visitor) Field(key string, value Value, doc string, traits ...Trait) *Field {
	f := v.record.Add(Field{Key: key, Doc: doc, Value: value, Condition: v.condition})
	for _, trait := range traits {
		f.Traits |= trait
	}
	if v.inert {
		f.Traits |= Inert
	}
	if v.mode == binding && !f.Is(Hidden|Inline) {
		if f.Node = v.take(key); f.Node != nil && f.Node.Raw == none && !f.IsText() {
			f.Node = nil
		}
		if f.Node == nil && f.Is(Required) && v.record.Node != nil {
			v.faulty = true
			v.problems.Errorf(v.record, "needs the key %s", key)
		}
	}
	v.visit(f)
	return f
}

// When visits fields that apply only if a condition holds. The condition's
// text completes "needs ...", for the reference and for misplaced keys.
func (v *Visitor) When(holds bool, condition string, walk func()) {
	if v.condition != "" {
		condition = v.condition + ", and " + condition
	}
	if !holds && v.mode != surveying {
		if len(v.entries) > 0 {
			v.skipped = append(v.skipped, branch{condition, walk})
		}
		return
	}
	outer := v.condition
	v.condition = condition
	walk()
	v.condition = outer
}

// Tolerate is When for keys that LLVM accepts, and ignores, where they do not apply.
func (v *Visitor) Tolerate(holds bool, condition string, walk func()) {
	outer := v.inert
	v.inert = outer || !holds && v.mode != surveying
	v.When(true, condition, walk)
	v.inert = outer
}

// Binding reports whether the walk is filling the model from text.
func (v *Visitor) Binding() bool { return v.mode == binding }

// Has reports whether the text gives a key that has not been visited yet.
func (v *Visitor) Has(key string) bool {
	i := v.find(key)
	return i >= 0 && v.entries[i].Raw != none
}

// Errors returns the number of errors found in the text so far.
func (v *Visitor) Errors() int {
	if v.problems == nil {
		return 0
	}
	return v.problems.Errors()
}

func (v *Visitor) find(key string) int {
	return slices.IndexFunc(v.entries, func(n *yamlio.Node) bool {
		return n != nil && (n.Key.Raw == key || n.Key.Kind == yamlio.Quoted && n.Key.Text() == key)
	})
}

func (v *Visitor) take(key string) (node *yamlio.Node) {
	if i := v.find(key); i >= 0 {
		node, v.entries[i] = v.entries[i], nil
	}
	return node
}

func (v *Visitor) visit(f *Field) {
	if address := f.Value.address(); address != nil {
		v.tree.byAddress[address] = f
	}
	switch value := f.Value.(type) {
	case composite:
		value.visit(v, f)
	case scalar:
		if v.mode == binding {
			v.bindScalar(f, value)
		}
	}
}

func (v *Visitor) bindScalar(f *Field, value scalar) {
	value.reset()
	if f.Node == nil {
		return
	}
	if err := value.parse(f.Node); err != nil {
		v.refuse(f, err)
		return
	}
	v.reportLookalikes(f)
	if f.Is(Inert) && !value.isDefault() {
		v.problems.Warnf(f, "has no effect: it needs %s", f.Condition).Removable = true
	} else if number, ok := value.(*Number); ok && number.enum != nil {
		if caveat, ok := number.enum.Caveats[f.Node.Text()]; ok {
			v.problems.Warnf(f, "%s", caveat.Message).Rule = caveat.Rule
		}
	}
}

func (v *Visitor) refuse(f *Field, err *yamlio.Fault) {
	v.faulty = true
	if _, holdsKeys := f.Value.(composite); holdsKeys && f.Node.Kind == yamlio.Plain {
		err = cmp.Or(yamlio.Unspaced(f.Node.Raw, f.Node.Start), err)
	}
	p := v.problems.Errorf(f, "%s", err.Message)
	p.Text, p.Suggestion, p.Slip = err.Span, err.Suggestion, err.Slip
}

// within runs the walk of a record, and then reports the keys it did not take.
func (v *Visitor) within(f *Field, walk func(*Visitor)) {
	inner := scope{record: f, inert: v.inert}
	if n := f.Node; n != nil && n.Kind == yamlio.Mapping {
		inner.entries = slices.Clone(n.Children)
	} else if n != nil && !n.IsNull() {
		v.refuse(f, yamlio.Faultf(n.Span, "is %s, but must be a mapping: lines of Key: value", n.Describe()))
		f.Node = nil // so that its required keys are not missed as well
		defer func() { f.Node = n }()
	}
	outer := v.scope
	v.scope = inner
	walk(v)
	v.reportLeftovers()
	v.scope = outer
}

func (v *Visitor) reportLeftovers() {
	var known, elsewhere []*Field
	for _, entry := range v.entries {
		if entry == nil || v.problems.Errors() > problem.Limit {
			continue
		}
		if known == nil {
			known, elsewhere = v.record.Keys(), v.surveySkipped()
		}
		v.reportLeftover(entry, known, elsewhere)
	}
}

func (v *Visitor) reportLeftover(entry *yamlio.Node, known, elsewhere []*Field) {
	key := entry.Key.Text()
	var conditions, unused []string
	for _, f := range elsewhere {
		if f.Key == key {
			conditions = append(conditions, f.Condition)
		}
	}
	var free []*Field
	var above *Field // the nearest key before it
	repeated := false
	for _, f := range known {
		if f.Node != nil && f.Node.Lead < entry.Lead && (above == nil || f.Node.Lead > above.Node.Lead) {
			above = f
		}
		repeated = repeated || f.Key == key
		if f.Node == nil && !f.Is(Inert) {
			free, unused = append(free, f), append(unused, f.Key)
		}
	}
	var p *problem.Problem
	switch guess := closestKey(entry, free); {
	case repeated:
		p = v.problems.Errorf(v.record, "has the key %s twice", key)
	case len(conditions) > 0 && (v.faulty || entry.Raw == none):
		return
	case len(conditions) > 0:
		p = v.problems.Errorf(v.record, "cannot have %s, which needs %s", key, strings.Join(conditions, "; or "))
	case guess != "":
		p = v.problems.Errorf(v.record, "has no key %s; did you mean %s?", problem.Quote(key), guess)
		p.Respell(guess)
	case above != nil && above.Node.Kind == yamlio.Empty:
		p = v.problems.Errorf(v.record, "has no key %s; if it belongs to %s, indent it further", problem.Quote(key), above.Key)
	case len(unused) > 0:
		p = v.problems.Errorf(v.record, "has no key %s; it takes %s", problem.Quote(key), Either(unused))
	default:
		p = v.problems.Errorf(v.record, "has no key %s", problem.Quote(key))
	}
	p.Text, p.Removable = entry.Key.Span, p.Suggestion == "" && (repeated || len(conditions) > 0)
}

// surveySkipped returns the keys of the branches that this record did not take.
func (v *Visitor) surveySkipped() []*Field {
	saved := *v
	defer func() { *v = saved }()
	scratch := &Field{}
	*v = Visitor{mode: surveying, tree: &Tree{byAddress: map[any]*Field{}}, scope: scope{record: scratch}}
	for _, b := range saved.skipped {
		v.When(true, b.condition, b.walk)
	}
	return scratch.Keys()
}
