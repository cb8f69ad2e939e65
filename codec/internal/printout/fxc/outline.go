package fxc

import (
	"strings"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/shex"
	"example.com/dxplay/codec/internal/sm4"
)

// The bits of dcl_globalFlags.
const (
	refactoringAllowed = 1 << iota
	enableDoubles
	forceEarlyDepthStencil
	enableRawBuffers
	skipOptimization
	enableMinimumPrecision
	enableDoubleExtensions
	enableShaderExtensions
)

// flagFeatures pairs those with the bits of SFI0 that they call for.
var flagFeatures = [...][2]uint32{
	{enableDoubles, doubles}, {enableRawBuffers, rawBuffersInModel4}, {enableMinimumPrecision, minimumPrecision},
	{enableDoubleExtensions, doubleExtensions}, {enableShaderExtensions, shaderExtensions},
}

// An outline is what a program says about the parts around it.
type outline struct {
	stage         part.Stage
	model         sm4.Model
	flags         uint32
	needs         uint64 // bits of SFI0
	hasInterfaces bool
	debugOnly     bool // it runs only under the debug layer
}

func outlineOf(program sm4.Shader) outline {
	o := outline{stage: part.Stage(program.Version.Stage()), model: program.Version.Model()}
	for i := range program.Instructions {
		in := &program.Instructions[i]
		switch name := in.Op.Name; {
		case name == "dcl_globalFlags":
			o.flags |= sm4.Flags.Of(in.Words[0])
		case strings.HasPrefix(name, "dcl_interface"):
			o.hasInterfaces = true
		case name == "abort", name == "debug_break", name == "printf", name == "errorf":
			o.debugOnly = true
		}
		if b, ok := in.Binding(program.Version); ok && b.Kind == sm4.UAV {
			if o.stage != part.Pixel && o.stage != part.Compute {
				o.needs |= uavsAtEveryStage
			}
			if b.Last >= 8 && !program.Version.Ranged() { // ranges are not slots
				o.needs |= manyUAVs
			}
		}
		o.needs |= neededBy(in, o.stage)
	}
	for _, pair := range flagFeatures {
		if o.flags&pair[0] != 0 {
			o.needs |= uint64(pair[1])
		}
	}
	return o
}

// neededBy returns the features that one instruction needs, and no global flag stands for.
func neededBy(in *sm4.Instruction, stage part.Stage) uint64 {
	const firstTiledOpcode, lastTiledOpcode = 219, 234
	if len(in.Operands) == 0 {
		return 0
	}
	switch kind, value := in.Operands[0].Kind, declaredValue(in); {
	case in.Op.Opcode >= firstTiledOpcode && in.Op.Opcode <= lastTiledOpcode:
		return tiledResources | neededByLoad(in)
	case !in.Op.Declaration:
		return neededByLoad(in)
	case kind == sm4.OutputStencilRef:
		return stencilRef
	case kind == sm4.InnerCoverage:
		return innerCoverage
	case kind == sm4.UAV && in.Control("ordered") != 0:
		return orderedViews
	case kind == sm4.Output && stage != part.Geometry && (value == targetIndex || value == viewportIndex):
		return earlyArrayIndex
	}
	return 0
}

// neededByLoad knows that a typed UAV has a wider format than all hardware can load, if more than its x is read.
func neededByLoad(in *sm4.Instruction) uint64 {
	const selection, swizzled = 0xF, 0x6
	token := in.Operands[len(in.Operands)-1].Words[0]
	if !strings.HasPrefix(in.Op.Name, "ld_uav_typed") || token&selection != swizzled {
		return 0
	}
	for i := range 4 {
		if in.Operands[0].Mask()>>i&1 != 0 && token>>(4+2*i)&3 != 0 {
			return typedUAVLoads
		}
	}
	return 0
}

// salvage returns the program, or if it has faults, what is left without their lines. Nothing moves in its text.
func salvage(p listing.Program) listing.Program {
	const attempts = 3 // taking out a line of a longer statement leaves another fault
	for range attempts {
		if p.Code() != nil {
			break
		}
		text, done := []byte(p.Text()), 0
		for _, fault := range p.Faults() {
			if fault.Start < done {
				continue
			}
			for done = loc.LineStart(p.Text(), fault.Start); done < len(text) && text[done] != '\n'; done++ {
				text[done] = ' '
			}
		}
		p = shex.Language.Assemble(string(text), nil)
	}
	return p
}
