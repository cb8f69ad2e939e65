package sm4

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

const byteOrderMark = "\uFEFF"

// A statement is what came of one line, or of the few that an instruction is
// spread over. Its offsets count from its own start, so later programs can share it.
type statement struct {
	size   int     // of its text
	after  context // for the next statement
	op     *Op     // nil for a profile or a blank line
	code   []byte
	marks  []mark // in the order of the text, starting with the name
	body   loc.Span
	faults []*fault
}

// A context is all that a statement needs to know of those before it.
type context struct {
	section section
	ranged  bool
}

type section uint8

const (
	beforeProfile section = iota
	inLevel9              // fxc lists a shader's Direct3D 9 form first, which is another part's
	inProgram
	withoutProfile
)

const needsProfile = "must start with a profile line, such as ps_5_0"

// statementEnd returns the end of the statement that starts at an offset. It looks one line ahead at most.
func statementEnd(text string, start int) int {
	depth := 0
	for at := start; ; {
		end := nextLine(text, at)
		if line := text[at:end]; depth > 0 || strings.IndexByte(line, '{') >= 0 || strings.Contains(line, "/*") {
			end, depth = scanLine(text, at, depth)
		}
		if depth <= 0 || end == len(text) || !continues(text[end:nextLine(text, end)]) {
			return end
		}
		at = end
	}
}

// scanLine follows the depth of braces to the end of a line, which a /* comment */ may put off.
func scanLine(text string, at, depth int) (end, depthAfter int) {
	for quoted := false; at < len(text); at++ {
		switch c := text[at]; {
		case c == '\n':
			return at + 1, depth
		case c == '"':
			quoted = !quoted
		case quoted:
			if strings.HasPrefix(text[at:], `\"`) || strings.HasPrefix(text[at:], `\\`) {
				at++
			}
		case c == '{':
			depth++
		case c == '}':
			depth--
		case strings.HasPrefix(text[at:], "/*"):
			length := commentAt(text, at)
			if length == 0 {
				return len(text), depth
			}
			at += length - 1
		case commentAt(text, at) > 0:
			return nextLine(text, at), depth
		}
	}
	return len(text), depth
}

// continues reports whether a line can go on with a list, so that an open brace does not swallow the instructions after it.
func continues(line string) bool {
	line = strings.TrimLeft(line, " \t")
	if strings.HasPrefix(line, "fb") || strings.HasPrefix(line, "ft") {
		return len(line) > 2 && classes[line[2]] == digit
	}
	return line == "" || classes[line[0]] != letter && line[0] != '.' && positionPrefix(line) == 0
}

// positionPrefix returns the length of what fxc's /Ni and /No put before an instruction, as in "12  0x000000A0:".
func positionPrefix(line string) int {
	if line == "" || classes[line[0]] != digit {
		return 0
	}
	rest := strings.TrimLeft(line, "0123456789abcdefABCDEFxX \t")
	if !strings.HasPrefix(rest, ":") {
		return 0
	}
	return len(line) - len(rest) + 1
}

// parse assembles a statement's text into the parser's own words, marks and fault.
func (p *parser) parse(text string, before context) (body loc.Span) {
	*p = parser{text: text, context: before, words: p.words[:0], args: p.args[:0], marks: p.marks[:0]}
	if strings.HasPrefix(text, byteOrderMark) {
		p.pos = len(byteOrderMark)
	}
	p.pos += positionPrefix(text[p.skip():])
	if p.peek() == 0 {
		return body
	}
	body.Start = p.pos
	p.accept('.')
	p.run(wordChar)
	name := text[body.Start:p.pos]
	switch {
	case looksLikeProfile(name):
		p.profile(name)
	case p.section == inLevel9:
		return loc.Span{}
	case name != "":
		p.instruction(name)
	case strings.HasPrefix(text[p.pos:], "/*"):
		p.fail(p.pos, p.pos+2, `has a comment with no "*/" to end it`)
	default:
		p.unexpected("an instruction")
	}
	if p.peek() != 0 {
		p.unexpected("the end of the line")
	}
	body.End = p.taken()
	return body
}

func (p *parser) statement(text string, before context) *statement {
	body := p.parse(text, before)
	s := &statement{size: len(text), op: p.op, body: body}
	if p.section == beforeProfile && body.Len() > 0 {
		if p.section = withoutProfile; p.op != nil {
			s.faults = append(s.faults, &fault{Span: loc.Span{Start: body.Start, End: int(p.marks[0].end)}, message: needsProfile})
		}
	}
	if s.after = p.context; p.fault != nil {
		s.faults = append(s.faults, p.fault)
	} else if len(p.words) > 0 {
		s.code, s.marks = appendWords(make([]byte, 0, 4*len(p.words)), p.words), slices.Clone(p.marks)
	}
	return s
}

func looksLikeProfile(name string) bool {
	stage, model, _ := strings.Cut(name, "_")
	return model != "" && classes[model[0]] == digit && (len(stage) == 2 && stage[1]|0x20 == 's' || strings.EqualFold(stage, "lib"))
}

func profiles() []string {
	var all []string
	for _, version := range Versions() {
		all = append(all, version.String())
	}
	return all
}

// ParseVersion returns the version that a profile stands for. One such as ps_4_0_level_9_1 is ps_4_0.
func ParseVersion(profile string) (Version, bool) {
	profile = strings.ToLower(profile)
	if base, level, _ := strings.Cut(profile, "_level_9_"); len(level) == 1 && classes[level[0]] == digit {
		profile = base
	}
	for _, version := range Versions() {
		if version.String() == profile {
			return version, true
		}
	}
	return 0, false
}

func (p *parser) profile(name string) {
	start := p.pos - len(name)
	version, known := ParseVersion(name)
	switch isLevel9 := strings.EqualFold(name[1:4], "s_2"); {
	case p.section >= inProgram:
		p.fail(start, p.pos, "has a profile that is not its first line")
	case known:
		p.context = context{inProgram, version.Ranged()}
		p.words = append(p.words, uint32(version), 0)
		p.mark(start, 0)
	case isLevel9:
		p.section = inLevel9
	default:
		p.section = withoutProfile
		p.unknown(start, name, "has no profile "+quote(name)+"; the models are 4_0, 4_1, 5_0 and 5_1", func(string) []string { return profiles() })
	}
}
