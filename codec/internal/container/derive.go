package container

import (
	"errors"
	"slices"

	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
)

// deriveParts fills the parts that have no body from the module, if the program asks for that.
func (im *Image) deriveParts(problems *problem.List) {
	p, ok := BodyOf[*program.Program](im.Container, "DXIL")
	if !ok || p.Derive == 0 || problems.Errors() > 0 {
		return
	}
	m, err := p.Module()
	var parts []derive.Part
	if err == nil {
		parts, err = derive.Parts(m, p.Bitcode)
	}
	if errors.Is(err, derive.ErrNoShader) {
		problems.Errorf(&p.Derive, "is true, but %v", err).Removable = true
		return
	} else if err != nil {
		problems.Errorf(&p.Derive, "is true, but the module is at fault: %v", err)
		return
	}
	for i := range im.Parts {
		held := &im.Parts[i]
		if !derive.Describes(held.Name) || held.Content != nil || held.Form != nil && im.Tree.Lookup(held).Child(held.Form.Key).Node != nil {
			continue
		}
		if at := slices.IndexFunc(parts, func(d derive.Part) bool { return d.Name == held.Name }); at >= 0 {
			held.DropBody()
			held.Content = parts[at].Data
		} else {
			problems.Warnf(held, "is not derived, since DXC writes no %s for this module", held.Name)
		}
	}
}
