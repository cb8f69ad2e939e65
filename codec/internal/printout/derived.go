package printout

import (
	"cmp"
	"errors"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
)

func (s *dxcShader) Parts() (parts []container.RawPart) {
	m := cmp.Or(s.module, &ir.Module{})
	derived, _ := s.derived() // Omissions says why there are none
	for _, p := range derived {
		parts = append(parts, container.RawPart(p))
	}
	return append(parts, container.RawPart{Name: s.ProgramName(), Data: program.Wrap(m, s.program.Code())})
}

func (s *dxcShader) Omissions(problems *problem.List) {
	const underived = "the other parts, such as the signatures and PSV0, are not derived, since "
	if s.module == nil {
		problems.Notef(nil, underived+"the module has errors; once it has none, list them by name and give the Program Derive: true")
		return
	}
	var fault *derive.Fault
	switch _, err := s.derived(); {
	case errors.As(err, &fault):
		problems.Warnf(nil, underived+"%v", err).Text = fault.Text
	case err != nil:
		problems.Notef(nil, underived+"%v", err)
	case dxil.Target(s.module).Stage == uint16(part.Library):
		problems.Notef(nil, "the part RDAT is not derived from the module, and Direct3D needs it in a library; "+
			"to keep it, assemble into the original container")
	}
	if len(s.module.NamedMetadata("dx.rootSignature")) > 0 {
		problems.Notef(nil, "the part RTS0 is not derived from !dx.rootSignature")
	}
}

// bitcodeItem lists a program that came without text: as assembly, if that gives the same bits.
func bitcodeItem(p container.RawPart, derived bool) string {
	data, err := seal([]container.RawPart{p})
	if err != nil {
		return "  # The program is left out: " + err.Error() + ".\n"
	}
	yaml, _ := document.DecodeAssembly(data)
	if derived {
		yaml = strings.Replace(yaml, "    Program:\n", "    Program:\n      Derive:          true\n", 1)
	}
	return itemsIn(yaml)
}

// derivedItems lists parts so that they follow the module through any edit.
func derivedItems(parts []container.RawPart) string {
	var out strings.Builder
	for _, p := range parts {
		if out.WriteString("  - Name: " + p.Name + "\n"); !derive.Describes(p.Name) {
			out.WriteString("    Hash:\n      Digest: auto\n")
		}
	}
	return out.String()
}
