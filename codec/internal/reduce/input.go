package reduce

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// start finds the soundest form of the input that passes, and reports whether
// there is one. A tail or a wrong hash is kept only if the test needs it.
func (r *reducer) start(image *container.Image, notes *problem.List) bool {
	input := takeApart(image)
	asFound, err := input.encode()
	irregular := err != nil || !bytes.Equal(asFound, image.Data)
	for _, form := range input.forms() {
		data, err := form.encode()
		if err != nil {
			continue
		}
		if passes, _ := r.judge(data); !passes {
			continue
		}
		r.current = form
		if irregular {
			notes.Notef(nil, "the container is damaged or has bytes between its parts, so the parts that could be found were laid out afresh")
		}
		if !form.rehash {
			notes.Notef(nil, "the test fails once the hashes are made afresh, so a header digest or HASH that was not correct is kept")
		}
		if len(input.tail) > 0 {
			fate := "is left out, since the test passes without it"
			if len(form.tail) > 0 {
				fate = "is kept whole, since the test fails without it"
			}
			notes.Notef(nil, "the tail of %s after the container %s", problem.Count(len(input.tail), "byte"), fate).
				Bytes = loc.Span{Start: len(image.Data) - len(input.tail), End: len(image.Data)}
		}
		return true
	}
	if r.err == nil {
		notes.Warnf(nil, "nothing was removed: the container is damaged or has bytes between its parts, and the test fails once that is mended")
	}
	return false
}

// takeApart returns a shader that encodes to the image's bytes, if those are laid out as compilers do it.
func takeApart(image *container.Image) shader {
	s := shader{header: image.Header}
	if len(image.Data) < container.HeaderSize {
		s.header = container.Header{Major: 1}
	}
	s.header.HashMode = image.DigestMode()
	end := max(container.HeaderSize, int(min(image.Header.FileSize.Value, container.MaxSize)))
	for i := range image.Parts {
		p := &image.Parts[i]
		s.parts = append(s.parts, &container.RawPart{Name: p.Name, Data: p.Data})
		end = max(end, p.Bytes().End)
	}
	s.tail = image.Data[min(end, len(image.Data)):]
	return s
}

// forms returns the shader hashed and then as it is, each without its tail and then with it.
func (s shader) forms() (forms []shader) {
	hashed := s
	if hashed.rehash = true; s.header.HashMode != container.DigestDebug {
		hashed.header.HashMode = container.DigestAuto
	}
	for _, form := range []shader{hashed, s} {
		bare := form
		bare.tail = nil
		forms = append(forms, bare, form)
	}
	return forms
}

// explain says what stood in the way of a smaller result, or makes it suspect.
func (r *reducer) explain(image *container.Image, notes *problem.List) {
	if !slices.ContainsFunc(r.current.parts, func(p *container.RawPart) bool { return p != nil }) {
		notes.Warnf(nil, "even a container with no parts passes the test, so the test may pass whatever it is given")
	}
	input := takeApart(image) // whose damage, unlike what is left of it, is at places that the user can find
	for at, p := range r.current.parts {
		if p == nil {
			continue
		}
		if _, err := passesOfProgram(input, at); err != nil {
			notes.Notef(&image.Parts[at], "(%s) was treated as bytes, since its program cannot be read as text: it %v", p.Name, err)
		} else if isOpaque(catalog.Of(p.Name)) {
			notes.Notef(&image.Parts[at], "(%s) is kept whole, since dxplay cannot shorten such a part and keep it well formed", p.Name)
		}
	}
}
