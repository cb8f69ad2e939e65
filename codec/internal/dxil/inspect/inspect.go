// Package inspect takes one entry of bitcode apart, for people to read.
package inspect

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

const (
	mostFields = 480 // shown of one entry; a longer one shows the stretch that holds the bit
	mostText   = 64  // characters of a record, in its name
)

// Token returns the record, definition, or start or end of a block that holds
// a bit. There is none in the magic, in what pads the stream, or from a fault on.
func Token(code []byte, bit int) (listing.Token, bool) {
	r, relative := bitstream.NewReader(code), false
	for r.Keep = 1; r.Next() != bitstream.Done && bit >= r.Bits.Start; {
		switch {
		case bit < r.Bits.End:
			return takeApart(r, bit, relative), true
		case r.Kind == bitstream.Enter && bit >= r.BlockEnd():
			r.Skip()
		case r.Kind == bitstream.Record && r.Block == bc.ModuleBlock && r.Code == bc.ModuleVersion:
			relative = r.Op(0) > 0
		}
	}
	return listing.Token{}, false
}

func takeApart(r *bitstream.Reader, bit int, relative bool) listing.Token {
	total, held := 0, 0
	r.Pieces(func(p bitstream.Piece) {
		if p.Bits.Contains(bit) {
			held = total
		}
		total++
	})
	first := held - held%mostFields
	token, operands := listing.Token{Bits: r.Bits}, newOperands(&r.Entry, relative)
	var text []byte
	seen, shown := 0, loc.Span{}
	r.Pieces(func(p bitstream.Piece) {
		var is role
		if p.Role == bitstream.RoleOperand {
			if is = operands.next(p.Value); is.kind == character && len(text) < mostText {
				text = append(text, byte(p.Value))
			}
		}
		if seen == first {
			shown = p.Bits
			token.Fields = appendLeftOut(nil, first, "earlier field", r.Bits.Start, shown.Start)
		}
		if seen >= first && seen < first+mostFields {
			token.Fields, shown.End = append(token.Fields, field(&r.Entry, p, is)), p.Bits.End
		}
		seen++
	})
	token.Fields = appendLeftOut(token.Fields, total-first-mostFields, "more field", shown.End, r.Bits.End)
	if token.Name = title(&r.Entry); text != nil {
		token.Name += ": " + problem.Quote(string(text))
	}
	return token
}

func appendLeftOut(fields []listing.BitField, count int, noun string, start, end int) []listing.BitField {
	if count <= 0 {
		return fields
	}
	return append(fields, listing.BitField{Name: "Not shown", Value: problem.Count(count, noun),
		Doc: "Select one of their bytes to see them.", Bits: loc.Span{Start: start, End: end}})
}

func title(e *bitstream.Entry) string {
	block, _ := bc.BlockName(e.Block)
	switch e.Kind {
	case bitstream.Enter:
		return "Start of block " + block
	case bitstream.End:
		return "End of block " + block
	case bitstream.Define:
		return "Abbreviation defined in " + block
	default:
		return block + " record " + cmp.Or(bc.RecordName(e.Block, e.Code), decimal(uint64(e.Code)))
	}
}

var pieces = [...]struct{ name, doc string }{
	bitstream.RoleAbbrevID: {"Abbreviation", "What kind of entry follows. From 4 on, a record whose layout an abbreviation gives."},
	bitstream.RoleCode:     {"Code", "What kind of record this is, within its block."},
	bitstream.RoleLength:   {"Length", "How many operands follow."},
	bitstream.RolePadding:  {"Padding", "Fills up a 32-bit word."},
	bitstream.RoleBlockID:  {"Block", ""},
	bitstream.RoleWidth:    {"Abbreviation width", "How many bits start each entry of the block."},
	bitstream.RoleWords:    {"Length", "The size of the block's contents in 4-byte words."},
	bitstream.RoleOpCount:  {"Steps", "How many steps the abbreviation has."},
	bitstream.RoleOp:       {"Step", "How a record stores its code, and then each operand. An array's elements are stored as the step after it."},
}

var builtIn = [...]string{"end of block", "start of block", "definition", "none"}

// field describes a piece. If that is an operand, is says what it is for.
func field(e *bitstream.Entry, p bitstream.Piece, is role) listing.BitField {
	f := listing.BitField{Name: pieces[p.Role].name, Doc: pieces[p.Role].doc, Value: decimal(p.Value), Bits: p.Bits}
	var meaning string
	switch p.Role {
	case bitstream.RoleOp:
		f.Value = encoding(p.Op)
		return f
	case bitstream.RoleAbbrevID:
		if p.Value < bitstream.FirstAbbrev {
			meaning = builtIn[p.Value]
		} else {
			meaning = layout(e.Abbrev)
		}
	case bitstream.RoleCode:
		meaning = bc.RecordName(e.Block, e.Code)
	case bitstream.RoleBlockID:
		meaning, f.Doc = bc.BlockName(e.Block)
	case bitstream.RoleOperand:
		f.Name = is.label()
		meaning, f.Doc = is.explain(p.Value)
	default:
	}
	if meaning != "" {
		f.Value += " (" + meaning + ")"
	}
	f.Doc = strings.TrimSpace(f.Doc + " " + storage(p.Op))
	return f
}

func layout(a bitstream.Abbrev) string {
	const mostSteps = 24
	var steps []string
	for _, op := range a[:min(len(a), mostSteps)] {
		steps = append(steps, encoding(op))
	}
	if len(a) > mostSteps {
		steps = append(steps, "...")
	}
	return strings.Join(steps, ", ")
}

func encoding(op bitstream.Op) string {
	name := [...]string{"literal ", "fixed ", "VBR ", "array", "char6", "blob"}[op.Encoding]
	if op.Encoding <= bitstream.VBR {
		name += decimal(op.Value)
	}
	return name
}

func storage(op bitstream.Op) string {
	switch op.Encoding {
	case bitstream.Literal:
		return "A literal: the abbreviation gives it, so it takes no bits."
	case bitstream.VBR:
		return "Stored as " + encoding(op) + ": in chunks of that many bits, whose top bit says that another follows."
	case bitstream.Char6:
		return "Stored as char6: one of a-z, A-Z, 0-9, dot and underscore, in 6 bits."
	default:
		return "Stored in " + problem.Count(op.Value, "bit") + "."
	}
}

func decimal(n uint64) string { return strconv.FormatUint(n, 10) }
