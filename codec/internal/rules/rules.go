// Package rules says what a runtime, validator or reader would object to. It
// judges final bytes, so Content and Patches get the same scrutiny as named fields.
package rules

import (
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/shader"
)

// A Rule is one thing that can be wrong. The comment above its declaration says what holds
// in a sound file. That goes into docs/rules.md, and as a string would add to the page's download.
type Rule struct {
	Name   string // stable: scripts may rely on it
	Level  problem.Level
	Source string // who objects
}

// All lists the rules, in the order of their declarations.
var All []*Rule

func define(level problem.Level, name, source string) *Rule {
	rule := &Rule{Name: name, Level: level, Source: source}
	All = append(All, rule)
	return rule
}

func warning(name, source string) *Rule { return define(problem.Warning, name, source) }
func note(name, source string) *Rule    { return define(problem.Note, name, source) }

// The sources of rules.
const (
	byFormat     = "The file format"
	byReader     = "DXC's container reader"
	byRuntime    = "The Direct3D runtime"
	byValidator  = "DXC's validator"
	byLLVM       = "LLVM"
	byCompilers  = "DXC's validator and LLVM"
	byDebugLayer = "The Direct3D 12 runtime, as its debug layer reports"
	byUs         = "dxplay"
)

// A checker applies the rules to one file.
type checker struct {
	shader.Shader
	problems *problem.List
}

func (c checker) report(rule *Rule, subject any, format string, args ...any) *problem.Problem {
	return c.problems.Breakf(rule.Name, rule.Level, subject, format, args...)
}

// Check applies every rule to a file that was read.
func Check(image *container.Image, problems *problem.List) {
	c := checker{shader.Of(image), problems}
	if !c.checkHeader() {
		return
	}
	c.checkTable()
	faults, programs := c.ReadOnlyFaults(), c.BytecodeParts()
	for i := range c.Parts {
		c.checkPart(&c.Parts[i])
		if p := &c.Parts[i]; slices.Contains(programs, p) {
			c.checkCode(p, faults[p])
		} else {
			c.reportReadOnlyFault(p, faults[p])
		}
	}
	c.checkRepeats()
	c.checkLibrary()
	if dxil, ok := container.BodyOf[*program.Program](c.Container, "DXIL"); ok {
		c.checkProgram(dxil)
	} else {
		CheckOperations(image, problems) // of bitcode that is cut short
	}
	if r, ok := container.BodyOf[*rootsig.RootSignature](c.Container, "RTS0"); ok {
		c.checkOwnBindings(r)
	}
}
