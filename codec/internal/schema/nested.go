package schema

import "reflect"

// Nested is Record for one that lies inside its own kind. A survey does not enter it, or it would never end.
func Nested(model any, walk func(*Visitor)) Value {
	return nested{&record{model, func(v *Visitor) {
		if v.mode != surveying {
			walk(v)
		}
	}}}
}

type nested struct{ *record }

// Pattern returns the field of a survey that has f's keys: f itself, or the outer record that a [Nested] one repeats.
func (f *Field) Pattern() *Field {
	inner, ok := f.Value.(nested)
	for outer := f.Parent; ok && outer != nil; outer = outer.Parent {
		if reflect.TypeOf(outer.Value.address()) == reflect.TypeOf(inner.model) {
			return outer
		}
	}
	return f
}
