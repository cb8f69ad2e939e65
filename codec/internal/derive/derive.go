// Package derive works out the parts that describe a DXIL module to the
// runtime, byte for byte as DXC writes them for the module's validator version.
package derive

import (
	"crypto/md5"
	"errors"
	"math"
	"slices"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/features"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/wire"
)

// A Part is a name and its data.
type Part struct {
	Name string
	Data []byte
}

// ErrNoShader is the error for a module that does not say what it is for.
var ErrNoShader = errors.New("the module needs a stage in !dx.shaderModel and an entry point in !dx.entryPoints")

// Parts returns those of SFI0, ISG1, OSG1, PSG1, PSV0 and HASH that DXC writes
// for a module, in its order. A library has no signatures and no PSV0. The
// error is ErrNoShader or a *Fault.
func Parts(m *ir.Module, bitcode []byte) ([]Part, error) {
	profile := dxil.Target(m)
	if !profile.StageStated || len(m.NamedMetadata("dx.entryPoints")) == 0 {
		return nil, ErrNoShader
	}
	s := readShader(m, part.Stage(profile.Stage))
	parts := []Part{{"SFI0", encode(&features.Features{Flags: featuresOf(s.flags)})}}
	if s.stage != part.Library {
		info := s.pipelineState()
		for side, name := range []string{"ISG1", "OSG1", "PSG1"} {
			if side != psv.PatchOrPrim || len(s.signatures[side]) > 0 {
				parts = append(parts, Part{name, s.signature(name, side, info.TessellatorDomain)})
			}
		}
		parts = append(parts, Part{"PSV0", s.encodePipelineState(info)})
	}
	if s.fault != nil {
		return nil, s.fault
	}
	if s.since(5) {
		digest := md5.Sum(bitcode)
		parts = append(parts, Part{"HASH", encode(&shaderhash.Hash{Digest: digest[:]})})
	}
	return parts, nil
}

// Describes reports whether a part is one of those that say what a module needs of the pipeline.
func Describes(name string) bool {
	return slices.Contains([]string{"SFI0", "ISG1", "OSG1", "PSG1", "PSV0"}, name)
}

func encode(body part.Body) []byte { return wire.Encode(body.Layout) }

// A shader is what several parts need of a module's metadata.
type shader struct {
	reader

	stage      part.Stage
	validator  uint32 // the minor version of 1.x
	entry      node
	properties node
	flags      uint64
	signatures [3][]element
}

func readShader(m *ir.Module, stage part.Stage) *shader {
	s := &shader{reader: reader{module: m}, stage: stage}
	if version := s.named("dx.valver"); version.present() {
		major, minor := version.number(0, "major version", math.MaxUint32), version.number(1, "minor version", math.MaxUint32)
		if s.validator = minor; major != 1 { // 0.0 asks for no validation, and gets the newest forms
			s.validator = math.MaxUint32
		}
	}
	s.entry = s.named("dx.entryPoints")
	s.properties = s.entry.child(4, "properties")
	if at, ok := s.properties.tagged(tagFlags); ok {
		s.flags = s.properties.wide(at, "shader flags", math.MaxUint64)
	}
	if stage != part.Library {
		s.readSignatures()
	}
	return s
}

// Since reports whether a module is for validator 1.minor or a later one.
func Since(m *ir.Module, minor uint32) bool { return readShader(m, part.Library).since(minor) }

// since reports whether the module is for validator 1.minor or a later one.
func (s *shader) since(minor uint32) bool { return s.validator >= minor }
