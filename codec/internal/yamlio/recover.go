package yamlio

import (
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// Each further fault costs another parse, so their number depends on the size.
const (
	mostFaults     = 20
	recoveryEffort = 1 << 20 // bytes to parse again, in all
)

// Recover goes on after a fault, so that the rest of a document's problems can
// be shown at once. It blanks each faulty line and the deeper ones under it,
// and returns all the faults and the root of what is left, if it gets that far.
func Recover(text string, document loc.Span, first *Fault) (*Node, []*Fault) {
	faults := []*Fault{first}
	for fault := first; !fault.Limit && len(faults) < mostFaults && len(faults)*document.End < recoveryEffort; {
		text = blankAround(text[:document.End], document.Start, fault.Start)
		var root *Node
		previous := fault
		if root, _, fault = Parse(text, document); fault == nil {
			return root, faults
		}
		if fault.Start <= previous.Start { // the blanking caused it
			break
		}
		faults = append(faults, fault)
	}
	return nil, faults
}

func blankAround(text string, earliest, pos int) string {
	start := max(loc.LineStart(text, pos), earliest)
	end := loc.LineEnd(text, pos)
	column := indentOf(text[start:end]).mark
	contentLines(text, start, false, func(next int, line string) bool {
		at := indentOf(line)
		deeper := at.mark > column || line[at.mark] == '\t'
		if deeper {
			end = loc.LineEnd(text, next)
		}
		return deeper
	})
	return text[:start] + strings.Repeat(" ", end-start) + text[end:]
}
