package shader

import (
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/wire"
)

// A Target is the stage and shader model that a program was compiled for.
type Target struct {
	Stage        part.Stage
	Major, Minor uint8
}

var (
	programParts = catalog.With(catalog.Program)

	// bytecodeParts are fxc's programs.
	bytecodeParts = slices.DeleteFunc(catalog.With(catalog.Program), func(name string) bool { return catalog.Of(name).Is(catalog.Bitcode) })

	// shaderParts are those that mean nothing without a program.
	shaderParts = catalog.With(catalog.Program | catalog.Signature | catalog.Reflection)
)

// IsRootSignature reports whether a file that was read is a root signature, and
// not what is left of a shader that embeds one.
func (s Shader) IsRootSignature() bool {
	return s.Find("RTS0") != nil && s.Header.PartCount.Value <= uint32(len(s.Parts)) && !s.HasShaderParts()
}

// HasShaderParts reports whether the file is a shader, or what is left of one.
func (s Shader) HasShaderParts() bool { return s.first(shaderParts) != nil }

// Target returns what the program's header says, whether DXC's or fxc's.
func (s Shader) Target() (Target, bool) {
	names := programParts
	if p := s.Find("STAT"); p != nil && (s.Find("SRCI") != nil || p == &s.Parts[0]) && program.HasHeader(p.Data) {
		names = append(slices.Clip(names), "STAT") // the only module in the PDB that DXC writes for -Zs, and in the reflection of -Fre
	}
	for _, name := range names {
		// Both kinds of program start with the same version word.
		if p := s.Find(name); p != nil && len(p.Data) >= 4 {
			stage := part.Stage(min(wire.Load(p.Data[2:4]), uint64(part.InvalidStage)))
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
func (s Shader) Profile() string {
	if t, ok := s.Target(); ok && profilePrefixes[t.Stage] != "" {
		return fmt.Sprintf("%s_%d_%d", profilePrefixes[t.Stage], t.Major, t.Minor)
	}
	if r, ok := container.BodyOf[*rootsig.RootSignature](s.Container, "RTS0"); ok && s.IsRootSignature() && rootsig.Version10 <= r.Version && r.Version <= rootsig.Version12 {
		return fmt.Sprintf("rootsig_1_%d", r.Version-rootsig.Version10)
	}
	return ""
}
