package statistics

import (
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// How many words fxc writes for each shader model.
const (
	model4Words = 29
	model5Words = 37
)

// A body is the part as named fields. Its paths are those that [Label] gives.
type body struct {
	words [model5Words]wire.Auto[uint32]
	count int
	size  *wire.Auto[uint32]
}

// New returns statistics that are all zero.
func New(context part.Context) part.Body { return &body{size: context.Size} }

// Describe implements part.Body.
func (b *body) Describe() schema.Value {
	return schema.Record(b, func(v *schema.Visitor) {
		for i, key := range strings.Fields(keys) {
			v.Field(key, schema.Optional(&b.words[i]), docOf(i))
		}
	})
}

// Place implements part.Body. The part is as long as one of fxc's, unless its Size says otherwise.
func (b *body) Place(*problem.List) {
	given := len(b.words)
	for given > 0 && !b.words[given-1].Stated {
		given--
	}
	switch {
	case b.size.Stated:
		b.count = max(given, int(min(b.size.Value/4, model5Words)))
	case given > model4Words:
		b.count = model5Words
	default:
		b.count = model4Words
	}
}

// Layout implements part.Body.
func (b *body) Layout(w *wire.Walker) {
	if w.Reading() {
		b.count = min(wire.Align4(w.Remaining())/4, model5Words)
	}
	for i := range b.count {
		wire.Computed(w, &b.words[i])
	}
}
