package explain

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// Only the nearest names are offered, and fewer of those that are numbers, which are quicker to type than to choose.
const (
	mostNames   = 2000
	mostNumbers = 200
)

// Complete returns what can be written in place of the word at the caret, the likeliest first.
func Complete(text string, caret int) (loc.Span, []listing.Completion) {
	caret = max(0, min(caret, len(text)))
	l := lineAt(text, caret)
	typed := token{Span: loc.Span{Start: caret, End: caret}, kind: word}
	if i := l.indexAt(caret); i >= 0 {
		typed = l.tokens[i]
	}
	if caret > l.comment || typed.kind == str || typed.kind == label || typed.kind == word && typed.text != "" && typed.text[0] <= '9' {
		return typed.Span, nil
	}
	i := 0 // the index that the word has, or will have
	for i < len(l.tokens) && l.tokens[i].Start < typed.Start {
		i++
	}
	function, inFunction := functionAt(text, caret)
	// A whole call is offered only where there is nothing yet that it would run into.
	calls := caller{body: text[function.Start:function.End], named: l.head() > 0}
	atEnd := inFunction && strings.TrimSpace(text[typed.End:max(typed.End, l.comment)]) == ""
	var all []listing.Completion
	switch {
	case typed.kind != word && i == 0: // a new name
	case typed.kind != word:
		if typed.kind == '@' && atEnd && l.is(i-2, "call") {
			all = calls.callees(text[l.tokens[i-1].Start:l.tokens[i-1].End])
		}
		all = append(all, names(text, typed, caret, l.is(i-1, "label"))...)
	case i == 0 && !inFunction:
		all = words(statements, "")
	case i == l.head() && inFunction:
		if all = words(instructions, "instruction"); atEnd {
			all = append(all, calls.whole("call ")...)
		}
	default:
		if atEnd && l.is(i-1, "call") {
			all = calls.whole("")
		}
		all = append(all, words(l.tests(), "test")...)
		all = append(append(all, words(typeWords, "type")...), words(otherWords, "")...)
	}
	return typed.Span, all
}

func words(table, detail string) (all []listing.Completion) {
	for entry := range strings.Lines(table) {
		if word, doc, ok := strings.Cut(strings.TrimSpace(entry), " "); ok {
			all = append(all, listing.Completion{Label: word, Text: word, Detail: detail, Doc: doc})
		}
	}
	return all
}

// names offers what is defined with the typed name's sigil: first upwards from the caret, then downwards.
func names(text string, typed token, caret int, onlyLabels bool) []listing.Completion {
	function, inFunction := functionAt(text, caret)
	prefix := text[typed.Start+1 : max(caret, typed.Start+1)]
	var above, below []definition
	var l line
	for at := 0; at < len(text); at = l.End + 1 {
		span := loc.Line(text, at)
		isLocal := inFunction && function.Start <= span.End && span.Start < function.End
		// What a line defines stands before its first "=", which spares taking the rest apart.
		head := span
		if i := strings.Index(text[span.Start:span.End], " = "); i >= 0 {
			head.End = min(span.End, span.Start+i+len(" = type "))
		}
		l.read(text, head)
		l.Span = span
		for i, t := range l.tokens {
			matches := t.kind == typed.kind && !onlyLabels || t.kind == label && typed.kind == '%'
			inScope := typed.kind != '%' || isLocal || l.is(2, "type")
			switch d := (definition{t.text, span}); {
			case !matches || !inScope || t.text == "" || t.Start == typed.Start || !strings.HasPrefix(t.text, prefix) || !l.defines(i):
			case span.Start < caret:
				above = append(above, d)
			default:
				below = append(below, d)
			}
		}
	}
	slices.Reverse(above)
	var all []listing.Completion
	for _, d := range append(above, below...) {
		if len(all) >= mostNames || len(all) >= mostNumbers && '0' <= d.name[0] && d.name[0] <= '9' {
			continue
		}
		name := string(rune(typed.kind)) + d.name
		all = append(all, listing.Completion{Label: name, Text: name, Doc: brief(text, d.line)})
	}
	return all
}

type definition struct {
	name string
	line loc.Span
}

// A caller writes calls for a line of a function.
type caller struct {
	body  string
	named bool // whether the line names its result already
}

// whole offers each operation by its name. The keyword is "call " if the line lacks it.
func (c caller) whole(keyword string) (all []listing.Completion) {
	for i := range dxilop.All() {
		op := &dxilop.All()[i]
		usage, choices := op.Usage(), overloads(op)
		if choices == nil {
			continue
		}
		result := usage.Class.Result.In(choices[0])
		if c.named && result == "void" {
			continue
		}
		text := keyword + result + " " + invocation(op, choices[0])
		if !c.named && keyword != "" && result != "void" {
			text = c.freshName(op.Name) + " = " + text
		}
		all = append(all, listing.Completion{Label: op.Name, Text: text, Detail: usage.Call[len(op.Name):], Doc: describe(op)})
	}
	return all
}

// callees offers the operations that can give a result of a type, by their functions' names.
func (c caller) callees(result string) (all []listing.Completion) {
	for i := range dxilop.All() {
		op := &dxilop.All()[i]
		usage := op.Usage()
		for _, overload := range overloads(op) {
			if usage.Class.Result.In(overload) == result {
				label := "@" + usage.Class.Function(overload) + " " + op.Name
				all = append(all, listing.Completion{Label: label, Text: invocation(op, overload), Detail: usage.Call[len(op.Name):], Doc: describe(op)})
			}
		}
	}
	return all
}

func (c caller) freshName(stem string) string {
	name := "%" + stem
	for n := 2; strings.Contains(c.body, name); n++ {
		name = "%" + stem + "." + strconv.Itoa(n)
	}
	return name
}

// overloads returns an operation's usual overloads, the likeliest first. It has none if it takes a struct of the shader's.
func overloads(op *dxilop.Operation) (all []string) {
	class, terms := op.Usage().Class, op.In(op.Since())
	if class == nil {
		return nil
	}
	if terms.Overloads == "void" {
		return []string{""}
	}
	for overload := range strings.FieldsSeq("f32 i32 f16 i16 f64 i64 i1 v4f32 v4i32") {
		if terms.AllowsOverload(overload) {
			all = append(all, overload)
		}
	}
	return all
}

// invocation writes a call from its function's name on, with arguments that assemble until they are replaced.
func invocation(op *dxilop.Operation, overload string) string {
	usage := op.Usage()
	arguments := []string{"i32 " + strconv.Itoa(int(int32(op.Opcode)))}
	for _, a := range usage.Class.Arguments {
		t, value := a.Type.In(overload), "undef"
		switch {
		case t == "i1":
			value = "false"
		case a.Name == "gsVertexAxis":
		case a.Name == "mask":
			value = "15"
		case t[0] == 'i':
			value = "0"
		case among(t, " half float double "):
			value = "0.0"
		}
		arguments = append(arguments, t+" "+value)
	}
	return "@" + usage.Class.Function(overload) + "(" + strings.Join(arguments, ", ") + ")"
}
