package hlsl

import (
	"cmp"
	"strconv"
	"strings"
)

// A value is that of a condition, or of part of one.
type value struct {
	n     int64
	doubt *token
}

func truth(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

func (v value) isCertainly(b bool) bool { return v.doubt == nil && (v.n != 0) == b }

// condition evaluates the rest of a conditional directive. One that makes no
// sense here is false, and its keyword is the doubt.
func (s *source) condition(keyword token, l lexer) value {
	switch keyword.text {
	case "else":
		return value{n: 1}
	case "ifdef", "elifdef":
		return s.isDefined(l.nextOnLine(), l.pos)
	case "ifndef", "elifndef":
		name := l.nextOnLine()
		v := s.isDefined(name, l.pos)
		if s.macros[name.text] == nil && s.providesFor(name, l) {
			v.doubt = nil
		}
		return value{1 - v.n, v.doubt}
	}
	x := &expander{reporter: quiet(), source: s, at: l.pos, inCondition: true}
	e := evaluator{source: s, at: l.pos, tokens: x.expand(x.line(l.pos), 0)}
	v := e.expression(0)
	if e.failed || len(e.tokens) > 0 || x.failed() {
		return value{doubt: &keyword}
	}
	return value{v.n, cmp.Or(v.doubt, x.doubt)}
}

func (s *source) isDefined(name token, at int) value {
	m := s.lookUp(name.text, at)
	if m.since == 0 && name.text != "__cplusplus" {
		return value{doubt: &name}
	}
	return value{truth(m.defined), m.doubt}
}

// providesFor reports whether the line after an #ifndef defines its name, as an
// include guard, or as a default that no #include can have forestalled.
func (s *source) providesFor(name token, l lexer) bool {
	hash, keyword, defined := l.next(), l.next(), l.next()
	return hash.text == "#" && keyword.text == "define" && defined.text == name.text && (!s.includes || l.nextOnLine().text == "")
}

// An evaluator computes the expression of an #if, once its macros are expanded.
type evaluator struct {
	source    *source
	at, depth int
	tokens    []token
	unsigned  bool // a number so far was
	failed    bool
}

var precedences = map[string]int{
	"?": 1, "||": 2, "&&": 3, "|": 4, "^": 5, "&": 6, "==": 7, "!=": 7,
	"<": 8, ">": 8, "<=": 8, ">=": 8, "<<": 9, ">>": 9, "+": 10, "-": 10, "*": 11, "/": 11, "%": 11,
}

const unaryPrecedence = 12

func (e *evaluator) next() (t token) {
	if len(e.tokens) > 0 {
		t, e.tokens = e.tokens[0], e.tokens[1:]
	}
	return t
}

func (e *evaluator) expect(text string) { e.failed = e.next().text != text || e.failed }

// expression reads operands, and the operators between them that bind tighter than floor.
func (e *evaluator) expression(floor int) value {
	defer func() { e.depth-- }()
	if e.depth++; e.depth > deepest {
		e.failed = true
		return value{}
	}
	left := e.operand()
	for len(e.tokens) > 0 && precedences[e.tokens[0].text] > floor {
		if operator := e.next().text; operator == "?" {
			left = e.choice(left)
		} else {
			left = e.binary(left, operator, e.expression(precedences[operator]))
		}
	}
	return left
}

func (e *evaluator) choice(test value) value {
	chosen := e.expression(0)
	e.expect(":")
	if other := e.expression(0); test.n == 0 {
		chosen = other
	}
	return value{chosen.n, cmp.Or(test.doubt, chosen.doubt)}
}

func (e *evaluator) operand() value {
	switch t := e.next(); t.text {
	case "(":
		defer e.expect(")")
		return e.expression(0)
	case "+", "-":
		return e.binary(value{}, t.text, e.expression(unaryPrecedence))
	case "!":
		return e.binary(value{}, "==", e.expression(unaryPrecedence))
	case "~":
		return e.binary(value{n: -1}, "^", e.expression(unaryPrecedence))
	case "true", "false":
		return value{n: truth(t.text == "true")}
	case "defined":
		if t = e.next(); t.text == "(" {
			t = e.next()
			e.expect(")")
		}
		return e.source.isDefined(t, e.at)
	default:
		if t.isName() {
			return value{doubt: e.source.isDefined(t, e.at).doubt}
		}
		n, err := strconv.ParseInt(strings.TrimRight(t.text, "uUlL"), 0, 64)
		e.failed, e.unsigned = e.failed || err != nil, e.unsigned || strings.ContainsAny(t.text, "uU")
		return value{n: n}
	}
}

func (e *evaluator) binary(left value, operator string, right value) value {
	if decisive := operator == "||"; decisive || operator == "&&" {
		if left.isCertainly(decisive) || right.isCertainly(decisive) {
			return value{n: truth(decisive)}
		}
	}
	n, ok := compute(left.n, operator, right.n)
	wraps := e.unsigned && min(left.n, right.n) < 0
	e.failed = e.failed || !ok || wraps
	return value{n, cmp.Or(left.doubt, right.doubt)}
}

func compute(a int64, operator string, b int64) (_ int64, ok bool) {
	switch operator {
	case "||":
		return truth(a != 0 || b != 0), true
	case "&&":
		return truth(a != 0 && b != 0), true
	case "|":
		return a | b, true
	case "^":
		return a ^ b, true
	case "&":
		return a & b, true
	case "==":
		return truth(a == b), true
	case "!=":
		return truth(a != b), true
	case "<", "<=":
		return truth(a < b || a == b && operator == "<="), true
	case ">", ">=":
		return truth(a > b || a == b && operator == ">="), true
	case "<<":
		return a << uint64(b), b >= 0
	case ">>":
		return a >> uint64(b), b >= 0
	case "+":
		return a + b, true
	case "-":
		return a - b, true
	case "*":
		return a * b, true
	case "/":
		return a / cmp.Or(b, 1), b != 0
	default:
		return a % cmp.Or(b, 1), b != 0
	}
}
