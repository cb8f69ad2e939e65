package container

import (
	"errors"
	"slices"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// DecodeLLVM returns the text that obj2yaml 22 prints for a file, and warns of
// each thing that the text loses. The warnings' subjects are in the image.
func DecodeLLVM(data []byte, losses *problem.List) (*Image, string, error) {
	return decodeLLVM(data, schema.LLVM, losses)
}

// DecodeForYAML2Obj is DecodeLLVM for text that is meant to be built again: it
// departs from obj2yaml where that makes yaml2obj 22 give the right bytes.
func DecodeForYAML2Obj(data []byte, losses *problem.List) (*Image, string, error) {
	return decodeLLVM(data, schema.LLVMInput, losses)
}

func decodeLLVM(data []byte, dialect schema.Dialect, losses *problem.List) (*Image, string, error) {
	im, err := read(data, true)
	if err != nil {
		return nil, "", err
	}
	if !im.tableIsSound() {
		return im, "", errors.New("the header or the part table is damaged, which LLVM's text cannot express; dxplay's own YAML can")
	}
	for i := range im.Parts {
		im.Parts[i].prepareForLLVM(dialect, losses)
	}
	text := schema.Outline(im.Describe()).Print(dialect, losses)
	for i := range im.Parts {
		// Placing changes the values that were read, so it comes after printing.
		if p := &im.Parts[i]; p.Body != nil {
			if at, differs := p.differsFrom(p.Data, &problem.List{}); differs {
				losses.Warnf(p, "has bytes that LLVM's text does not give back").
					Bytes = loc.Span{Start: p.dataOffset() + at, End: p.Bytes().End}
			}
		}
	}
	im.warnOfStrayBytes(losses)
	if len(text) > yamlio.MaxSize {
		losses.Warnf(nil, "this text is larger than the 128 MiB that dxplay reads; its own YAML for this container fits")
	}
	return im, text, nil
}

// tableIsSound reports whether the table lists exactly the parts, in order.
func (im *Image) tableIsSound() bool {
	h := &im.Header
	return len(im.Data) >= HeaderSize && uint32(len(im.Parts)) == h.PartCount.Value &&
		slices.EqualFunc(im.Parts, h.PartOffsets.Values, func(p Part, offset uint32) bool { return uint32(p.Offset) == offset })
}

// bareWhenBlank lists the parts that get only a Size if they hold only zeros.
// Given a Program, yaml2obj would write its magic.
var bareWhenBlank = map[schema.Dialect][]string{schema.LLVM: {"SFI0", "HASH"}, schema.LLVMInput: {"DXIL"}}

func (p *Part) prepareForLLVM(dialect schema.Dialect, losses *problem.List) {
	blank := isZero(p.Data)
	p.Content = nil
	switch {
	case p.Fault != nil && slices.Contains(llvmParts, p.Name):
		losses.Warnf(p, "cannot be read, so its %s are lost", problem.Count(len(p.Data), "byte"))
		p.Body = nil
	case !slices.Contains(llvmParts, p.Name), blank && slices.Contains(bareWhenBlank[dialect], p.Name):
		if p.Body = nil; !blank {
			losses.Warnf(p, "is %s, which LLVM 22 has no keys for, so its %d bytes are lost", problem.Quote(p.Name), len(p.Data))
		}
	}
	if body, ok := p.Body.(part.Inferrer); ok {
		body.Infer()
	}
}

func (im *Image) warnOfStrayBytes(losses *problem.List) {
	end := HeaderSize + 4*len(im.Parts)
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
