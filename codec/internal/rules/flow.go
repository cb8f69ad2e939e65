package rules

import "example.com/dxplay/codec/internal/sm4"

// Each if, loop and switch is closed, in order, within its phase or subroutine. An else, case, default, break or
// continue lies in a block that can have it.
var codeFlow = warning("code-flow", byRuntime)

// nesting follows the blocks that are open.
type nesting struct {
	*review
	open                 []block
	ifs, loops, switches int
}

type block struct {
	start   *sm4.Instruction
	divided bool // by its else or default
}

func (n *nesting) count(opener string) *int {
	switch opener {
	case "if":
		return &n.ifs
	case "loop":
		return &n.loops
	}
	return &n.switches
}

func (n *nesting) pass(in *sm4.Instruction) {
	switch name := in.Op.Name; {
	case in.Op.Flow == sm4.Opens:
		n.open = append(n.open, block{start: in})
		*n.count(name)++
	case in.Op.Flow == sm4.Closes:
		n.close(in, name[len("end"):])
	case in.Op.Flow == sm4.Phase, name == "label":
		n.closeDownTo(0)
	case name == "else":
		n.divide(in, "if")
	case name == "case", name == "default":
		n.divide(in, "switch")
	case (name == "break" || name == "breakc") && n.loops+n.switches == 0:
		n.fault(codeFlow, in, "has %s outside any loop or switch; move it into one, or use ret", name)
	case (name == "continue" || name == "continuec") && n.loops == 0:
		n.fault(codeFlow, in, "has %s outside any loop; move it into one", name)
	}
}

func (n *nesting) divide(in *sm4.Instruction, opener string) {
	name, last := in.Op.Name, len(n.open)-1
	switch {
	case last < 0 || n.open[last].start.Op.Name != opener:
		n.fault(codeFlow, in, "has %s where the innermost open block is no %s; move it, or close the blocks between", name, opener)
	case name == "case":
	case n.open[last].divided:
		n.fault(codeFlow, in, "has a second %s in one %s; remove one", name, opener)
	default:
		n.open[last].divided = true
	}
}

func (n *nesting) close(in *sm4.Instruction, opener string) {
	if *n.count(opener) == 0 {
		n.fault(codeFlow, in, "has end%s where no %[1]s is open; remove it, or add the %[1]s", opener)
		return
	}
	depth := len(n.open)
	for n.open[depth-1].start.Op.Name != opener {
		depth--
	}
	n.closeDownTo(depth)
	n.pop()
}

// closeDownTo blames the blocks that are open past a depth.
func (n *nesting) closeDownTo(depth int) {
	for len(n.open) > depth {
		start := n.pop()
		n.fault(codeFlow, start, "never closes this %s; add an end%[1]s", start.Op.Name)
	}
}

func (n *nesting) pop() *sm4.Instruction {
	start := n.open[len(n.open)-1].start
	n.open = n.open[:len(n.open)-1]
	*n.count(start.Op.Name)--
	return start
}
