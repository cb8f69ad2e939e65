package reduce

import (
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// listPasses returns the pass that removes items from the lists of a part. It
// works on the part's YAML, and so needs to know no part.
func listPasses(s shader, at int) []pass {
	if row := catalog.Of(s.parts[at].Name); row.Assembly != nil || row.Body == nil && row.Readable == nil {
		return nil
	}
	return []pass{func(s shader, pick picker) iter.Seq[shader] {
		root := partAsYAML(s, at)
		if root == nil {
			return noCandidates
		}
		image := container.Bind(root, &problem.List{})
		for f := range image.Tree.Lookup(&image.Parts[0]).All() {
			if isItem := f.Key == "" && f.Parent.Parent != image.Tree.Root; f.Node != nil && (f.IsComputed() || isItem && pick()) {
				leaveOut(f)
			}
		}
		return func(yield func(shader) bool) {
			if data, ok := encodePart(root); ok {
				yield(s.with(at, data))
			}
		}
	}}
}

// alone returns a container whose first part is the one given, with no more than it needs to be read, or nil.
func (s shader) alone(at int) *container.Image {
	parts := []container.RawPart{*s.parts[at]}
	if dxil := s.find("DXIL"); dxil >= 0 { // the first PSV0 takes its stage from a program header
		header := program.Wrap(&ir.Module{}, nil)
		copy(header[:4], s.parts[dxil].Data)
		parts = append(parts, container.RawPart{Name: "DXIL", Data: header})
	}
	data, err := container.Assemble(container.Header{Major: 1}, container.DigestZero, parts)
	if err != nil {
		return nil
	}
	image, err := container.Read(data)
	if err != nil {
		return nil
	}
	return image
}

// partAsYAML returns a document whose first part is the one given, or nil.
func partAsYAML(s shader, at int) *yamlio.Node {
	image := s.alone(at)
	if image == nil {
		return nil
	}
	text, err := decode.Assembly(image, &problem.List{})
	if err != nil {
		return nil
	}
	root, _, _ := yamlio.Parse(text, loc.Span{Start: len("---"), End: len(text) - len("...\n")})
	return root
}

// encodePart returns the data of a document's first part, if the encoder has
// no objection. A table of words that no longer fits is left for it to fill.
func encodePart(root *yamlio.Node) ([]byte, bool) {
	for {
		var problems problem.List
		image := container.Build(root, &problems, nil)
		i := slices.IndexFunc(problems.Items, func(p *problem.Problem) bool { return p.Level >= problem.Warning })
		if i < 0 {
			return image.Parts[0].Data, true
		}
		f := image.Tree.Lookup(problems.Items[i].Subject)
		if f == nil || f.Node == nil {
			return nil, false
		}
		if _, isTable := f.Value.(*schema.WordList); !isTable {
			return nil, false
		}
		leaveOut(f)
	}
}

// leaveOut takes a field that is written out of the YAML.
func leaveOut(f *schema.Field) {
	around := f.Parent.Written()
	around.Children = slices.DeleteFunc(around.Children, func(n *yamlio.Node) bool { return n == f.Node })
}
