package explain

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/sm4"
)

// Help explains the opcode, operand or keyword at an offset.
func Help(p listing.Program, offset int) (listing.Help, bool) {
	text, outside := blankComments(p.Text(), offset)
	l, ok := lineAt(text, offset)
	if !ok || !outside || l.text == "" {
		return listing.Help{}, false
	}
	opcode := loc.Span{Start: l.start, End: l.start + len(l.opcode())}
	if v, ok := sm4.ParseVersion(l.opcode()); ok {
		return listing.Help{Text: opcode, Title: v.String(), Doc: describeVersion(v)}, offset <= opcode.End
	}
	op, suffixes := opOf(l.opcode())
	if op != nil && offset <= opcode.End {
		usage := strings.TrimSpace(l.opcode() + " " + signature(op, scopeOf(text, l).version))
		return listing.Help{Text: opcode, Title: usage, Doc: op.Doc + explainSuffixes(op, suffixes)}, true
	}
	at := l.placeOf(offset - l.start)
	if m, ok := mentionAt(text, offset); ok {
		return registerHelp(text, l, m, role(op, l.placeOf(m.name.Start-l.start))), true
	}
	if op == nil && l.text[0] == '{' {
		op = sm4.Lookup("dcl_immediateConstantBuffer") // which goes on for many lines
	}
	if op == nil {
		return listing.Help{}, false
	}
	word := wordAt(text, offset)
	if late := text[word.Start:word.End]; at.inHead && strings.HasPrefix(late, "_") { // as after resinfo's parentheses
		doc := strings.TrimSpace(explainSuffixes(op, late))
		return listing.Help{Text: word, Title: op.Name + late, Doc: doc}, doc != ""
	}
	if help, ok := keywordHelp(text, word, vocabularies(op, at)); ok {
		return help, true
	}
	return numberHelp(text, offset, op, at)
}

func explainSuffixes(op *sm4.Op, suffixes string) (doc string) {
	for suffix := range strings.SplitSeq(strings.ToLower(suffixes), "_") {
		about := meaning(suffix, "")
		for _, control := range op.Suffixes {
			if slices.Contains(control.Names, suffix) {
				about = control.Doc
			}
		}
		if suffix != "" && about != "" {
			doc += " _" + suffix + ": " + about
		}
	}
	return doc
}

// role says what an instruction does with the operand at a place, as a sentence with a space after it.
func role(op *sm4.Op, at place) string {
	if op == nil || op.Declaration {
		return ""
	}
	params := slot(op, at.operand)
	if params == nil {
		return ""
	}
	param := params[0]
	which := `"` + param.Name + `" of ` + op.Name
	if strings.Contains(at.open, "[") {
		return "An index into " + which + ". "
	}
	as := ""
	if param.Type != sm4.Untyped && param.Type != sm4.Object {
		as = " as " + param.Type.String()
	}
	if param.Role == sm4.Destination {
		return "The " + which + ", written" + as + ". "
	}
	return "The " + which + ", read" + as + ". "
}

func registerHelp(text string, l line, m mention, role string) listing.Help {
	span := loc.Span{Start: m.name.Start, End: endOfComponents(text, m.whole.End)}
	doc := role + sm4.Registers[m.kind].Doc
	var by line
	switch {
	case l.defines(m):
	case m.kind == sm4.Temp || m.kind == sm4.ImmediateConstants:
		for _, d := range scopeOf(text, l).registers() {
			if d.kind == m.kind && (m.number == "" || d.name == m.file+m.number) {
				by = d.by
			}
		}
	default:
		if definition := usesOf(text, m).Definition; definition.Len() > 0 {
			by, _ = lineAt(text, definition.Start)
		}
	}
	if by.text != "" {
		doc += ` Declared by "` + strings.TrimSpace(by.text) + `".`
	}
	return listing.Help{Text: span, Title: text[span.Start:span.End], Doc: doc}
}

func keywordHelp(text string, span loc.Span, vocabularies []vocabulary) (listing.Help, bool) {
	for _, v := range vocabularies {
		for word := range strings.FieldsSeq(strings.Join(v.words, " ")) {
			if strings.EqualFold(word, text[span.Start:span.End]) {
				return listing.Help{Text: span, Title: word + " (" + v.name + ")", Doc: meaning(word, v.doc)}, true
			}
		}
	}
	return listing.Help{}, false
}

func numberHelp(text string, offset int, op *sm4.Op, at place) (listing.Help, bool) {
	inNumber := func(c byte) bool { return inWord(c) || c == '.' || c == '#' || c == '-' || c == '+' }
	span := loc.Span{Start: offset, End: offset}
	for span.Start > 0 && inNumber(text[span.Start-1]) {
		span.Start--
	}
	for span.End < len(text) && inNumber(text[span.End]) {
		span.End++
	}
	number := text[span.Start:span.End]
	help := listing.Help{Text: span, Title: number}
	if opens := strings.HasPrefix(text[span.End:], "("); opens && (number == "l" || number == "d") {
		kind := sm4.Immediate32
		if number == "d" {
			kind = sm4.Immediate64
		}
		help.Title, help.Doc = number+"(...)", role(op, at)+sm4.Registers[kind].Doc
		return help, true
	}
	bits, ok := explainBits(number, at.before == "d")
	switch params := slot(op, at.operand); {
	case !ok:
	case at.open == "(" && (at.before == "l" || at.before == "d"), len(op.Params) == 0:
		help.Doc = role(op, at) + bits
	case at.open == "" && params != nil && op.Declaration:
		name := params[len(params)-1].Name
		help.Doc = `The "` + name + `" of ` + op.Name + ". " + meaning(name, op.Doc)
	}
	return help, help.Doc != ""
}

// explainBits gives a number's bits, and what they are as the other type.
func explainBits(number string, double bool) (string, bool) {
	if digits := strings.TrimLeft(number, "+-."); digits == "" || digits[0] > '9' {
		return "", false
	}
	digits, isHex := strings.CutPrefix(strings.ToLower(number), "0x")
	if double {
		f, err := strconv.ParseFloat(strings.TrimSuffix(digits, "l"), 64)
		bits := math.Float64bits(f)
		return "A double with the bits " + hex(uint32(bits>>32)) + hex(uint32(bits))[2:] + ".", err == nil && !isHex
	}
	base := 10
	if isHex {
		base = 16
	}
	if n, err := strconv.ParseInt(digits, base, 64); err == nil {
		return describeBits(uint32(n)), math.MinInt32 <= n && n <= math.MaxUint32
	}
	f, err := strconv.ParseFloat(strings.TrimSuffix(digits, "f"), 32)
	return describeBits(math.Float32bits(float32(f))), err == nil && !isHex
}
