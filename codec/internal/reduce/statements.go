package reduce

import (
	"slices"

	"example.com/dxplay/codec/internal/sm4"
)

// dropStatements removes instructions, and whole blocks, phases and subroutines that nothing calls.
func dropStatements(program []statement, pick picker) []statement {
	used := registersIn(program)
	var drop func(list []statement, needsEnd bool) []statement
	drop = func(list []statement, needsEnd bool) (kept []statement) {
		for i, s := range list {
			isEnd := needsEnd && s.is("ret", "break") && (i == len(list)-1 || list[i+1].isSection())
			stays := isEnd || s.Op.Declaration || s.is("hs_decls") || s.is("label") && used.needs(s)
			picked := !stays && pick()
			couldEnd := leaves(s.body, true)
			s.body = drop(s.body, s.isSection() || s.is("case", "default"))
			// A loop goes with its last exit, or it would hang a GPU.
			if endless := s.is("loop") && couldEnd && !leaves(s.body, true); !picked && !endless {
				kept = append(kept, s)
			}
		}
		return kept
	}
	return drop(program, true)
}

// leaves reports whether statements have a return, or a break that counts.
func leaves(list []statement, breaks bool) bool {
	return slices.ContainsFunc(list, func(s statement) bool {
		return s.is("ret", "retc") || breaks && s.is("break", "breakc") || leaves(s.body, breaks && !s.is("loop", "switch"))
	})
}

// unwrapBlocks leaves the bodies of ifs, loops and switches in their place.
func unwrapBlocks(list []statement, pick picker) (kept []statement) {
	for _, s := range list {
		picked := s.Op.Flow == sm4.Opens && pick()
		if s.body = unwrapBlocks(s.body, pick); !picked {
			kept = append(kept, s)
			continue
		}
		for _, inner := range withoutJumps(s.body, !s.is("if"), s.is("loop")) {
			if inner.isArm() {
				kept = append(kept, inner.body...)
			} else {
				kept = append(kept, inner)
			}
		}
	}
	return kept
}

// withoutJumps removes the breaks and continues that belong to the block around a list.
func withoutJumps(list []statement, breaks, continues bool) (kept []statement) {
	for _, s := range list {
		if breaks && s.is("break", "breakc") || continues && s.is("continue", "continuec") {
			continue
		}
		if !s.is("loop") {
			s.body = withoutJumps(s.body, breaks && !s.is("switch"), continues)
		}
		kept = append(kept, s)
	}
	return kept
}
