package schema

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Skeleton is the text of a new item of a list, with its usual keys filled in.
type Skeleton struct {
	Names []string // the values chosen for its required keys: "PSV0", "Hull"
	Doc   string
	Text  string // lines, without the dash
}

// A sampler is a list, which can make an item that it does not hold.
type sampler interface{ sample() Value }

func (l *list[T]) sample() Value { return l.item(new(T)) }

// Skeletons returns one for each kind of item that a list of records can hold.
// The kinds are the values of the item's required keys.
func (f *Field) Skeletons() []Skeleton {
	if list, ok := f.Value.(sampler); ok {
		return skeletons(list, nil)
	}
	return nil
}

// A pick is a value for a required key, which lies at the end of a chain of keys.
type pick struct {
	keys []string
	name Name
}

func skeletons(list sampler, picks []pick) (all []Skeleton) {
	item := Bind(list.sample(), nodeOf(picks), &problem.List{}).Root
	if !item.IsMapping() {
		return nil
	}
	open := firstUnpicked(item)
	if open == nil {
		s := Skeleton{Text: strings.Join(skeletonLines(item), "\n")}
		for _, p := range picks {
			s.Names = append(s.Names, p.name.Name)
		}
		if len(picks) > 0 {
			s.Doc = picks[0].name.Doc
		}
		return []Skeleton{s}
	}
	shapes := map[string]bool{}
	for _, name := range open.Names() {
		for _, s := range skeletons(list, append(slices.Clip(picks), pick{strings.Split(open.Path(), "."), name})) {
			// Leave out a bare name, and a second choice that brings no keys of its own.
			if shape := keysOf(s.Text); strings.Contains(s.Text, "\n") && (len(picks) == 0 || !shapes[shape]) {
				all, shapes[shape] = append(all, s), true
			}
		}
	}
	return all
}

func firstUnpicked(item *Field) *Field {
	for f := range item.All() {
		if f.Is(Required) && f.Node == nil {
			return f
		}
	}
	return nil
}

func keysOf(text string) string {
	var keys strings.Builder
	for line := range strings.Lines(text) {
		key, _, _ := strings.Cut(line, ":")
		keys.WriteString(key)
	}
	return keys.String()
}

func nodeOf(picks []pick) *yamlio.Node {
	root := &yamlio.Node{Kind: yamlio.Mapping}
	for _, p := range picks {
		n := root
		for _, key := range p.keys {
			child := &yamlio.Node{Kind: yamlio.Mapping, Key: &yamlio.Node{Kind: yamlio.Plain, Raw: key}}
			n.Children, n = append(n.Children, child), child
		}
		n.Kind, n.Raw = yamlio.Plain, p.name.Name
	}
	return root
}

func skeletonLines(record *Field) (lines []string) {
	nest := func(key string, inner []string) {
		lines = append(lines, key+":")
		for _, line := range inner {
			lines = append(lines, "  "+line)
		}
	}
	for _, f := range record.Keys() {
		_, isNumber := f.Value.(*Number)
		switch {
		case f.Is(Inert):
		case f.Example != "" && f.IsList():
			kinds := f.Skeletons()
			i := slices.IndexFunc(kinds, func(s Skeleton) bool { return slices.Contains(s.Names, f.Example) })
			nest(f.Key, strings.Split("- "+strings.ReplaceAll(kinds[i].Text, "\n", "\n  "), "\n"))
		case f.Example != "":
			lines = append(lines, f.Key+": "+f.Example)
		case f.Is(Required):
			lines = append(lines, f.Key+": "+f.Node.Raw)
		case f.Is(Extension | Implied):
		case f.IsMapping():
			if inner := skeletonLines(f); len(inner) > 0 {
				nest(f.Key, inner)
			} else if f.Is(Always) {
				lines = append(lines, f.Key+": {}")
			}
		case f.Default() != "" && (!f.IsComputed() || f.IsDigest()) && (isNumber || !f.IsFlag()):
			lines = append(lines, f.Key+": "+f.Default())
		}
	}
	return lines
}
