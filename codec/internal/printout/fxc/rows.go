package fxc

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/printout/comment"
	"example.com/dxplay/codec/internal/problem"
)

// A side is one of a shader's three signatures.
type side int

const (
	input side = iota
	output
	patch
)

var sides = [...]struct {
	title string
	parts []string // the plain one first, and the one with precisions last
}{
	input:  {"Input", []string{"ISGN", "ISG1"}},
	output: {"Output", []string{"OSGN", "OSG5", "OSG1"}},
	patch:  {"Patch Constant", []string{"PCSG", "PSG1"}},
}

// isWritten reports whether a stage writes the signature, whose second mask is then of the components left unwritten.
func (s side) isWritten(stage part.Stage) bool {
	return s == output || s == patch && stage == part.Hull
}

const (
	componentTypes words = "unknown|uint|int|float"

	uint32Type, int32Type = 1, 2
	primitiveID           = 7
	allComponents         = 0xF
)

// A pixelValue is a system value that fxc stores as none, and knows by its semantic.
type pixelValue struct{ semantic, word, register string }

// pixelValues are in the order of D3D_NAME, from firstPixelValue on.
var pixelValues = []pixelValue{
	{"SV_Target", "TARGET", ""}, {"SV_Depth", "DEPTH", "oDepth"}, {"SV_Coverage", "COVERAGE", "oMask"},
	{"SV_DepthGreaterEqual", "DEPTHGE", "oDepthGE"}, {"SV_DepthLessEqual", "DEPTHLE", "oDepthLE"},
	{"SV_StencilRef", "STENCILREF", "oStencilRef"}, {"SV_InnerCoverage", "INNERCOV", "special"},
}

const firstPixelValue = 64

// minFormats are the words of the Format column for minimum precisions.
var minFormats = []struct {
	word                     string
	precision, componentType uint32
}{
	{"min16f", 1, part.Float32}, {"min2_8f", 2, part.Float32}, {"min16i", 4, int32Type}, {"min16u", 5, uint32Type},
	{"any16", 0xF0, part.Float32}, {"any10", 0xF1, part.Float32},
}

func (c *comments) signature(s side, stage part.Stage, parameters []signature.Parameter) {
	c.SignatureHeading(sides[s].title)
	if len(parameters) == 0 {
		c.Lines("no " + sides[s].title)
		return
	}
	hasStreams := slices.ContainsFunc(parameters, func(p signature.Parameter) bool { return p.Stream != 0 })
	for _, p := range parameters {
		name, used := p.Name, p.ExclusiveMask
		if hasStreams {
			name = "m" + decimal(p.Stream) + ":" + name
		}
		if s.isWritten(stage) {
			used = allComponents &^ used
		}
		value, register := systemValueOf(p, stage == part.Pixel && s == output)
		maskText, usedText := comment.Mask(p.Mask), comment.Mask(used)
		if p.Register != signature.NoRegister {
			register = decimal(p.Register)
		} else if maskText, usedText = "N/A", "YES"; used == 0 {
			usedText = "NO"
		}
		if register == "oStencilRef" {
			register = "   " + register // as fxc pads it
		}
		c.Linef("%-20s %5d %6s %8s %8s %7s %6s", name, p.Index, maskText, register, value, formatOf(p), usedText)
	}
	c.Lines("")
}

// systemValueOf returns a row's SysValue, and what its Register says if that is no number.
func systemValueOf(p signature.Parameter, isPixelOutput bool) (value, register string) {
	for i, v := range pixelValues {
		isNamed := p.SystemValue == 0 && strings.EqualFold(p.Name, v.semantic) && (isPixelOutput || p.Register == signature.NoRegister)
		if isNamed || p.SystemValue == uint32(firstPixelValue+i) {
			if v.register == "" {
				return v.word, "special"
			}
			return v.word, v.register
		}
	}
	if p.SystemValue == primitiveID {
		return comment.SystemValues.Of(primitiveID), "primID"
	}
	return comment.SystemValues.Of(p.SystemValue), "special"
}

func formatOf(p signature.Parameter) string {
	for _, f := range minFormats {
		if f.precision == p.MinPrecision {
			return f.word
		}
	}
	return componentTypes.Of(p.ComponentType)
}

// parseRow reads a row by its words, since the columns differ between versions
// and a long name moves them. It returns what is wrong with it, or "".
func parseRow(text string, isWritten bool) (p signature.Parameter, fault string) {
	r := rowReader(strings.Fields(text))
	p.Name = r.next()
	if stream, name, ok := strings.Cut(p.Name, ":"); ok && strings.HasPrefix(stream, "m") {
		if n, ok := parseDecimal(stream[1:]); ok {
			p.Stream, p.Name = n, name
		}
	}
	var ok bool
	word := r.next()
	if p.Index, ok = parseDecimal(word); !ok {
		return p, misread("Index", word, "a number")
	}
	p.Mask, word = r.mask(), r.next()
	if word == "N/A" {
		p.Mask, p.Register = 1, signature.NoRegister
		r.next()
	} else if p.Register, ok = parseDecimal(word); !ok {
		return p, misread("Register", word, "a number")
	}
	word = r.next()
	if p.SystemValue, ok = comment.SystemValues.Number(word); !ok {
		if !slices.ContainsFunc(pixelValues, func(v pixelValue) bool { return strings.EqualFold(v.word, word) }) {
			return p, misread("SysValue", word, "a word such as NONE, POS or TARGET")
		}
	}
	if word = r.next(); !parseFormat(word, &p) {
		return p, misread("Format", word, "a word such as float, int, uint or min16f")
	}
	p.ExclusiveMask = r.mask()
	switch word = r.next(); word {
	case "YES":
		p.ExclusiveMask = 1
	case "NO", "":
	default:
		return p, misread("Used", word, "components such as xy")
	}
	if isWritten {
		p.ExclusiveMask ^= allComponents
	}
	return p, ""
}

func misread(column, word, want string) string {
	if word == "" {
		return "it ends before its " + column
	}
	return "its " + column + " is " + problem.Quote(word) + ", but must be " + want
}

func parseFormat(word string, p *signature.Parameter) (ok bool) {
	for _, f := range minFormats {
		if strings.EqualFold(f.word, word) {
			p.MinPrecision, p.ComponentType = f.precision, f.componentType
			return true
		}
	}
	p.ComponentType, ok = componentTypes.Number(word)
	return ok
}

// A rowReader is the words of a row that are yet to be read.
type rowReader []string

func (r *rowReader) next() (word string) {
	if len(*r) > 0 {
		word, *r = (*r)[0], (*r)[1:]
	}
	return word
}

// mask reads any number of words, since a mask such as "xy w" has gaps.
func (r *rowReader) mask() (mask uint8) {
	for len(*r) > 0 && strings.Trim((*r)[0], "xyzw") == "" {
		for _, letter := range r.next() {
			mask |= 1 << strings.IndexRune("xyzw", letter)
		}
	}
	return mask
}
