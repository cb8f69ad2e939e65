package explain

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/sm4"
)

// Complete returns what can be written in place of the word at the caret, the likeliest first.
func Complete(text string, caret int) (word loc.Span, completions []listing.Completion) {
	caret = max(0, min(caret, len(text)))
	word = wordAt(text, caret)
	text, outside := blankComments(text, caret)
	l, ok := lineAt(text, caret)
	if !ok || !outside {
		return word, nil
	}
	s, at := scopeOf(text, l), l.placeOf(caret-l.start)
	op, _ := opOf(l.opcode())
	switch {
	case caret <= l.start+len(l.opcode()) && !strings.HasPrefix(l.text, "{"):
		word = loc.Span{Start: l.start, End: l.start + len(l.opcode())}
		if s.first {
			return word, profiles()
		}
		return word, opcodes(s.version, op)
	case op == nil, text[word.Start-1] == '.', word.Len() > 0 && text[word.Start] <= '9':
		return word, nil // components and numbers are quicker to type than to choose
	}
	for _, v := range vocabularies(op, at) {
		completions = append(completions, keywords(v, text[l.start:word.Start])...)
	}
	params := slot(op, at.operand)
	switch i := slices.IndexFunc(params, (*sm4.Param).IsOperand); {
	case i < 0 || at.inHead:
	case at.open == "":
		completions = append(completions, operands(text, s, params[i])...)
	case strings.HasSuffix(at.open, "[") && at.before != "" && !op.Declaration:
		completions = operands(text, s, &sm4.Param{Name: "index", Type: sm4.Uint})
	}
	return word, completions
}

func offer(text, detail, doc string) listing.Completion {
	return listing.Completion{Label: text, Text: text, Detail: detail, Doc: doc}
}

func profiles() (all []listing.Completion) {
	for _, v := range sm4.Versions() {
		all = append(all, offer(v.String(), "profile", describeVersion(v)))
	}
	return all
}

func opcodes(v sm4.Version, typed *sm4.Op) []listing.Completion {
	var suited, others []listing.Completion
	for i, op := range append(slices.Clip(sm4.Ops()), sm4.Raw) {
		if op == sm4.Raw && i < len(sm4.Ops()) {
			continue
		}
		list, detail := &suited, signature(op, v)
		if v.Known() && (op.Model > v.Model() || !op.Has(v.Stage())) {
			list, detail = &others, strings.TrimSpace(detail+" (not in "+v.String()+")")
		}
		for _, name := range spellings(op, op == typed) {
			*list = append(*list, offer(name, detail, op.Doc))
		}
	}
	return append(suited, others...)
}

// spellings returns an op's name with the suffixes that it needs or often has, or with all that it can have.
func spellings(op *sm4.Op, all bool) []string {
	names := []string{op.Name}
	if all && readsResource(op) {
		names = append(names, op.Name+"_indexable")
		if slices.ContainsFunc(op.Params, func(p sm4.Param) bool { return p.Name == "address" }) {
			names = append(names, op.Name+"_aoffimmi")
		}
	}
	for _, control := range op.Suffixes {
		if control.Names == nil || control == sm4.Saturate && !saturates(op) {
			continue
		}
		if isRare := control.Names[0] == "" && op.Declaration; isRare && !all {
			continue
		}
		var longer []string
		for _, name := range names {
			for value, suffix := range control.Names {
				if suffix == "" && value == 0 {
					longer = append(longer, name)
				} else if isOffered(suffix) && !strings.HasSuffix(suffix, "_buffer") {
					longer = append(longer, name+"_"+suffix)
				}
			}
		}
		names = longer
	}
	return names
}

func readsResource(op *sm4.Op) bool {
	return slices.ContainsFunc(op.Params, func(p sm4.Param) bool {
		return p.Role == sm4.Source && p.Type == sm4.Object && op.Params[0].Role == sm4.Destination
	})
}

// saturates reports whether clamping the op's result makes sense, though any can be encoded with it.
func saturates(op *sm4.Op) bool {
	result := op.Params[0]
	return result.Role == sm4.Destination && !readsResource(op) &&
		(result.Type == sm4.Float || result.Type == sm4.Double || strings.HasPrefix(op.Name, "mov"))
}

// isOffered leaves out the names of values that mean nothing.
func isOffered(word string) bool {
	return word != "" && word != "unknown" && word[0] != '<' && !strings.HasSuffix(word, "undefined")
}

// keywords offers a vocabulary's words. Of a phrase whose start has been typed, it offers the rest.
func keywords(v vocabulary, before string) (all []listing.Completion) {
	typed := strings.Fields(before)[1:]
	inPhrase := len(typed) > 0 && slices.ContainsFunc(v.words, func(w string) bool { return strings.Contains(w, " ") })
	for _, word := range v.words {
		if inPhrase {
			var continues bool
			if word, continues = strings.CutPrefix(word, strings.Join(typed, " ")+" "); !continues {
				continue
			}
		}
		if isOffered(word) {
			all = append(all, offer(word, v.name, meaning(word[strings.LastIndexByte(word, ' ')+1:], v.doc)))
		}
	}
	return all
}

// operands offers the registers that the text declares, and then one of each other kind that suits a parameter.
func operands(text string, s scope, param *sm4.Param) (all []listing.Completion) {
	registers := s.registers()
	if param.Name == "label" {
		for l := range lines(text) {
			if hasPrefix(l.text, "label") {
				if d, ok := l.declared(); ok {
					registers = append(registers, d)
				}
			}
		}
	}
	var offered [256]bool
	for _, d := range registers {
		if param.Role != sm4.Declared && suits(d.kind, param) {
			all = append(all, offer(d.name, strings.TrimSpace(d.by.text), sm4.Registers[d.kind].Doc))
			offered[d.kind] = true
		}
	}
	for i, r := range sm4.Registers {
		kind, name := sm4.Kind(i), r.Name
		if offered[kind] || !suits(kind, param) {
			continue
		}
		if kind.Immediate() {
			name += "(0)"
		} else if r.Indexed && param.Role != sm4.Declared {
			name += firstOf(kind)
		}
		all = append(all, offer(name, "", r.Doc))
	}
	return all
}

// firstOf returns what follows a kind's name in its first register.
func firstOf(kind sm4.Kind) string {
	switch kind {
	case sm4.ConstantBuffer, sm4.IndexableTemp:
		return "0[0]"
	case sm4.ImmediateConstants, sm4.This:
		return "[0]"
	case sm4.InputControlPoint, sm4.OutputControlPoint:
		return "[0][0]"
	}
	return "0"
}

// kindsByParam lists the names of the kinds that a parameter takes, for those that take no plain value.
const kindsByParam = `
label l fb
resource t u rasterizer
sampler s
stream m
interface fp
uav u
memory u g
buffer t u g cb
`

func suits(kind sm4.Kind, param *sm4.Param) bool {
	name := kind.String()
	if _, row, ok := strings.Cut(kindsByParam, "\n"+param.Name+" "); ok {
		row, _, _ = strings.Cut(row, "\n")
		if param.Name == "buffer" && (kind == sm4.ConstantBuffer) != (param.Role == sm4.Declared) {
			return false
		}
		return !kind.Immediate() && slices.Contains(strings.Fields(row), name)
	}
	isInput, isOutput, isTemp := name[0] == 'v', name[0] == 'o', kind == sm4.Temp || kind == sm4.IndexableTemp
	switch {
	case param.Name == "input":
		return isInput
	case param.Name == "output":
		return isOutput
	case param.Name == "index":
		return isInput || isTemp
	case param.Role == sm4.Declared:
		return isInput || isOutput
	case param.Role == sm4.Destination:
		return isOutput || isTemp || kind == sm4.Null
	}
	return isInput || isTemp || kind.Immediate() || kind == sm4.ConstantBuffer || kind == sm4.ImmediateConstants || kind == sm4.This
}
