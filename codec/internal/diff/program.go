package diff

import (
	"bytes"
	"fmt"
	"hash/maphash"

	"example.com/dxplay/codec/internal/align"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/shex"
)

// A program is the instructions of a part, read from its bytes, since there can be more than have labels.
type program struct {
	data         []byte
	origin       int // of data, in the file
	path         string
	instructions []loc.Span // in data
	rest         loc.Span   // what follows them, in the file
}

func programOf(p document.Part) program {
	instructions, end := shex.Split(p.Data)
	origin := p.Bytes.End - len(p.Data)
	return program{p.Data, origin, p.Field.Path() + "." + shex.Key, instructions, loc.Span{Start: origin + end, End: p.Bytes.End}}
}

func (p program) at(i int) []byte { return p.data[p.instructions[i].Start:p.instructions[i].End] }

// side describes an instruction, or none if i is negative.
func (p program) side(i int) Side {
	if i < 0 {
		return Side{}
	}
	return Side{fmt.Sprintf("%s.Instructions[%d]", p.path, i), shex.Text(p.data, p.at(i)), p.instructions[i].Shift(p.origin)}
}

// fingerprints makes instructions alike first by their opcodes, and then by their words.
func (p program) fingerprints(seed maphash.Seed) [][]uint64 {
	const opcodeWeight, words = 6, 9
	all := make([][]uint64, len(p.instructions))
	for i := range all {
		code := p.at(i)
		values := append(make([]uint64, 0, 1+opcodeWeight+words), maphash.Bytes(seed, code))
		for range opcodeWeight {
			values = append(values, uint64(code[0]))
		}
		for at := 4; at < len(code) && at <= 4*words; at += 4 {
			values = append(values, maphash.Bytes(seed, code[at:at+4]))
		}
		all[i] = values
	}
	return all
}

// compareInstructions compares what follows the headers of two programs, line by line.
func (d *differ) compareInstructions(old, changed document.Part) {
	a, b := programOf(old), programOf(changed)
	for i, j := range align.Pairs(a.fingerprints(d.seed), b.fingerprints(d.seed)) {
		if i < 0 || j < 0 || !bytes.Equal(a.at(i), b.at(j)) {
			d.found = append(d.found, Difference{a.side(i), b.side(j)})
		}
	}
	if !bytes.Equal(d.old.at(a.rest), d.new.at(b.rest)) {
		d.compareBytes(origin{a.path + ".Rest", a.rest.Start}, origin{b.path + ".Rest", b.rest.Start}, a.rest, b.rest)
	}
	d.old.mark(settled, loc.Span{Start: a.origin + shex.HeaderSize, End: a.rest.End})
	d.new.mark(settled, loc.Span{Start: b.origin + shex.HeaderSize, End: b.rest.End})
	if len(a.data) != len(b.data) {
		d.reshapings++
	}
}

// comparePrograms compares two parts as programs, and reports whether they are that.
func (d *differ) comparePrograms(old, changed document.Part) bool {
	a, b := old.Field.Node.Child(shex.Key), changed.Field.Node.Child(shex.Key)
	if a == nil || b == nil || min(len(old.Data), len(changed.Data)) < shex.HeaderSize {
		return false
	}
	for _, key := range []string{"Version", "ProgramType"} {
		d.compare(document.Field{Node: a.Child(key), File: d.old.File}, document.Field{Node: b.Child(key), File: d.new.File})
	}
	d.compareInstructions(old, changed)
	return true
}
