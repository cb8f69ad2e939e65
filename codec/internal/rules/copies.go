package rules

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/problem"
)

// ILDB has the same instructions as DXIL, and both it and DXC's STAT have the same numbers for entry points and
// resources. An edit to one does not change the others.
var copyOutdated = note("copy-outdated", byUs)

// Beside a module, ILDB's bitcode is a module too, which can be read to its end.
var debugDamaged = warning("debug-damaged", byValidator)

// checkCopies compares the program with the copies of it that tools read in its place.
func (c checker) checkCopies(own *program.Program) {
	for _, name := range []string{"ILDB", "STAT"} {
		p := c.Find(name)
		if p == nil {
			continue
		}
		code, _ := program.CodeIn(p.Data)
		copied := c.fingerprint(p.Data[code.Start:code.End])
		if copied == nil {
			if name == "ILDB" {
				c.checkDebugModule(own)
			}
			continue
		}
		switch original := c.fingerprint(own.Bitcode); {
		case original == nil:
		case copied.Interface != original.Interface:
			c.report(copyOutdated, &p.Name, "is %s, which no longer matches the program: their entry points or resources differ; edit it too, or remove it", name)
		case copied.Code != original.Code && name == "ILDB":
			c.report(copyOutdated, &p.Name, "is ILDB, which no longer matches the program, so a debugger would show other instructions; edit it too, or remove it")
		}
	}
}

func (c checker) checkDebugModule(own *program.Program) {
	debug, ok := container.BodyOf[*program.Program](c.Container, "ILDB")
	if !ok || isPlaceholder(own) {
		return
	}
	if fault := c.Module(debug).Fault; fault != nil {
		c.report(debugDamaged, &debug.Bitcode, "cannot be read after %s: %s; mend the part, or remove it", problem.Count(fault.Offset, "byte"), fault.Reason)
	}
}

// fingerprint is nil for bitcode that cannot be read.
func (c checker) fingerprint(code []byte) *dxil.Fingerprint {
	return memo.Get(c.Cache, "fingerprint", code, func(code []byte) *dxil.Fingerprint {
		m, err := c.ReadModule(code)
		if err != nil {
			return nil
		}
		return new(dxil.FingerprintOf(m))
	})
}
