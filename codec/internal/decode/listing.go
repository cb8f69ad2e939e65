package decode

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// Afresh returns the document of one part on its own, with its program as
// assembly even if that gives other bytes, and the data that it gives.
func Afresh(image *container.Image, p *container.Part) (text string, data []byte, _ error) {
	text, data, _, err := decoder{Image: image}.list(p, yamlio.MaxTokens)
	return text, data, err
}

// settleListing gives a part its program as assembly, and returns how many tokens
// that took. If the text would not give the same bytes, it says why and changes nothing.
func (im decoder) settleListing(p *container.Part, tokensLeft int, notes *problem.List) (tokens int, ok bool) {
	if language, code := im.ProgramIn(p); language == nil || code.Len() == 0 {
		return 0, false
	}
	listed := *p
	_, data, tokens, err := im.list(&listed, tokensLeft)
	if err == nil && !bytes.Equal(data, p.Data) {
		err = errors.New("its text would not give the same bits, as happens when DXC did not write them")
	}
	if err != nil {
		notes.Notef(p, "has its program written as hex, since %v", err)
		return 0, false
	}
	*p = listed
	return tokens, true
}

func (im decoder) list(p *container.Part, tokensLeft int) (text string, data []byte, tokens int, _ error) {
	if fault := im.ReadListed(p); fault != nil {
		return "", nil, 0, errors.New("the part is damaged")
	}
	if err := p.Body.(part.Lister).List(); err != nil {
		return "", nil, 0, fmt.Errorf("it %w", err)
	}
	settleBody(p)
	text = schema.Outline(im.DescribePart(p)).Print(schema.Lossless, nil)
	for macro := range yamlio.Macros(text) {
		if macro.HasDefault {
			return "", nil, 0, fmt.Errorf("its text has %s, which would be taken for a macro", problem.Quote(text[macro.Start:macro.End]))
		}
	}
	root, tokens := parse(text)
	if tokens -= rawPartTokens; root == nil || tokens > tokensLeft {
		return "", nil, 0, errors.New("its text would pass a limit")
	}
	var again container.Part
	var problems problem.List
	schema.Bind(im.DescribePart(&again), root, &problems)
	if data = again.Encode(&problems); data == nil {
		return "", nil, 0, errors.New("its text cannot be assembled: it " + problems.Items[0].Message)
	}
	return text, data, tokens, nil
}
