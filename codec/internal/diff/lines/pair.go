package lines

import (
	"strings"

	"example.com/dxplay/codec/internal/align"
)

func isInBody(l *Line) bool { return l.inBody }

func filter(all []*Line, keep func(*Line) bool) (kept []*Line) {
	for _, l := range all {
		if keep(l) {
			kept = append(kept, l)
		}
	}
	return kept
}

func pair(a, b *Line) { a.partner, b.partner = b, a }

// pairBodies pairs the lines of functions, in order: first by how they look, and
// then, to tell lines apart that look alike, by which lines they refer to.
func pairBodies(a, b []*Line) {
	const mostRounds = 3
	best := pairInOrder(a, b, (*Line).appearance)
	for round, fewest := 0, countChanges(a, b); round < mostRounds && fewest > 1; round++ {
		next := pairInOrder(a, b, (*Line).connections)
		count := countChanges(a, b)
		if count >= fewest {
			setPartners(a, b, best)
			return
		}
		best, fewest = next, count
	}
}

// pairInOrder gives each line a partner or none, and returns those of the first list.
func pairInOrder(a, b []*Line, fingerprint func(*Line) []uint64) []*Line {
	prints := make([][]uint64, 0, len(a)+len(b))
	for _, side := range [][]*Line{a, b} {
		for _, l := range side {
			prints = append(prints, fingerprint(l))
		}
	}
	partners := make([]*Line, len(a))
	for i, j := range align.Pairs(prints[:len(a)], prints[len(a):]) {
		if i >= 0 && j >= 0 {
			partners[i] = b[j]
		}
	}
	setPartners(a, b, partners)
	return partners
}

func setPartners(a, b, partners []*Line) {
	for _, l := range b {
		l.partner = nil
	}
	for i, l := range a {
		if l.partner = partners[i]; l.partner != nil {
			l.partner.partner = l
		}
	}
}

// countChanges leaves out references to what lies outside the functions, which is paired later.
func countChanges(a, b []*Line) int {
	count := len(a) + len(b)
	for _, l := range a {
		if l.partner == nil {
			continue
		}
		same := l.looks[0] == l.partner.looks[0]
		for i, r := range l.refs {
			same = same && (r.target != nil && !r.target.inBody || l.meansTheSame(r, l.partner.refs[i]))
		}
		if count--; same {
			count--
		}
	}
	return count
}

// outline is what a line keeps when the lines around it change. A compiler leaves no value unused, so one that is was likely added.
func (l *Line) outline() []uint64 {
	text := l.Text
	if _, value, ok := strings.Cut(text, " = "); ok {
		text = value
	}
	var opcode, used uint64
	for i := 0; i < len(text) && text[i] != ' '; i++ {
		opcode = mix(opcode, uint64(text[i]))
	}
	if l.used {
		used = 1
	}
	return append(make([]uint64, 0, 10), opcode, opcode, used, used, l.looks[0], l.looks[0], l.looks[1])
}

func (l *Line) appearance() []uint64 { return append(l.outline(), l.looks[2]) }

// connections knows each line that is referred to by its number in the old listing.
func (l *Line) connections() []uint64 {
	values := l.outline()
	for _, r := range l.refs {
		switch t := r.target; {
		case t == nil || t == l || !t.inBody:
		case t.isOld:
			values = append(values, uint64(t.Number))
		case t.partner != nil:
			values = append(values, uint64(t.partner.Number))
		default:
			values = append(values, 0)
		}
	}
	return values
}

// pairRest pairs what lies outside the functions, whose order follows from where it is first
// used: by name, then by content, and then by the place from which a paired line refers to it.
func pairRest(a, b []*Line) {
	unpaired := func(l *Line) bool { return !l.inBody && l.partner == nil }
	restA, restB := filter(a, unpaired), filter(b, unpaired)
	inA, inB := byKey(restA), byKey(restB)
	for key, l := range inA {
		if other := inB[key]; l != nil && other != nil {
			pair(l, other)
		}
	}
	queue := filter(a, func(l *Line) bool { return l.partner != nil })
	for ; len(queue) > 0; queue = queue[1:] {
		if own, others := queue[0].unpairedTargets(), queue[0].partner.unpairedTargets(); len(own) > 0 && len(others) > 0 {
			pairInOrder(own, others, (*Line).appearance)
			queue = append(queue, filter(own, func(l *Line) bool { return l.partner != nil })...)
		}
	}
}

// A key is a line's name or, for one that has only a number, its content.
type key struct {
	name  string
	looks uint64
}

// byKey has nil for a key that several lines share.
func byKey(all []*Line) map[key]*Line {
	found := make(map[key]*Line, len(all))
	for _, l := range all {
		k := key{name: l.name}
		if l.numbered() || l.name == "" {
			k = key{looks: l.looks[2]}
		}
		if _, shared := found[k]; shared {
			l = nil
		}
		found[k] = l
	}
	return found
}

// unpairedTargets lists, once each, the lines outside the functions that a line refers to and that have no partner.
func (l *Line) unpairedTargets() (targets []*Line) {
	for _, r := range l.refs {
		if t := r.target; t != nil && !t.inBody && t.partner == nil && t.listedBy != l {
			targets, t.listedBy = append(targets, t), l
		}
	}
	return targets
}
