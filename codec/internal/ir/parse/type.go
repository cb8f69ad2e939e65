package parse

import (
	"math"
	"strconv"

	"example.com/dxplay/codec/internal/ir"
)

// A class is the types that can stand in some place.
type class struct {
	name string
	has  func(*ir.Type) bool
}

func isData(t *ir.Type) bool {
	return t.Kind != ir.Void && t.Kind != ir.Func && t.Kind != ir.Label && t.Kind != ir.MetadataType
}

// isSized looks through arrays but not into structs, which would cost too much at each use.
func isSized(t *ir.Type) bool {
	for t.Kind == ir.Array {
		t = t.Elem
	}
	return isData(t) && !t.Opaque
}

var (
	data       = class{"the type of a value, such as i32", isData}
	sized      = class{"a type that has a size", isSized}
	parameters = class{"the type of a parameter", func(t *ir.Type) bool { return isData(t) || t.Kind == ir.MetadataType }}
	results    = class{"the type of a result", func(t *ir.Type) bool { return isData(t) || t.Kind == ir.Void }}
	pointees   = class{"a type to point to, such as i8", func(t *ir.Type) bool { return isData(t) || t.Kind == ir.Func }}
	lanes      = class{"a number or a pointer", func(t *ir.Type) bool { return t.Bits != 0 || t.Kind == ir.Pointer }}
	oneInteger = class{"an integer", func(t *ir.Type) bool { return t.Kind == ir.Integer }}
	onePointer = class{"a pointer", func(t *ir.Type) bool { return t.Kind == ir.Pointer }}
	vectors    = class{"a vector", func(t *ir.Type) bool { return t.Kind == ir.Vector }}
	aggregates = class{"a struct or an array", func(t *ir.Type) bool { return t.Kind == ir.Struct || t.Kind == ir.Array }}

	// These have vectors of the same too.
	integers   = class{"an integer type", func(t *ir.Type) bool { return t.Scalar().Kind == ir.Integer }}
	floats     = class{"a floating-point type", func(t *ir.Type) bool { return t.Scalar().IsFloat() }}
	pointers   = class{"a pointer", func(t *ir.Type) bool { return t.Scalar().Kind == ir.Pointer }}
	conditions = class{"i1", func(t *ir.Type) bool { return t.Scalar().IsInt(1) }}
	ordinals   = class{"an integer or a pointer", func(t *ir.Type) bool { return integers.has(t) || pointers.has(t) }}
)

// require fails unless the type that was read from an offset on is of a class.
func (p *parser) require(c *class, t *ir.Type, start int) {
	if !c.has(t) {
		p.mismatch(p.since(start), t, c.name)
	}
}

func (p *parser) readTypeOf(c *class) *ir.Type {
	start := p.Start
	t := p.readType()
	p.require(c, t, start)
	return t
}

// expectType reads a type that can only be one.
func (p *parser) expectType(want *ir.Type) {
	start := p.Start
	if t := p.readType(); t != want {
		p.mismatch(p.since(start), t, typeName(want))
	}
}

func (p *parser) readType() *ir.Type {
	start := p.Start
	t := p.readBaseType()
	for {
		if t.Depth > ir.MaxNesting {
			p.tooDeep(p.since(start))
		}
		switch {
		case p.kind == '*' || p.kind == word && p.text == "addrspace":
			p.require(&pointees, t, start)
			t = p.m.PointerType(t, p.readAddressSpace())
			p.expect('*')
		case p.kind == '(':
			p.require(&results, t, start)
			p.enter()
			t = p.readSignature(t, func(int) {})
			p.leave()
		default:
			return t
		}
	}
}

func (p *parser) readAddressSpace() uint32 {
	if !p.acceptWord("addrspace") {
		return 0
	}
	p.expect('(')
	n := p.readUint(1<<24 - 1)
	p.expect(')')
	return uint32(n)
}

// readSignature reads parameters in parentheses. It calls rest, with where each starts, for what follows its type.
func (p *parser) readSignature(result *ir.Type, rest func(start int)) *ir.Type {
	p.expect('(')
	base, varArg := len(p.members), false
	for p.more(len(p.members)-base, ')') {
		if varArg = p.accept(ellipsis); varArg {
			p.expect(')')
			break
		}
		start := p.Start
		t := p.readTypeOf(&parameters)
		p.members = append(p.members, t)
		rest(start)
	}
	t := p.m.FuncType(result, p.members[base:], varArg)
	p.members = p.members[:base]
	return t
}

func (p *parser) readBaseType() *ir.Type {
	switch p.kind {
	case word:
		if t := p.typeWord(); t != nil {
			p.next()
			return t
		}
	case localName:
		if !p.atDefinition() {
			return p.readNamedType()
		}
	case '[', '<', '{':
		p.enter()
		defer p.leave()
		if p.kind == '[' || p.kind == '<' && p.peek().kind != '{' {
			return p.readSequenceType()
		}
		return p.m.StructType(p.readMembers())
	}
	p.expected("a type", append([]string{"i1", "i8", "i16", "i32", "i64"}, ir.SimpleTypes.Words()...)...)
	return nil
}

// atDefinition reports whether a name starts the next statement, so that a line which is cut short does not take it.
func (p *parser) atDefinition() bool { return p.startsLine && p.peek().kind == '=' }

func (p *parser) typeWord() *ir.Type {
	switch w := p.text; {
	case w == "i32":
		return p.i32
	case w == "float":
		return p.m.Simple(ir.Float)
	case len(w) > 1 && w[0] == 'i' && isDigit(w[1]):
		bits, err := strconv.Atoi(w[1:])
		if err != nil || bits < 1 || bits > ir.MaxIntBits {
			p.expected("a type from i1 to i" + strconv.Itoa(ir.MaxIntBits))
		}
		return p.m.IntType(bits)
	}
	if kind, ok := ir.SimpleTypes.Number(p.text); ok {
		return p.m.Simple(ir.TypeKind(kind))
	}
	return nil
}

func (p *parser) readSequenceType() *ir.Type {
	isArray := p.take().kind == '['
	most, members, closer, build := uint64(math.MaxUint64), &data, kind(']'), p.m.ArrayType
	if !isArray {
		most, members, closer, build = math.MaxUint32, &lanes, '>', p.m.VectorType
		if p.number == 0 {
			p.expected("a length of 1 or more")
		}
	}
	n := p.readUint(most)
	p.expectWord("x")
	t := build(n, p.readTypeOf(members))
	p.expect(closer)
	return t
}

// readMembers reads a struct's body. The list is good until the next type is read.
func (p *parser) readMembers() (members []*ir.Type, packed bool) {
	packed = p.accept('<')
	p.expect('{')
	base := len(p.members)
	for p.more(len(p.members)-base, '}') {
		t := p.readTypeOf(&data)
		p.members = append(p.members, t)
	}
	if packed {
		p.expect('>')
	}
	members, p.members = p.members[base:], p.members[:base]
	return members, packed
}
