package rules

import (
	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
)

var (
	// The program header has the stage and shader model of the module's dx.shaderModel, and the DXIL version of its
	// dx.version.
	moduleHeader = warning("module-header", byValidator)
	// There is a module, and it says enough for the other parts to be compared with it.
	moduleUnchecked = note("module-unchecked", byUs)
)

// isPlaceholder reports whether a program has what hand-written files put in place of a module.
func isPlaceholder(p *program.Program) bool {
	return len(p.Bitcode) == 0 || string(p.Bitcode) == bitstream.Magic
}

// checkModule compares the parts that repeat what the module says with the module.
func (c checker) checkModule(p *program.Program) {
	if len(p.Bitcode) == 0 {
		c.report(moduleUnchecked, &p.Bitcode, "is empty, so no runtime would take this shader, and the other parts were not compared with a program")
		return
	}
	if c.Module(p).Fault != nil { // bitcode-damaged has said so
		return
	}
	m, err := c.ReadModule(p.Bitcode)
	if err != nil {
		c.report(moduleUnchecked, &p.Bitcode, "was not compared with the program header or the other parts: %v", err)
		return
	}
	profile := dxil.Target(m)
	c.checkProgramHeader(p, profile)
	if profile.StageStated && profile.Stage == uint16(part.Library) {
		c.compareLibrary(m)
	}
	c.checkDerivedParts(p, m)
}

func (c checker) checkProgramHeader(p *program.Program, profile dxil.Profile) {
	if profile.StageStated && p.ShaderKind != profile.Stage {
		c.report(moduleHeader, &p.ShaderKind, "is %s, but the module's dx.shaderModel says %s",
			nameIn(part.Stages, p.ShaderKind), nameIn(part.Stages, profile.Stage)).Suggest(nameIn(part.Stages, profile.Stage))
	}
	compare := func(major, minor *uint8, want dxil.Version, source string) {
		check := func(stated *uint8, number uint8) {
			if want.Stated && *stated != number {
				c.report(moduleHeader, stated, "is %d, but the module's %s says %d.%d", *stated, source, want.Major, want.Minor).Suggest(number)
			}
		}
		check(major, want.Major)
		check(minor, want.Minor)
	}
	compare(&p.Major, &p.Minor, profile.Model, "dx.shaderModel")
	compare(&p.DXILMajor, &p.DXILMinor, profile.DXIL, "dx.version")
}
