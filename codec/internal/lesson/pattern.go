package lesson

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Anything stands in a pattern for any stretch of an instruction.
const Anything = "..."

// words takes a line of either assembly language apart. It leaves out comments, and the
// attributes and metadata that end a line of DXIL, whose numbers say nothing.
func words(line string) (all []string) {
	for {
		line = strings.TrimSpace(line)
		if line == "" || line[0] == ';' || line[0] == '#' || strings.HasPrefix(line, "//") ||
			line[0] == ',' && strings.HasPrefix(strings.TrimSpace(line[1:]), "!") {
			return all
		}
		n := wordLength(line)
		all, line = append(all, line[:n]), line[n:]
	}
}

func wordLength(text string) int {
	joins := "_"
	switch c := text[0]; {
	case strings.HasPrefix(text, Anything):
		return len(Anything)
	case c == '"' || strings.HasPrefix(text, `%"`):
		open := strings.IndexByte(text, '"') + 1
		return open + strings.IndexByte(text[open:], '"') + 1
	case c == '%':
		joins = "_.$-"
	case '0' <= c && c <= '9':
		joins = ".+-"
	case !isAlphanumeric(c) && c != '_':
		return 1
	}
	n := 1
	for n < len(text) && (isAlphanumeric(text[n]) || strings.IndexByte(joins, text[n]) >= 0) && !strings.HasPrefix(text[n:], Anything) {
		n++
	}
	// A modifier is a word of its own, so that an opcode alone stands for its variants too.
	for _, modifier := range []string{"_sat", "_nz", "_z"} {
		if opcode, ok := strings.CutSuffix(text[:n], modifier); ok && isAlphanumeric(text[0]) {
			return len(opcode)
		}
	}
	return n
}

func isAlphanumeric(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || '0' <= c && c <= '9' }

// withoutResult leaves out the "%name =" that an instruction may start with.
func withoutResult(instruction []string) []string {
	if len(instruction) > 2 && instruction[0][0] == '%' && instruction[1] == "=" {
		return instruction[2:]
	}
	return instruction
}

// Widen adds the [Anything] that an opcode alone implies. It returns "" for a line with no instruction.
func Widen(line string) string {
	all := words(line)
	rest := withoutResult(all)
	switch {
	case len(all) == 0:
		return ""
	case rest[0] != Anything && (len(rest) == 1 || len(rest) == 2 && rest[1][0] == '_'):
		return strings.Join(all[:len(all)-len(rest)], " ") + " " + strings.Join(rest, "") + " " + Anything
	}
	return strings.TrimSpace(line)
}

// A Program is the instructions that patterns are looked for in.
type Program struct {
	instructions [][]string
	types        map[string]bool // in DXIL, the names after % that stand for themselves
}

// Add appends an instruction, as the disassembler prints it.
func (p *Program) Add(line string) { p.instructions = append(p.instructions, words(line)) }

// AddType notes the type that a line defines.
func (p *Program) AddType(line string) {
	if p.types == nil {
		p.types = map[string]bool{}
	}
	p.types[line[:wordLength(line)]] = true
}

// isValue also goes by DXIL's own prefix, since a module has only the types that it uses so far.
func (p *Program) isValue(word string) bool {
	return word[0] == '%' && !p.types[word] && !strings.HasPrefix(word, "%dx.types.")
}

// Find looks for a pattern's lines in their order, with any instructions between them, and
// returns the index of the one that the last line stands for, or -1. A value's name in the
// pattern stands for any one value, and another name for another. It gives up on a long search.
func (p *Program) Find(pattern []string) (index int, finished bool) {
	const mostSteps = 2_000_000
	s := search{Program: p, found: -1, steps: mostSteps}
	for _, line := range pattern {
		s.pattern = append(s.pattern, words(line))
	}
	s.lines(0, 0)
	return s.found, s.steps >= 0
}

type search struct {
	*Program
	pattern       [][]string
	names, values []string // each name stands for the value at its index
	found, steps  int
}

// lines matches the pattern from one of its lines on, at or after an instruction.
func (s *search) lines(line, from int) bool {
	if line == len(s.pattern) {
		s.found = from - 1
		return true
	}
	want := s.pattern[line]
	for i := from; i < len(s.instructions) && s.steps >= 0; i++ {
		have := s.instructions[i]
		if len(withoutResult(want)) == len(want) {
			have = withoutResult(have)
		}
		if s.match(want, have, line, i) {
			return true
		}
	}
	return false
}

// match matches the rest of a line with the rest of an instruction, and then the lines that follow.
func (s *search) match(want, have []string, line, instruction int) bool {
	switch s.steps--; {
	case s.steps < 0:
		return false
	case len(want) == 0:
		return len(have) == 0 && s.lines(line+1, instruction+1)
	case want[0] == Anything:
		for skipped := range len(have) + 1 {
			if s.match(want[1:], have[skipped:], line, instruction) {
				return true
			}
		}
		return false
	case len(have) == 0:
		return false
	case !s.isValue(want[0]) || !s.isValue(have[0]):
		return sameWord(want[0], have[0]) && s.match(want[1:], have[1:], line, instruction)
	case slices.Index(s.names, want[0]) != slices.Index(s.values, have[0]):
		return false
	}
	n := len(s.names)
	s.names, s.values = append(s.names, want[0]), append(s.values, have[0])
	matched := s.match(want[1:], have[1:], line, instruction)
	s.names, s.values = s.names[:n], s.values[:n]
	return matched
}

// sameWord takes a float in any spelling, and for the float of 32 bits that is nearest to it.
func sameWord(want, have string) bool {
	a, isFloat := float(want)
	if !isFloat {
		return want == have
	}
	b, isFloat := float(have)
	return isFloat && (want == have || a == b || float64(float32(a)) == b)
}

func float(word string) (float64, bool) {
	if digits, isHex := strings.CutPrefix(word, "0x"); isHex && len(digits) == 16 { // LLVM's way
		bits, err := strconv.ParseUint(digits, 16, 64)
		return math.Float64frombits(bits), err == nil
	}
	if word[0] < '0' || word[0] > '9' || !strings.Contains(word, ".") {
		return 0, false
	}
	value, err := strconv.ParseFloat(word, 64)
	return value, err == nil
}
