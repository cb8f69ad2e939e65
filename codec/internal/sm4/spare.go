package sm4

import "slices"

// fxc makes some instructions a word longer than their operands, and does not always clear that word.
// The usual zero goes unwritten. Its absence is "_unpadded", and any other spare word is "spare=0x2000".

// usuallyPadded reports whether fxc leaves a spare word in an instruction of the padded layout.
// In a sample with a status, that is the room for offsets which it does not have.
func (in *Instruction) usuallyPadded() bool {
	if in.Op.Name == "samplepos" {
		return in.Operands[1].Kind != Rasterizer
	}
	return !slices.ContainsFunc(in.Extended, func(token uint32) bool { return token&0x3F == ExtendedOffsets })
}

func (w *printer) spare(in *Instruction) {
	if len(in.Args) > 0 && (in.Args[0] != 0 || !in.usuallyPadded()) {
		w.put(" spare=")
		w.hexWords(in.Args)
	}
}

// spare ends an instruction whose operands have been assembled.
func (p *parser) spare() {
	if classes[p.peek()] == letter {
		p.keyword("spare")
		p.expect('=')
		p.put(p.word32)
	} else if in := ReadInstruction(p.words, 0, 0); !in.Malformed && in.usuallyPadded() {
		p.words = append(p.words, 0)
	}
}
