package components

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionTokenPage = "token-page" // Value is the index of the first of the token's fields to show

	tokenPageFields = 48 // a record of bitcode may have thousands
	maxDrawnBits    = 64
)

var tokenActions = actions{
	actionTokenPage: func(s *state, e Event) []Effect {
		first, err := strconv.Atoi(e.Value)
		if err == nil && s.selection != nil && s.selection.token != nil && first >= 0 && first < len(s.selection.token.Fields) {
			s.selection.token.first = first
		}
		return nil
	},
}

// A shownToken is the piece of a program that is selected, within the selected field.
type shownToken struct {
	codec.Token
	first int // of the fields on show
}

// newToken takes what the codec found, and is nil if that is nothing.
func newToken(found codec.Token, ok bool) *shownToken {
	if !ok {
		return nil
	}
	return &shownToken{Token: found}
}

// tokenOf returns the token that holds a byte, open at the fields of that byte, or nil.
func (b *build) tokenOf(offset int) *shownToken {
	t := newToken(b.doc.TokenOf(offset))
	if t != nil {
		i := max(slices.IndexFunc(t.Fields, func(f codec.BitField) bool { return f.Bits.End > 8*offset }), 0)
		t.first = i - i%tokenPageFields
	}
	return t
}

// showToken selects a token, and takes the editor to it.
func (s *state) showToken(t codec.Token) []Effect {
	first := t.Bits.Start / 8
	field, _ := s.build.owner(first)
	effects := s.selectToken(field, first, &shownToken{Token: t})
	if s.broken {
		return effects
	}
	text := t.Text
	if text.End == 0 { // the program is written as hex
		text = s.build.doc.Locate(field, first)
	}
	s.caret = text.Start
	return append(effects, Effect{Kind: effectRevealText, Ranges: ranges(text)})
}

// bytesOf returns the bytes that hold any of some bits.
func bytesOf(bits codec.Span) codec.Span {
	return codec.Span{Start: bits.Start / 8, End: (bits.End + 7) / 8}
}

// tokenView takes the selected token apart, from its lowest bit up.
func tokenView(s *state) g.Node {
	t := s.selection.token
	if t == nil {
		return nil
	}
	extent := count(t.Bits.End-t.Bits.Start, "bit") + " at " + hexOffset(t.Bits.Start/8)
	if bit := t.Bits.Start % 8; bit > 0 {
		extent += ", bit " + strconv.Itoa(bit)
	}
	end := min(t.first+tokenPageFields, len(t.Fields))
	turn := func(first, n int, noun string) g.Node {
		return g.If(n > 0, h.Li(h.Class("turn"), button(actionTokenPage, strconv.Itoa(first), h.Class("button"), g.Text(count(n, noun)))))
	}
	return h.Div(h.Class("token"), hueAttr(s.build.hue(s.selection.field)),
		h.P(h.B(g.Text(t.Name)), g.Text(" "), span("hint", extent)),
		h.Ul(h.Aria("label", "Its bits"),
			turn(max(t.first-tokenPageFields, 0), t.first, "earlier field"),
			g.Map(t.Fields[t.first:end], func(f codec.BitField) g.Node { return bitGroup(s, f) }),
			turn(end, len(t.Fields)-end, "more field"),
		),
	)
}

func bitGroup(s *state, f codec.BitField) g.Node {
	origin, bytes := s.selection.token.Bits.Start, bytesOf(f.Bits)
	place := "no bits"
	if f.Bits.End > f.Bits.Start {
		place = strconv.Itoa(f.Bits.Start - origin)
	}
	if f.Bits.End > f.Bits.Start+1 {
		place += "–" + strconv.Itoa(f.Bits.End-1-origin)
	}
	return h.Li(g.If(f.Doc != "", h.Title(f.Doc)),
		g.If(bytes.Start <= s.selection.cursor && s.selection.cursor < bytes.End, h.Class("at-cursor")),
		h.P(h.Code(g.Text(binary(s.build.file.Bytes(), f.Bits))), g.Text(" "), span("place", place)), g.Text(" "),
		h.P(span("name", f.Name), g.Text(" "), h.B(g.Text(f.Value))), g.Text(" "),
	)
}

// binary spells some bits of data as a number is written, with the highest first.
func binary(data []byte, bits codec.Span) string {
	var digits []byte
	end := min(bits.End, 8*len(data), bits.Start+maxDrawnBits)
	if end < bits.End {
		digits = append(digits, "…"...)
	}
	for bit := end - 1; bit >= bits.Start; bit-- {
		digits = append(digits, '0'+data[bit/8]>>(bit%8)&1)
		if bit > bits.Start && (bit-bits.Start)%8 == 0 {
			digits = append(digits, ' ')
		}
	}
	return string(digits)
}
