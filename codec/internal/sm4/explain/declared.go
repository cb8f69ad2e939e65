package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/sm4"
)

// A scope is what the top of a listing says about one of its lines.
type scope struct {
	first        bool        // no line comes before it, so it is the profile's
	version      sm4.Version // not Known if there is no profile
	declarations []line
}

// scopeOf reads as far as the first instruction, or in a hull shader to the end of the line's phase.
func scopeOf(text string, at line) scope {
	s := scope{first: true}
	shared, seen := -1, false // how many declarations hold for all phases
	inLevel9 := false
	for l := range lines(text) {
		if !seen {
			seen, s.first = true, l.start >= at.start
		}
		switch {
		case l.isProfile() || hasPrefix(l.text, "lib_"):
			s.version, _ = sm4.ParseVersion(l.opcode())
			inLevel9 = hasPrefix(l.text[1:], "s_2")
		case inLevel9:
		case l.start == at.start:
		case l.declares():
			s.declarations = append(s.declarations, l)
		case l.startsPhase():
			if l.start > at.start {
				return s
			}
			if shared >= 0 {
				s.declarations = s.declarations[:shared]
			} else if op, _ := opOf(l.opcode()); op != nil && op.Name != "hs_decls" {
				shared = len(s.declarations)
			}
		case s.version.Stage() != sm4.Hull:
			if op, _ := opOf(l.opcode()); op != nil && op != sm4.Raw && op.Name != "customdata" {
				return s
			}
		}
	}
	return s
}

// A declared register is one that the program may use.
type declared struct {
	kind sm4.Kind
	name string // as an instruction would write its first element, such as cb0[0]
	by   line
}

// maxTemps is the most that Direct3D allows, and bounds what a mistyped count can cost.
const maxTemps = 4096

func (s scope) registers() (all []declared) {
	for _, l := range s.declarations {
		switch opcode := strings.ToLower(l.opcode()); opcode {
		case "dcl_temps":
			count, _ := strconv.Atoi(strings.TrimSpace(l.text[len(opcode):]))
			for i := range min(count, maxTemps) {
				all = append(all, declared{sm4.Temp, "r" + strconv.Itoa(i), l})
			}
		case "dcl_immediateconstantbuffer":
			all = append(all, declared{sm4.ImmediateConstants, "icb[0]", line{l.opcode(), l.start}})
		default:
			if d, ok := l.declared(); ok && !slices.ContainsFunc(all[max(0, len(all)-4):], func(e declared) bool { return e.name == d.name }) {
				all = append(all, d)
			}
		}
	}
	return all
}

// declared returns the first register that a line names.
func (l line) declared() (declared, bool) {
	for m := range l.mentions() {
		name, indices := l.textOf(m.name), l.textOf(m.whole)[m.name.Len():]
		// A range gives its first register, and a size gives 0.
		first, rest, _ := strings.Cut(indices, "]")
		from, _, isRange := strings.Cut(first, ":")
		switch {
		case isRange && rest != "":
			name += from + "][0]"
		case isRange:
			name += from + "]"
		case m.kind == sm4.ConstantBuffer:
			name = strings.ToLower(name) + "[0]"
		case m.kind == sm4.Interface:
			name += "[0][0]"
		case indices != "":
			name += "[0]" + rest
		}
		return declared{m.kind, name, l}, true
	}
	return declared{}, false
}
