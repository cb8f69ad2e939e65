package sm4

import "strings"

func (w *printer) table(in *Instruction) {
	w.put(" " + in.Op.Params[0].prefix + decimal(in.Args[0]))
	prefix, members := "fb", in.Args[2:]
	if in.Op.layout == interfaceTable {
		w.bracketed(in.Args[2] >> 16)
		w.bracketed(in.Args[1])
		prefix, members = "ft", in.Args[3:]
	}
	w.put(" = {")
	for i, member := range members {
		if i > 0 {
			w.put(", ")
		}
		w.put(prefix)
		w.number(member)
	}
	w.put("}")
}

// constants prints a vector to a line, each under the one before.
func (w *printer) constants(values []uint32) {
	between := "},\n" + strings.Repeat(" ", len(constantsOp().Name+" { ")) + "{ "
	w.put(" {")
	for i, value := range values {
		switch {
		case i == 0:
			w.put(" { ")
		case i%4 == 0:
			w.put(between)
		default:
			w.put(", ")
		}
		w.out = appendValue(w.out, value, Untyped)
	}
	if len(values) > 0 {
		w.put("}")
	}
	w.put(" }")
}

func (w *printer) message(in *Instruction) {
	const lengthWord = 4
	w.put(` "`)
	for _, c := range appendWords(nil, in.Args)[:in.Words[lengthWord]] {
		if i := strings.IndexByte(escaped, c); i >= 0 {
			w.out = append(w.out, '\\', escapes[i])
		} else if c < ' ' || c > '~' {
			w.out = append(w.out, '\\', 'x', hexDigits[c>>4], hexDigits[c&15])
		} else {
			w.out = append(w.out, c)
		}
	}
	w.put(`"`)
	for i := range in.Operands {
		w.put(", ")
		w.operand(&in.Operands[i], in.Operands[i].Precision())
	}
}
