package decode

import (
	"errors"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// LLVM returns the text that obj2yaml 22 prints for a file, and warns of
// each thing that the text loses. The warnings' subjects are in the image.
func LLVM(data []byte, losses *problem.List) (*container.Image, string, error) {
	return decodeLLVM(data, schema.LLVM, losses)
}

// ForYAML2Obj is LLVM for text that is meant to be built again: it
// departs from obj2yaml where that makes yaml2obj 22 give the right bytes.
func ForYAML2Obj(data []byte, losses *problem.List) (*container.Image, string, error) {
	return decodeLLVM(data, schema.LLVMInput, losses)
}

func decodeLLVM(data []byte, dialect schema.Dialect, losses *problem.List) (*container.Image, string, error) {
	image, err := container.ReadAsLLVM(data)
	if err != nil {
		return nil, "", err
	}
	im := decoder{Image: image}
	if !im.tableIsSound() {
		return image, "", errors.New("the header or the part table is damaged, which LLVM's text cannot express; dxplay's own YAML can")
	}
	for i := range im.Parts {
		prepareForLLVM(&im.Parts[i], dialect, losses)
	}
	text := schema.Outline(im.Describe()).Print(dialect, losses)
	for i := range im.Parts {
		// Placing changes the values that were read, so it comes after printing.
		if p := &im.Parts[i]; p.Body != nil {
			if at, differs := differsFrom(p, p.Data, &problem.List{}); differs {
				losses.Warnf(p, "has bytes that LLVM's text does not give back").
					Bytes = loc.Span{Start: p.DataOffset() + at, End: p.Bytes().End}
			}
		}
	}
	im.warnOfStrayBytes(losses)
	if len(text) > yamlio.MaxSize {
		losses.Warnf(nil, "this text is larger than the 128 MiB that dxplay reads; its own YAML for this container fits")
	}
	return image, text, nil
}

// tableIsSound reports whether the table lists exactly the parts, in order.
func (im decoder) tableIsSound() bool {
	h := &im.Header
	return len(im.Data) >= container.HeaderSize && uint32(len(im.Parts)) == h.PartCount.Value &&
		slices.EqualFunc(im.Parts, h.PartOffsets.Values, func(p container.Part, offset uint32) bool { return uint32(p.Offset) == offset })
}

func prepareForLLVM(p *container.Part, dialect schema.Dialect, losses *problem.List) {
	blank := isZero(p.Data)
	p.Content = nil
	switch {
	case p.Fault != nil && p.Row().Is(catalog.InLLVM):
		losses.Warnf(p, "cannot be read, so its %s are lost", problem.Count(len(p.Data), "byte"))
		p.DropBody()
	case !p.Row().Is(catalog.InLLVM), blank && p.Row().BareWhenBlank == dialect:
		if p.DropBody(); !blank {
			losses.Warnf(p, "is %s, which LLVM 22 has no keys for, so its %d bytes are lost", problem.Quote(p.Name), len(p.Data))
		}
	}
	if body, ok := p.Body.(part.Inferrer); ok {
		body.Infer()
	}
}

func (im decoder) warnOfStrayBytes(losses *problem.List) {
	end := container.HeaderSize + 4*len(im.Parts)
	for i := range im.Parts {
		p := &im.Parts[i]
		// yaml2obj makes the gap after a body too short.
		if !isZero(im.Data[end:p.Offset]) || end < p.Offset && i > 0 && im.Parts[i-1].Body != nil {
			losses.Warnf(nil, "the bytes before Parts[%d] are lost", i).Bytes = loc.Span{Start: end, End: p.Offset}
		}
		end = p.Bytes().End
	}
	if end < len(im.Data) {
		losses.Warnf(nil, "what follows the last part is lost: %s", problem.Count(len(im.Data)-end, "byte")).
			Bytes = loc.Span{Start: end, End: len(im.Data)}
	}
}

func isZero(data []byte) bool { return !slices.ContainsFunc(data, func(b byte) bool { return b != 0 }) }
