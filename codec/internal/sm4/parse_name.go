package sm4

import (
	"slices"
	"strings"
	"sync"
)

// A head is what an op's name and suffixes say.
type head struct {
	token     uint32 // the opcode and its controls
	given     uint32 // the bits of the controls that were written
	offsets   bool   // _aoffimmi, which promises (u,v,w)
	indexable bool   // _indexable, which promises a dimension
	unpadded  bool
}

// longestName is more than any name with all its suffixes.
const longestName = 96

// resolve splits a word into an op and its suffixes. The longest name that works is the one meant.
func resolve(word string) (*Op, head) {
	if len(word) > longestName {
		return nil, head{}
	}
	word = strings.ToLower(word)
	for end := len(word); end > 0; end = strings.LastIndexByte(word[:end], '_') {
		if op := opNamed(word[:end]); op != nil {
			if h := (head{token: uint32(op.Opcode)}); h.addSuffixes(op, word[end:]) {
				return op, h
			}
		}
	}
	return nil, head{}
}

func (h *head) addSuffixes(op *Op, rest string) bool {
	cut := func(suffix string) bool {
		after, found := strings.CutPrefix(rest[1:], suffix)
		if found = found && suffix != "" && (after == "" || after[0] == '_'); found {
			rest = after
		}
		return found
	}
next:
	for rest != "" {
		for _, control := range op.Suffixes {
			if bits := control.most() << control.Shift; h.given&bits == 0 {
				if value := slices.IndexFunc(control.Names, cut); value >= 0 {
					h.token |= uint32(value) << control.Shift
					h.given |= bits
					continue next
				}
			}
		}
		switch {
		case op.extensible() && cut("aoffimmi"):
			h.offsets = true
		case op.extensible() && cut("indexable"):
			h.indexable = true
		case op.layout == padded && cut("unpadded"):
			h.unpadded = true
		case op.Name == "sync" && cut("sat"): // some versions of fxc take the bit of _ugroup for this too
			h.token |= 1 << Saturate.Shift
		default:
			return false
		}
	}
	return true
}

// extensible reports whether the op can be written with extended opcode tokens.
func (op *Op) extensible() bool { return op.operands > 0 && !op.Declaration && op.layout != message }

// spellings lists what a misspelt name may have meant. Most names are misspelt
// while they are typed, so it leaves out those that are too long or short to be near.
func spellings(word string) []string {
	slack := min(len(word)/3, 3) + strings.Count(word, "_")
	return slices.DeleteFunc(slices.Clone(allSpellings()), func(name string) bool {
		return len(name) > len(word)+slack+1 || len(name) < len(word)-slack
	})
}

var allSpellings = sync.OnceValue(func() []string {
	var all []string
	for _, op := range Ops() {
		if op != Raw && !slices.Contains(op.Suffixes, Dimension) {
			all = append(all, op.Name)
		}
		for _, control := range op.Suffixes {
			for _, suffix := range control.Names {
				if suffix != "" {
					all = append(all, op.Name+"_"+suffix)
				}
			}
		}
		if op.extensible() && slices.ContainsFunc(op.Params, func(p Param) bool { return p.Type == Object }) {
			all = append(all, op.Name+"_indexable", op.Name+"_aoffimmi", op.Name+"_aoffimmi_indexable")
		}
	}
	return append(all, profiles()...)
})

// decorations reads what may follow a name: [precise], groups in parentheses, and more suffixes.
func (p *parser) decorations(h *head, start int) {
	nameEnd := p.pos
	for more := true; more; {
		switch c := p.peek(); {
		case c == '[' && slices.Contains(p.op.Suffixes, Precise):
			h.token |= p.precise() << Precise.Shift
		case c == '(' && p.op.extensible():
			p.extendedToken(h)
		case c == '(' && slices.Contains(p.op.Suffixes, Samples) && p.pos+1 < len(p.text) && classes[p.text[p.pos+1]] == digit:
			p.pos++
			h.token |= p.integer(0, int64(Samples.most())) << Samples.Shift
			p.expect(')')
		case c == '_':
			if suffixes := p.word(); !h.addSuffixes(p.op, strings.ToLower(suffixes)) {
				p.fail(p.pos-len(suffixes), p.pos, "has "+quote(suffixes)+", which "+p.op.Name+" does not take")
			}
		default:
			more = false
		}
	}
	switch {
	case h.offsets:
		p.fail(start, nameEnd, "has _aoffimmi with no offsets after it, such as (1,0,0)")
	case h.indexable:
		p.fail(start, nameEnd, "has _indexable with no dimension after it, such as (texture2d)")
	case Dimension.Of(h.given) == 0 && slices.Contains(p.op.Suffixes, Dimension):
		p.fail(start, nameEnd, "has "+p.op.Name+" with no dimension, as in "+p.op.Name+"_texture2d")
	case test.Of(h.given) == 0 && slices.Contains(p.op.Suffixes, test):
		h.token |= 1 << test.Shift
	}
}

func (p *parser) precise() (mask uint32) {
	p.expect('[')
	p.keyword("precise")
	if mask = 15; p.accept('(') {
		p.skip()
		mask = p.maskOf(p.letters(), p.pos)
		p.expect(')')
	}
	p.expect(']')
	return mask
}

const (
	offsetShift    = 9
	extendedShift  = 6 // of a dimension or return types
	strideShift    = 11
	maxStride      = 0xFFF
	structuredForm = 12 // in Dimensions
)

// extendedToken reads (1,0,0), (texture2d) or (float,float,float,float).
func (p *parser) extendedToken(h *head) {
	open := p.pos
	p.pos++
	var token uint32
	if c := p.peek(); classes[c] == digit || c == '-' || c == '+' {
		token, h.offsets = ExtendedOffsets, false
		for i := range 3 {
			if i > 0 {
				p.expect(',')
			}
			token |= p.integer(-8, 7) & 15 << (offsetShift + 4*i)
		}
		p.expect(')')
	} else if word := p.word(); word != "" && indexFold(ReturnTypes, word) >= 0 || p.afterDimension() {
		p.pos = open
		token = ExtendedReturnType | p.returnTypes()<<extendedShift
	} else {
		p.pos = open + 1
		token, h.indexable = ExtendedDimension|p.choice(Dimensions, "a dimension")<<extendedShift, false
		if p.accept(',') {
			p.keyword("stride")
			p.expect('=')
			token |= p.integer(0, maxStride) << strideShift
		}
		p.expect(')')
	}
	p.words[len(p.words)-1] |= extendedBit
	p.words = append(p.words, token)
}

func (p *parser) afterDimension() bool {
	return len(p.words) > 1 && p.words[len(p.words)-1]&0x3F == ExtendedDimension
}

func (p *parser) returnTypes() (types uint32) {
	p.expect('(')
	for i := range 4 {
		if i > 0 {
			p.expect(',')
		}
		types |= p.named(ReturnTypes, "a return type", 15) << (4 * i)
	}
	p.expect(')')
	return types
}

// named reads the name of a value, or its number.
func (p *parser) named(names []string, what string, most uint32) uint32 {
	if names == nil || classes[p.peek()] == digit {
		return p.integer(0, int64(most))
	}
	return p.choice(names, what)
}
