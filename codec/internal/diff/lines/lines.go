// Package lines compares two DXIL listings, as the printer writes them. Values,
// labels and metadata are numbered by position, so a number is compared by the
// line that it stands for.
package lines

import (
	"hash/maphash"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A Line is one that means something, without its indentation and comment.
type Line struct {
	Text   string
	Number int // from 1
	Offset int // of its start, in the listing

	name   string // what it defines, such as %5, !dx.version or @main
	inBody bool
	refs   []reference
	used   bool

	isOld    bool
	partner  *Line // in the other listing
	listedBy *Line

	// looks[0] is a hash of the text less its numbers. Each further one takes in the last of the lines that it refers to.
	looks [3]uint64
}

// A reference is a number in a line, the line's own included.
type reference struct {
	loc.Span       // with its sigil
	target   *Line // nil for an argument or an entry block, which no line defines
}

func (l *Line) at(r reference) string { return l.Text[r.Start:r.End] }

// numbered reports whether the line defines a number, and not a name.
func (l *Line) numbered() bool { return len(l.refs) > 0 && l.refs[0].target == l }

const labelComment = "; <label>"

// read splits a listing, and follows its numbers to their lines.
func read(listing string, seed maphash.Seed) []*Line {
	slab := make([]Line, strings.Count(listing, "\n")+1)
	all := make([]*Line, 0, len(slab))
	number, offset, inBody := 0, 0, false
	for text := range strings.Lines(listing) {
		l := &slab[number]
		l.Number, l.Offset = number+1, offset
		number, offset = number+1, offset+len(text)
		if l.scan(strings.TrimLeft(text, " "), seed); l.Text == "" {
			continue
		}
		l.inBody = inBody || strings.HasPrefix(text, "define ")
		inBody = l.inBody && l.Text != "}"
		all = append(all, l)
	}
	resolve(all)
	for depth := 1; depth < len(Line{}.looks); depth++ {
		for _, l := range all {
			l.looks[depth] = l.looks[0]
			for _, r := range l.refs {
				if r.target != nil && r.target != l {
					l.looks[depth] = mix(l.looks[depth], r.target.looks[depth-1])
				}
			}
		}
	}
	return all
}

func mix(sum, value uint64) uint64 { return (sum ^ sum>>29 + value) * 0x9E3779B97F4A7C15 }

// scan finds a line's numbers and its name, and where its comment starts.
func (l *Line) scan(text string, seed maphash.Seed) {
	i, plain, quoted := 0, 0, false
	if strings.HasPrefix(text, labelComment) {
		i = len(labelComment)
	}
	isLabel := i > 0
	for ; i < len(text) && (quoted || text[i] != ';'); i++ {
		c := text[i]
		if c == '"' {
			quoted = !quoted
		}
		if quoted || c != '%' && c != '!' && c != '#' && c != '@' && (c != ':' || !isLabel) {
			continue
		}
		end := i + 1
		for end < len(text) && '0' <= text[end] && text[end] <= '9' {
			end++
		}
		if end > i+1 {
			l.refs = append(l.refs, reference{Span: loc.Span{Start: i, End: end}})
			l.looks[0] = mix(l.looks[0], maphash.String(seed, text[plain:i+1]))
			plain, i = end, end-1
		}
	}
	l.Text = strings.TrimRight(text[:i], " \n")
	l.looks[0] = mix(l.looks[0], maphash.String(seed, l.Text[plain:]))

	if isLabel && len(l.refs) > 0 {
		l.name = "%" + l.at(l.refs[0])[1:]
	} else if name, _, ok := strings.Cut(l.Text, " = "); ok {
		l.name = strings.TrimPrefix(name, "attributes ")
	} else if _, function, ok := strings.Cut(l.Text, " @"); ok && strings.HasPrefix(l.Text, "declare ") {
		name, _, _ = strings.Cut(function, "(")
		l.name = "@" + name
	}
	if isLabel && len(l.refs) > 0 || len(l.refs) > 0 && l.at(l.refs[0]) == l.name {
		l.refs[0].target = l
	}
}

// resolve gives references their targets. Each function has numbers of its own.
func resolve(all []*Line) {
	global := map[string]*Line{}
	for _, l := range all {
		if !l.inBody && l.numbered() {
			global[l.name] = l
		}
	}
	for len(all) > 0 {
		n := 1
		for n < len(all) && all[n-1].inBody && all[n-1].Text != "}" {
			n++
		}
		resolveIn(all[:n], global)
		all = all[n:]
	}
}

func resolveIn(scope []*Line, global map[string]*Line) {
	local := map[string]*Line{}
	for _, l := range scope {
		if l.numbered() {
			local[l.name] = l
		}
	}
	for _, l := range scope {
		for i := range l.refs {
			r := &l.refs[i]
			if r.target == nil {
				r.target = local[l.at(*r)]
			}
			if r.target == nil {
				r.target = global[l.at(*r)]
			}
			if r.target != nil && r.target != l {
				r.target.used = true
			}
		}
	}
}
