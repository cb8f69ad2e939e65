package reduce

import (
	"encoding/binary"
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/sm4"
)

// A statement is an instruction of Shader Model 4 or 5, with all that belongs
// to it: the body of a phase, subroutine, if, else, loop, switch or case.
type statement struct {
	*sm4.Instruction
	body []statement
	end  *sm4.Instruction // its endif, endloop or endswitch
}

// bytecodeEdits are the passes over Shader Model 4 and 5.
var bytecodeEdits = []func([]statement, picker) []statement{dropStatements, unwrapBlocks, dropStreams, dropDeclarations, dropConstants}

func bytecodePasses(code []byte, at int) (passes []pass, _ error) {
	if _, err := sm4.Read(code); err != nil {
		return nil, err
	}
	for _, edit := range bytecodeEdits {
		passes = append(passes, func(s shader, pick picker) iter.Seq[shader] {
			program, err := sm4.Read(s.parts[at].Data)
			if err != nil {
				return noCandidates
			}
			return only(s.with(at, encodeBytecode(program.Version, edit(nest(program.Instructions), pick))))
		})
	}
	return passes, nil
}

func encodeBytecode(version sm4.Version, program []statement) []byte {
	words := []uint32{uint32(version), 0}
	walk(program, func(in *sm4.Instruction) { words = append(words, in.Words...) })
	words[1] = uint32(len(words))
	code, _ := binary.Append(nil, binary.LittleEndian, words) // words have a fixed size
	return code
}

func walk(list []statement, visit func(*sm4.Instruction)) {
	for _, s := range list {
		visit(s.Instruction)
		if walk(s.body, visit); s.end != nil {
			visit(s.end)
		}
	}
}

func (s statement) is(names ...string) bool { return slices.Contains(names, s.Op.Name) }

// isSection reports whether a statement starts a phase or a subroutine.
func (s statement) isSection() bool { return s.Op.Flow == sm4.Phase || s.is("label") }

// isArm reports whether a statement starts another branch of its block.
func (s statement) isArm() bool { return s.is("else", "case", "default") }

// nest gives each instruction its body. It loses none, even where blocks are not balanced.
func nest(instructions []sm4.Instruction) []statement {
	open := []statement{{}} // the program, and then the statements that are being filled
	closeWhile := func(ends func(statement) bool) {
		for last := len(open) - 1; last > 0 && ends(open[last]); last-- {
			open[last-1].body = append(open[last-1].body, open[last])
			open = open[:last]
		}
	}
	all := func(statement) bool { return true }
	for i := range instructions {
		s := statement{Instruction: &instructions[i]}
		if s.isSection() {
			closeWhile(all)
		} else if s.isArm() || s.Op.Flow == sm4.Closes {
			closeWhile(statement.isArm)
		}
		switch inner := &open[len(open)-1]; {
		case s.isSection() || s.isArm() || s.Op.Flow == sm4.Opens:
			open = append(open, s)
		case s.Op.Flow == sm4.Closes && len(open) > 1 && inner.Op.Flow == sm4.Opens:
			inner.end = s.Instruction
			closeWhile(func(s statement) bool { return s.end != nil })
		default:
			inner.body = append(inner.body, s)
		}
	}
	closeWhile(all)
	return open[0].body
}
