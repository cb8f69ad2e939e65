package reduce

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/document"
)

// agreementRules are those that compare a derived part with the module.
var agreementRules = []string{"module-features", "module-signature", "module-psv"}

// describingParts returns the parts that follow from the module by name, or nil if it does not say enough.
func (m *module) describingParts() map[string][]byte {
	parts, err := derive.Parts(m.Module, nil)
	if err != nil {
		return nil
	}
	byName := map[string][]byte{}
	for _, p := range parts {
		if derive.Describes(p.Name) {
			byName[p.Name] = p.Data
		}
	}
	return byName
}

// following returns the shader with the parts that agree with its module made to agree with an edited one.
func (s shader) following(before, after map[string][]byte) shader {
	if after == nil {
		return s
	}
	for name, old := range before {
		switch at := s.find(name); {
		case at < 0 || bytes.Equal(old, after[name]):
		case !bytes.Equal(s.parts[at].Data, old) && !s.agreesWithModule(at):
		case after[name] == nil:
			s = s.without(at)
		default:
			s = s.with(at, after[name])
		}
	}
	return s
}

// agreesWithModule goes by a part's meaning, since compilers differ in how they store it.
func (s shader) agreesWithModule(at int) bool {
	pair := []container.RawPart{*s.parts[at], *s.parts[s.find("DXIL")]}
	data, err := container.Assemble(s.header, container.DigestZero, pair)
	if err != nil {
		return false
	}
	file, err := document.Read(data)
	return err == nil && !slices.ContainsFunc(file.Check(), func(d document.Diagnostic) bool { return slices.Contains(agreementRules, d.Rule) })
}
