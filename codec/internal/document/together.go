package document

import (
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
)

// A Member is one of several files that are meant to be used together.
type Member struct {
	Name string // what messages about the other files call it
	File *File
}

// CheckTogether holds shaders against a separate root signature, and each
// stage's inputs against the outputs of the stage before.
func CheckTogether(members []Member) [][]Diagnostic {
	checked := make([]rules.Member, len(members))
	for i, m := range members {
		checked[i] = rules.Member{Name: m.Name, Image: m.File.AsRead(), Problems: &problem.List{}}
	}
	rules.CheckTogether(checked)
	all := make([][]Diagnostic, len(members))
	for i, m := range checked {
		if members[i].File.Source == nil {
			all[i] = DiagnoseBytes(m.Image, m.Problems)
			continue
		}
		d := *members[i].File.Source
		d.Diagnostics = nil
		for _, p := range m.Problems.Items {
			d.addBroken(p, d.counterpart(m.Image.Tree.Lookup(p.Subject)), m.Image)
		}
		d.numberLines()
		all[i] = d.Diagnostics
	}
	return all
}
