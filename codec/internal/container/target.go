package container

import (
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rootsig"
)

// A Target is the stage and shader model that a program was compiled for.
type Target struct {
	Stage        part.Stage
	Major, Minor uint8
}

var (
	programParts = []string{"DXIL", "ILDB", "SHEX", "SHDR"}

	// shaderParts are those that mean nothing without a program.
	shaderParts = slices.Concat(programParts, slices.Concat(signatureParts[:]...), []string{"PSV0", "RDEF", "RDAT"})
)

// IsRootSignature reports whether a file that was read is a root signature, and
// not what is left of a shader that embeds one.
func (c *Container) IsRootSignature() bool {
	return c.Find("RTS0") != nil && c.Header.PartCount.Value <= uint32(len(c.Parts)) && !c.HasShaderParts()
}

// HasShaderParts reports whether the file is a shader, or what is left of one.
func (c *Container) HasShaderParts() bool {
	return slices.ContainsFunc(shaderParts, func(name string) bool { return c.Find(name) != nil })
}

// Target returns what the program's header says, whether DXC's or fxc's.
func (c *Container) Target() (Target, bool) {
	for _, name := range programParts {
		// Both kinds of program start with the same version word.
		if p := c.Find(name); p != nil && len(p.Data) >= 4 {
			stage := part.Stage(min(wordAt(p.Data, 0)>>16, uint32(part.InvalidStage)))
			return Target{Stage: stage, Major: p.Data[0] >> 4, Minor: p.Data[0] & 15}, true
		}
	}
	return Target{}, false
}

var profilePrefixes = map[part.Stage]string{
	part.Pixel: "ps", part.Vertex: "vs", part.Geometry: "gs", part.Hull: "hs", part.Domain: "ds",
	part.Compute: "cs", part.Library: "lib", part.Mesh: "ms", part.Amplification: "as",
}

// Profile returns the compilers' name for the target, such as "ps_6_0", or "".
func (c *Container) Profile() string {
	if t, ok := c.Target(); ok && profilePrefixes[t.Stage] != "" {
		return fmt.Sprintf("%s_%d_%d", profilePrefixes[t.Stage], t.Major, t.Minor)
	}
	if r, ok := BodyOf[*rootsig.RootSignature](c, "RTS0"); ok && c.IsRootSignature() && rootsig.Version10 <= r.Version && r.Version <= rootsig.Version12 {
		return fmt.Sprintf("rootsig_1_%d", r.Version-rootsig.Version10)
	}
	return ""
}
