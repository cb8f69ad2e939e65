package sm4

import (
	"strconv"
	"strings"
)

// Text spells the operand as a listing does.
func (o *Operand) Text(v Version) string {
	w := printer{version: v}
	w.operand(o, o.Precision())
	return string(w.out)
}

// operand prints an operand that is used at some precision.
func (w *printer) operand(o *Operand, usedAs uint32) {
	if int(o.Kind) >= len(Registers) {
		w.put("(register type " + decimal(uint32(o.Kind)) + ")")
		return
	}
	modifiers := o.modifiers()
	if modifiers&negated != 0 {
		w.put("-")
	}
	if modifiers&absolute != 0 {
		w.put("|")
	}
	selection, role := o.Words[0]&selectionBits, o.Param.Role
	if o.Kind.Immediate() {
		if w.immediate(o); selection != oneComponent && selection != masked {
			w.selection(selection, role)
		}
	} else {
		isRange := role == Declared && o.Kind.Bound() && w.version.Ranged() && len(o.Indices) == 3
		w.register(o, isRange)
		implied := selection <= oneComponent || role == Declared && o.Kind.Bound()
		if !implied || selection != usualSelection(o.Kind, role, isRange) {
			w.selection(selection, role)
		}
	}
	if modifiers != 0 || usedAs != 0 {
		w.notes(modifiers, usedAs)
	}
	if modifiers&absolute != 0 {
		w.put("|")
	}
}

func (w *printer) notes(modifiers, usedAs uint32) {
	precision, idle := modifiers>>precisionShift&7, modifiers == modifierToken
	if precision != 0 || usedAs != 0 || idle {
		w.put(" {")
		if w.named(Precisions, precision); usedAs != precision && !idle {
			w.put(" as ")
			w.named(Precisions, usedAs)
		}
		w.put("}")
	}
	if modifiers&nonUniform != 0 {
		w.put(" { " + nonUniformName + " }")
	}
}

func (w *printer) immediate(o *Operand) {
	t, separator, step := o.Param.Type, ", ", 1
	if o.Kind == Immediate64 {
		step = 2
	} else if t == Untyped {
		separator = ","
	}
	w.put(o.Kind.String())
	w.put("(")
	for i := 0; i < len(o.Values); i += step {
		if i > 0 {
			w.put(separator)
		}
		if o.Kind == Immediate64 {
			w.out = appendDouble(w.out, uint64(o.Values[i+1])<<32|uint64(o.Values[i]))
		} else {
			w.out = appendValue(w.out, o.Values[i], t)
		}
	}
	w.put(")")
}

func (w *printer) register(o *Operand, isRange bool) {
	name := Registers[o.Kind].Name
	if o.Kind.Bound() && (w.version.Ranged() || o.Kind == ConstantBuffer && o.Param.Role == Declared) {
		name = strings.ToUpper(name)
	}
	w.put(name)
	for i, index := range o.Indices {
		switch {
		case i == 0 && index.Relative == nil && numberedFirst(o):
			w.number(index.Offset)
		case i == 1 && isRange:
			last := decimal(o.Indices[2].Offset)
			if o.Indices[2].Offset == Unbounded {
				last = "*"
			}
			w.put("[" + decimal(index.Offset) + ":" + last + "]")
			return
		case index.Relative == nil:
			w.bracketed(index.Offset)
		case index.Offset == 0 && o.Words[0]>>(indexShift+3*i)&7 == index32Relative:
			w.put("[0 + ")
			w.operand(index.Relative, index.Relative.Precision())
			w.put("]")
		default:
			w.put("[")
			w.operand(index.Relative, index.Relative.Precision())
			w.out = append(strconv.AppendInt(append(w.out, " + "...), int64(int32(index.Offset)), 10), ']')
		}
	}
}

// numberedFirst reports whether an operand's first index goes without brackets, as in cb0[1] but not v[2][0].
func numberedFirst(o *Operand) bool {
	switch o.Kind {
	case ImmediateConstants, This:
		return false
	case Input, Output, InputControlPoint, OutputControlPoint:
		return len(o.Indices) == 1
	}
	return true
}

func (w *printer) selection(selection uint32, role Role) {
	start, mode := len(w.out), selection&selectionMode
	w.out = append(w.out, '.')
	switch mode {
	case masked:
		w.out = appendMask(w.out, selection>>4)
	case swizzled:
		w.out = append(w.out, components[selection>>4&3], components[selection>>6&3], components[selection>>8&3], components[selection>>10&3])
	case selected:
		w.out = append(w.out, components[selection>>4&3])
	}
	letters := len(w.out) - start - 1
	if letters == 0 && mode == masked {
		return
	}
	if letters == 0 {
		w.out = w.out[:start]
	}
	if letters == 0 || mode != usualMode(role, letters) {
		w.put(" {")
		w.named(modeNames, mode)
		w.put("}")
	}
}

func appendMask(b []byte, mask uint32) []byte {
	for i := range 4 {
		if mask>>i&1 != 0 {
			b = append(b, components[i])
		}
	}
	return b
}
