package explain

import (
	"iter"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/sm4"
)

// Uses finds the places that name the same register as the word at an offset.
func Uses(p listing.Program, offset int) (listing.Uses, bool) {
	text, outside := blankComments(p.Text(), offset)
	target, ok := mentionAt(text, offset)
	if !ok || !outside {
		return listing.Uses{}, false
	}
	return usesOf(text, target), true
}

// A mention is a register as one place in the text names it.
type mention struct {
	kind    sm4.Kind
	name    loc.Span // such as cb0
	whole   loc.Span // with its indices, such as cb0[3]
	file    string   // the name without its number, in lower case
	number  string   // without leading zeros
	element string   // the last index, if it is a constant that picks one register of many
}

// mentionAt returns the register whose name, components or constant index is at an offset.
func mentionAt(text string, offset int) (mention, bool) {
	l, ok := lineAt(text, offset)
	if !ok {
		return mention{}, false
	}
	// The innermost register that reaches the offset is the one that starts last.
	var found mention
	for m := range l.mentions() {
		if m.name.Start > offset {
			break
		}
		if offset <= endOfComponents(text, m.whole.End) {
			found = m
		}
	}
	return found, found.file != ""
}

// mentions yields the registers that a line names.
func (l line) mentions() iter.Seq[mention] {
	return func(yield func(mention) bool) {
		for i := max(len(l.opcode()), 1); i < len(l.text); i++ {
			if l.text[i] == '"' {
				i += stringLength(l.text[i:]) - 1
			} else if word := wordAt(l.text, i); word.End > i {
				if m, ok := l.mention(word); ok && !yield(m) {
					return
				}
				i = word.End - 1
			}
		}
	}
}

func endOfComponents(text string, end int) int {
	if end < len(text) && text[end] == '.' {
		return wordAt(text, end+1).End
	}
	return end
}

// maxIndices bounds the text of a register's indices, so that brackets left open cost little.
const maxIndices = 1000

// mention reads the register whose name is a word of the line.
func (l line) mention(word loc.Span) (_ mention, ok bool) {
	if word.Start == 0 || l.text[word.Start-1] == '.' {
		return mention{}, false
	}
	name := l.text[word.Start:word.End]
	file := strings.TrimRight(name, "0123456789")
	m := mention{name: word.Shift(l.start), file: strings.ToLower(file), number: plainNumber(name[len(file):])}
	end, depth, last := word.End, 0, 0
	for i := end; i < min(len(l.text), word.End+maxIndices) && (depth > 0 || l.text[i] == '['); i++ {
		switch l.text[i] {
		case '[':
			if depth++; depth == 1 {
				last = i + 1
			}
		case ']':
			if depth--; depth == 0 {
				end = i + 1
			}
		}
	}
	m.whole = loc.Span{Start: word.Start, End: end}.Shift(l.start)
	m.kind, ok = kindOf(m)
	// The last index of a buffer or array's declaration is its size.
	sized := m.kind == sm4.ConstantBuffer || m.kind == sm4.IndexableTemp
	if end > last && last > 0 && (m.number == "" || sized && !l.declares()) {
		m.element = plainNumber(strings.TrimSpace(l.text[last : end-1]))
	}
	return m, ok
}

// plainNumber returns a decimal number without leading zeros, and "" for anything else.
func plainNumber(s string) string {
	if strings.Trim(s, "0123456789") != "" {
		return ""
	}
	for len(s) > 1 && s[0] == '0' {
		s = s[1:]
	}
	return s
}

func (l line) declares() bool { return hasPrefix(l.text, "dcl_") }

// declaresTemps reports whether the line is a dcl_temps, which names no register but counts them all.
func (l line) declaresTemps() bool { return hasPrefix(l.text, "dcl_temps") }

// startsPhase reports whether the line starts a phase of a hull shader.
func (l line) startsPhase() bool { return hasPrefix(l.text, "hs_") && !l.isProfile() }

// isProfile reports whether the line starts a program. A listing for
// feature level 9 has two, of which the first is Direct3D 9's.
func (l line) isProfile() bool {
	return len(l.text) > 3 && l.text[2] == '_' && l.text[1]|0x20 == 's' && '0' <= l.text[3] && l.text[3] <= '9'
}

func hasPrefix(s, lower string) bool {
	return len(s) >= len(lower) && s[0]|0x20 == lower[0] && strings.EqualFold(s[:len(lower)], lower)
}

// defines reports whether the line is where a register that it mentions comes from.
func (l line) defines(m mention) bool {
	if m.kind == sm4.Label {
		return hasPrefix(l.text, "label")
	}
	// What follows "=" lists the tables or bodies that other lines declare.
	return l.declares() && !strings.Contains(l.text[:m.name.Start-l.start], "=")
}

func usesOf(text string, target mention) (uses listing.Uses) {
	// Each phase of a hull shader has temporaries of its own. The fork and join
	// phases share their outputs, which are not those of the control point phase.
	ownInPhase, sharedByPatchPhases := target.kind == sm4.Temp || target.kind == sm4.IndexableTemp, target.kind == sm4.Output
	inPatchPhase := false
	for l := range lines(text) {
		if isProfile := l.isProfile(); isProfile || l.startsPhase() {
			wasInPatchPhase := inPatchPhase
			inPatchPhase = hasPrefix(l.text, "hs_fork") || hasPrefix(l.text, "hs_join")
			if isProfile || ownInPhase || sharedByPatchPhases && (!wasInPatchPhase || !inPatchPhase) {
				if l.start > target.name.Start {
					break
				}
				uses = listing.Uses{}
			}
		}
		if target.kind == sm4.Temp && uses.Definition.Len() == 0 && l.declaresTemps() {
			uses.Definition = loc.Span{End: len(l.opcode())}.Shift(l.start)
			uses.All = append(uses.All, uses.Definition)
		}
		l.addUses(&uses, target)
	}
	return uses
}

// addUses runs for every line of a listing, so it makes no call until a word looks right.
func (l line) addUses(uses *listing.Uses, target mention) {
	text, first, after := l.text, target.file[0], len(target.file)
	for i := 1; i+after <= len(text); i++ {
		if text[i]|0x20 != first {
			if text[i] == '"' {
				i += stringLength(text[i:]) - 1
			}
			continue
		}
		if c := text[i-1]; c >= 'a' && c <= 'z' || c == '.' || c == '_' {
			continue
		}
		// Most words that get this far differ in the last digit of their number.
		end := i + after
		for end < len(text) && '0' <= text[end] && text[end] <= '9' {
			end++
		}
		if target.number != "" && text[end-1] != target.number[len(target.number)-1] {
			continue
		}
		if m, ok := l.mention(wordAt(text, i)); ok && m.name == (loc.Span{Start: i, End: end}).Shift(l.start) {
			l.addUse(uses, m, target)
		}
	}
}

func (l line) addUse(uses *listing.Uses, m, target mention) {
	place, defines := m.name, l.defines(m)
	switch {
	case m.kind != target.kind || m.number != target.number:
		return
	case target.element == "", defines && m.element == "":
	case m.element != target.element:
		return
	case !strings.Contains(l.textOf(m.whole), "."): // a register in an index is not to be marked with it
		place = m.whole
	}
	if defines && uses.Definition.Len() == 0 {
		uses.Definition = place
	}
	uses.All = append(uses.All, place)
}

// stringLength returns the length of the quoted string that starts text.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i + 1
		}
	}
	return len(text)
}
