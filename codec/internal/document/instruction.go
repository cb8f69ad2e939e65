package document

import (
	"bytes"
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/lesson"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// A disassembly is what a lesson looks for instructions in. It comes from the
// bytes, so comments, spacing and the form of the text make no difference.
type disassembly struct {
	lesson.Program
	language *listing.Language // nil if there is no program that can be read
	text     string
	order    ir.Order
	origin   int        // the program's first bit in the file
	lines    []loc.Span // of each instruction in the text

	assembled listing.Program // nil until a step needs bits
	sightings map[string]sighting
}

// A sighting is what came of looking for a pattern.
type sighting struct {
	index int    // of the instruction, or -1
	fault string // why it could not be looked for; it continues a sentence about the pattern's key
}

func (s sighting) isPresent() bool { return s.index >= 0 }
func (s sighting) isAbsent() bool  { return s.index < 0 && s.fault == "" }

// look finds a pattern in the container's program.
func (d *Document) look(pattern string) sighting {
	if d.disassembly == nil {
		d.disassembly = disassemble(d.File.AsRead())
	}
	p := d.disassembly
	s, known := p.sightings[pattern]
	if !known {
		s = p.look(pattern)
		p.sightings[pattern] = s
	}
	return s
}

func disassemble(image *container.Image) *disassembly {
	p := &disassembly{sightings: map[string]sighting{}}
	for i := range image.Parts {
		part := &image.Parts[i]
		if traits := part.Row().Traits; traits&catalog.Program == 0 || traits&catalog.Debug != 0 {
			continue
		}
		language, span := image.ProgramIn(part)
		var err error
		switch code := image.Data[span.Start:span.End]; language {
		case nil:
			continue
		case asm.Language:
			p.text, p.order, err = asm.Disassemble(code)
		default:
			p.text, err = language.Disassemble(code)
		}
		if err == nil {
			p.language, p.origin = language, 8*span.Start
			p.split()
			break
		}
	}
	return p
}

func (p *disassembly) split() {
	at := 0
	for line := range strings.Lines(p.text) {
		switch {
		case p.language != asm.Language || line[0] == ' ': // of a module, only what is in a function is indented
			p.Add(line)
			p.lines = append(p.lines, loc.Span{Start: at, End: at + len(line) - 1})
		case line[0] == '%':
			p.AddType(line)
		}
		at += len(line)
	}
}

func (p *disassembly) look(pattern string) sighting {
	const longest = 2000
	switch {
	case p.language == nil:
		return sighting{-1, "needs a program that can be read, and the container has none"}
	case len(pattern) > longest:
		return sighting{-1, "has more than 2,000 characters"}
	}
	var lines []string
	var slip string
	for line := range strings.Lines(pattern) {
		if line = lesson.Widen(line); line != "" {
			line, fault := p.respell(line)
			lines, slip = append(lines, line), cmp.Or(slip, fault)
		}
	}
	if lines == nil {
		return sighting{-1, "names no instruction"}
	}
	switch index, finished := p.Find(lines); {
	case index >= 0:
		return sighting{index: index}
	case !finished:
		return sighting{-1, cmp.Or(slip, "fits the program in too many ways to try")}
	}
	return sighting{-1, slip}
}

// respell has the assembler judge a line of a pattern. It gives the line as it would be printed, if that is known.
func (p *disassembly) respell(line string) (printed, fault string) {
	before, after := p.text[:strings.IndexByte(p.text, '\n')+1], "\n" // the profile
	if p.language == asm.Language {
		if strings.HasPrefix(line, "ret ") { // which only its own function can judge
			return line, ""
		}
		if _, rest, calls := strings.Cut(line, "@dx.op."); calls { // the assembler would stop at any dots before it looked this up
			name, _, isWhole := strings.Cut("dx.op."+rest, "(")
			if class, _ := dxilop.ClassOf(strings.TrimSpace(name)); class == nil && isWhole && !strings.Contains(name, lesson.Anything) {
				return line, "calls " + problem.Quote(name) + ", which is no operation"
			}
		}
		before, after = "define void @f() {\n", "\nunreachable\n}\n"
	}
	known, _, isPartial := strings.Cut(line, lesson.Anything)
	program := p.language.Assemble(before+line+after, nil)
	for _, f := range program.Faults() {
		span := f.Shift(-len(before))
		if span.Start >= 0 && span.Start <= len(line) && (!isPartial || span.End < len(known)) && !isModulesOwn(line[span.Start:]) {
			return line, f.Message
		}
	}
	if p.language == asm.Language || isPartial {
		return line, ""
	}
	text, _ := p.language.Disassemble(program.Code())
	printed, _, _ = strings.Cut(strings.TrimPrefix(text, before), "\n")
	return cmp.Or(printed, line), ""
}

// isModulesOwn reports whether a text starts with a name that the rest of a module would define.
func isModulesOwn(text string) bool {
	return text != "" && strings.ContainsAny(text[:1], "%@#!") && !strings.HasPrefix(text, "@dx.op.")
}

// tokensOf returns the tokens of the instruction that a pattern stands for.
func (d *Document) tokensOf(pattern string) (tokens []Token) {
	s := d.look(pattern)
	if !s.isPresent() {
		return nil
	}
	p := d.disassembly
	switch {
	case p.assembled != nil:
	case p.language == asm.Language:
		p.assembled = asm.Assemble(p.text, p.order)
	default:
		p.assembled = p.language.Assemble(p.text, nil)
	}
	if !bytes.HasPrefix(d.Image.Data[p.origin/8:], p.assembled.Code()) {
		return nil // another compiler's encoding, whose bits lie elsewhere
	}
	line := p.lines[s.index]
	for bit, ok := p.assembled.BitAt(line.Start); ok; {
		text, isWritten := p.assembled.TextOf(bit)
		token, found := d.TokenOf(p.origin + bit)
		if !isWritten || !line.Contains(text.Start) || !found || token.Bits.End <= p.origin+bit {
			break
		}
		tokens, bit = append(tokens, token), token.Bits.End-p.origin
	}
	return tokens
}

// tokenOfStep returns the token that a step names, or else its whole instruction as one.
func (d *Document) tokenOfStep(step *lesson.Step) *Token {
	if step.Instruction == "" {
		return nil
	}
	switch tokens := d.tokensOf(step.Instruction); {
	case len(tokens) == 0 || int(step.Token) > len(tokens):
		return nil
	case step.Token > 0 || len(tokens) == 1:
		return &tokens[max(step.Token, 1)-1]
	default:
		line, whole := d.disassembly.lines[d.look(step.Instruction).index], tokens[0]
		whole.Name = strings.TrimSpace(d.disassembly.text[line.Start:line.End])
		for _, t := range tokens[1:] {
			whole.Fields = append(whole.Fields, t.Fields...)
			whole.Bits.End, whole.Text.End = t.Bits.End, max(whole.Text.End, t.Text.End)
		}
		return &whole
	}
}
