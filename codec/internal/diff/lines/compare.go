package lines

import "hash/maphash"

// A Change is a line that was changed, added or removed. Long lines are cut down to what surrounds the change.
type Change struct {
	Old, New *Line // one is nil if the line was added or removed
}

// Compare returns the lines in which two listings differ by more than their numbering.
func Compare(old, changed string) (changes []Change) {
	seed := maphash.MakeSeed()
	a, b := read(old, seed), read(changed, seed)
	for _, l := range a {
		l.isOld = true
	}
	pairBodies(filter(a, isInBody), filter(b, isInBody))
	pairRest(a, b)

	addUpTo := func(last *Line) {
		for ; len(b) > 0 && b[0].Number <= last.Number; b = b[1:] {
			if b[0].partner == nil {
				changes = append(changes, Change{New: b[0].around(0)})
			}
		}
	}
	for _, l := range a {
		if l.partner == nil {
			changes = append(changes, Change{Old: l.around(0)})
			continue
		}
		addUpTo(l.partner)
		if here, there, differs := l.departure(); differs {
			changes = append(changes, Change{l.around(here), l.partner.around(there)})
		}
	}
	if len(b) > 0 {
		addUpTo(b[len(b)-1])
	}
	return changes
}

// departure returns where a line and its partner first differ, if they do.
func (l *Line) departure() (here, there int, differs bool) {
	other := l.partner
	for next := 0; here < len(l.Text) && there < len(other.Text); {
		switch {
		case next < min(len(l.refs), len(other.refs)) && l.refs[next].Start == here && other.refs[next].Start == there:
			r, s := l.refs[next], other.refs[next]
			if !l.meansTheSame(r, s) {
				return here, there, true
			}
			here, there, next = r.End, s.End, next+1
		case l.Text[here] == other.Text[there]:
			here, there = here+1, there+1
		default:
			return here, there, true
		}
	}
	return here, there, here < len(l.Text) || there < len(other.Text)
}

// meansTheSame compares a reference of the line with one of its partner's.
func (l *Line) meansTheSame(own, other reference) bool {
	if own.target == nil || other.target == nil {
		return own.target == other.target && l.at(own) == l.partner.at(other)
	}
	return own.target.partner == other.target
}

// around returns the line with little more than its start, and what surrounds an offset. A listing is ASCII.
func (l *Line) around(offset int) *Line {
	const head, before, after = 60, 40, 300
	text := l.Text
	if offset+after < len(text) {
		text = text[:offset+after] + " ..."
	}
	if offset > after {
		text = text[:head] + " ... " + text[offset-before:]
	}
	return &Line{Text: text, Number: l.Number, Offset: l.Offset}
}
