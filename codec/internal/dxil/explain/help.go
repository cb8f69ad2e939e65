package explain

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// Help explains the keyword, operation, argument, name or number at an offset.
func Help(p listing.Program, offset int) (listing.Help, bool) {
	text := p.Text()
	l := lineAt(text, max(0, min(offset, len(text))))
	i := l.indexAt(offset)
	if i < 0 {
		return listing.Help{}, false
	}
	t := l.tokens[i]
	help := listing.Help{Text: t.Span, Title: brief(text, t.Span)}
	if c, ok := l.call(); ok {
		if i == c.callee || c.arguments[0].Contains(i) {
			help.Title, help.Doc = c.op.Usage().Call, describe(c.op)
			return help, true
		}
		if title, doc := c.explain(&l, i); title != "" {
			help.Title, help.Doc = title, strings.TrimSpace(doc+" "+l.meaning(text, i))
			return help, true
		}
	}
	help.Doc = l.meaning(text, i)
	return help, help.Doc != ""
}

// meaning explains a token by itself.
func (l *line) meaning(text string, i int) string {
	t := l.tokens[i]
	if t.kind == word {
		doc, _ := row(l.tests()+instructions+statements+typeWords+otherWords, t.text)
		return cmp.Or(doc, hexFloat(t.text))
	}
	uses := usesOf(text, l, i)
	switch fields := dxilop.Fields(t.text); {
	case uses.Definition == t.Span && len(uses.All) == 2:
		return "Used once."
	case uses.Definition == t.Span && len(uses.All) > 2:
		return "Used " + strconv.Itoa(len(uses.All)-1) + " times."
	case uses.Definition.Len() > 0 && uses.Definition != t.Span:
		return "Defined by: " + brief(text, loc.Line(text, uses.Definition.Start))
	case t.kind == '%' && fields != nil:
		return "A struct that operations use: { " + strings.Join(fields, ", ") + " }."
	}
	return ""
}

// hexFloat gives the value of a float that is written as a double's bits, or after 0xH as a half's.
func hexFloat(number string) string {
	digits, isHex := strings.CutPrefix(number, "0x")
	digits, isHalf := strings.CutPrefix(digits, "H")
	bits, err := strconv.ParseUint(digits, 16, 64)
	if !isHex || err != nil || isHalf && bits > math.MaxUint16 {
		return ""
	}
	f, size := math.Float64frombits(bits), 64
	if isHalf {
		f = fromHalf(bits)
	}
	if float64(float32(f)) == f {
		size = 32
	}
	return "The number " + strconv.FormatFloat(f, 'g', -1, size) + "."
}

func fromHalf(bits uint64) float64 {
	exponent, fraction := int(bits>>10&31), float64(bits&1023)
	f := math.Ldexp(1024+fraction, exponent-25)
	switch {
	case exponent == 0:
		f = math.Ldexp(fraction, -24)
	case exponent == 31 && fraction == 0:
		f = math.Inf(1)
	case exponent == 31:
		f = math.NaN()
	}
	if bits>>15 != 0 {
		return -f
	}
	return f
}

// A call is a line that calls an operation.
type call struct {
	op        *dxilop.Operation
	callee    int        // the index of its token
	arguments []loc.Span // the opcode first
}

func (l *line) call() (call, bool) {
	for i, t := range l.tokens {
		if t.kind != '@' || !strings.HasPrefix(strings.TrimPrefix(t.text, `"`), dxilop.FunctionPrefix) || !l.is(i+1, "(") {
			continue
		}
		arguments := l.items(i + 1)
		if len(arguments) == 0 {
			break
		}
		opcode, ok := l.number(arguments[0])
		op := dxilop.Find(uint32(opcode))
		return call{op, i, arguments}, ok && op != nil
	}
	return call{}, false
}

func describe(op *dxilop.Operation) string {
	doc := op.Usage().Doc + " Operation " + strconv.FormatUint(uint64(op.Opcode), 10) + ", from Shader Model " + op.Since().String() + "."
	if stages := op.In(dxilop.Newest).Stages; stages != "all" && stages != "none" {
		doc += " Stages: " + strings.ReplaceAll(stages, ",", ", ") + "."
	}
	return strings.TrimSpace(doc)
}

// explain names the argument that a token is in, and its value if that has a name.
func (c call) explain(l *line, token int) (title, doc string) {
	class := c.op.Usage().Class
	for i, item := range c.arguments[1:] {
		if class == nil || i >= len(class.Arguments) || !item.Contains(token) {
			continue
		}
		name := class.Arguments[i].Name
		enum := name
		doc, _ = row(arguments, name)
		if other, ok := strings.CutPrefix(doc, "="); ok {
			enum, doc = other, ""
		}
		if name == "op" {
			enum = class.Name
			if among(enum, " waveActiveOp wavePrefixOp ") {
				enum = "waveOp"
			}
		}
		if value, ok := l.number(item); ok && dxil.ValueName(enum, value) != "" {
			doc += " " + l.at(item.Start+1).text + " is " + dxil.ValueName(enum, value) + "."
		}
		return name + " of " + c.op.Name, strings.TrimSpace(doc)
	}
	return "", ""
}
