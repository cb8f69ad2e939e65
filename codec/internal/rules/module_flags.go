package rules

import (
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
)

// The shader flags in dx.entryPoints say whether the module uses doubles, 16-bit types, 64-bit integers, msad, wave
// operations, the view ID and each descriptor heap. Other flags are not checked.
var moduleFlags = warning("module-flags", byValidator)

// The shader flags in dx.entryPoints say whether the module has raw or structured buffers. The validator insists on
// that, though hand-written modules often leave it out.
var moduleRawBuffers = note("module-raw-buffers", byValidator) // only a note, since release 1's examples break it

func (c checker) checkShaderFlags(p *program.Program, m *ir.Module, stage part.Stage) {
	stated, needed := derive.ShaderFlags(m, stage)
	var reasons []string
	for _, usage := range derive.Usages {
		if needed&^stated&usage.Flag != 0 {
			reasons = append(reasons, "uses "+usage.Name)
		} else if stated&^needed&usage.Flag != 0 {
			reasons = append(reasons, "does not use "+usage.Name)
		}
	}
	rule := moduleFlags
	if stated^needed == derive.FlagRawBuffers {
		rule = moduleRawBuffers
	}
	if reasons != nil {
		found := c.report(rule, &p.Bitcode, `has the shader flags %d, but %s; the properties of the first node in !dx.entryPoints need "i32 0, i64 %d"`,
			stated, strings.Join(reasons, ", and "), needed)
		found.Restate = strconv.FormatUint(needed, 10)
		for _, name := range derive.Repeating(stated, needed) {
			if c.Find(name) != nil {
				found.Rederive = append(found.Rederive, name)
			}
		}
	}
}
