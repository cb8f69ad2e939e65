package sm4

import (
	"bytes"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/listing"
)

// Rewrite returns the edits that make the text give other code of the same length.
// There are none if its length word has changed, or its version is unknown.
func (p *Program) Rewrite(code []byte) []listing.Edit {
	if p.code == nil || len(code) != len(p.code) || !bytes.Equal(code[4:8], p.code[4:8]) {
		return nil
	}
	version := Version(toWords(code[:4])[0])
	if !version.Known() {
		return nil
	}
	var edits []listing.Edit
	for _, s := range p.statements {
		now := code[s.at : s.at+len(s.code)]
		switch {
		case s.code == nil:
		case s.op == nil:
			if version != p.version {
				edits = append(edits, listing.Edit{Span: s.body.Shift(s.start), New: version.String()})
			}
		case !bytes.Equal(now, s.code) || s.op.takesSpace && version.Ranged() != p.version.Ranged():
			for _, edit := range s.rewrite(p.text[s.start:s.start+s.size], toWords(now), version) {
				edits = append(edits, listing.Edit{Span: edit.Shift(s.start), New: edit.New})
			}
		}
	}
	return edits
}

// rewrite changes only the operands that differ if that is enough, and otherwise the whole instruction.
func (s *statement) rewrite(text string, words []uint32, v Version) []listing.Edit {
	w := printer{version: v}
	if Length(words) == uint32(len(words)) {
		in := ReadInstruction(words, 0, v)
		w.exactly(&in)
	} else {
		w.rawWords(words)
	}
	printed, state := string(w.out), context{inProgram, v.Ranged()}

	if w.checker.parse(printed, state); len(w.checker.marks) == len(s.marks) {
		var edits []listing.Edit
		var edited []byte
		old, done := toWords(s.code), 0
		for i, m := range s.marks {
			if now := w.checker.marks[i]; !slices.Equal(old[m.from:m.to], words[m.from:m.to]) {
				edit := listing.Edit{Span: m.span(), New: printed[now.start:now.end]}
				edited = append(append(edited, text[done:edit.Start]...), edit.New...)
				if done = edit.End; edit.New != text[edit.Start:edit.End] {
					edits = append(edits, edit)
				}
			}
		}
		w.checker.parse(string(edited)+text[done:], state)
		if w.checker.fault == nil && slices.Equal(w.checker.words, words) {
			return edits
		}
	}

	newline := "\n"
	if strings.HasSuffix(text, "\r\n") {
		newline = "\r\n"
	}
	indent := text[:len(text)-len(strings.TrimLeft(text, " \t"))]
	return []listing.Edit{{Span: s.body, New: strings.ReplaceAll(printed, "\n", newline+indent)}}
}
