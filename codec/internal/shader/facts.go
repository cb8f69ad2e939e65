package shader

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/compilerversion"
	"example.com/dxplay/codec/internal/part/features"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/shex"
)

// Facts returns what the parts say for a summary, by the fact's name. Where
// several say the same thing, named fields come first, then the bitcode.
func (s Shader) Facts() map[string]string {
	known := s.namedFacts()
	for _, facts := range []map[string]string{s.bitcodeFacts(), s.fxcFacts()} {
		for name, value := range facts {
			known[name] = cmp.Or(known[name], value)
		}
	}
	return known
}

func (s Shader) namedFacts() map[string]string {
	known := map[string]string{}
	if target, ok := s.Target(); ok {
		known["Stage"] = part.Stages.NameOf(uint64(target.Stage))
		known["Shader model"] = fmt.Sprintf("%d.%d", target.Major, target.Minor)
	}
	if info, ok := container.BodyOf[*psv.Info](s.Container, "PSV0"); ok {
		known["Entry point"] = info.EntryName
		if psv.HasThreadGroup(info.Stage) && info.Version >= 2 {
			known["Thread group"] = fmt.Sprintf("%d x %d x %d", info.Threads[0], info.Threads[1], info.Threads[2])
		}
	}
	for which, name := range SettingFacts {
		if setting, ok := s.Setting(shex.Setting(which)); ok {
			known[name] = setting.Text
		}
	}
	if version, ok := container.BodyOf[*compilerversion.Version](s.Container, "VERS"); ok {
		known["Compiler"] = "DXC " + cmp.Or(version.Custom, fmt.Sprintf("%d.%d", version.Major, version.Minor))
	}
	if needs, ok := container.BodyOf[*features.Features](s.Container, "SFI0"); ok {
		var names []string
		for _, name := range features.Names {
			if needs.Flags&name.Value != 0 {
				names = append(names, name.Name)
			}
		}
		known["Features needed"] = cmp.Or(strings.Join(names, ", "), "none")
	}
	return known
}

func (s Shader) bitcodeFacts() map[string]string {
	const mostNames = 12
	dxil, ok := s.Program()
	if !ok {
		return nil
	}
	module := s.Module(dxil)
	var names []string
	for _, entry := range module.EntryPoints {
		names = append(names, outline.PlainName(entry.Name))
	}
	if len(names) > mostNames {
		names = append(names[:mostNames], "and more")
	}
	facts := map[string]string{"Compiler": module.Compiler, "Entry point": strings.Join(names, ", ")}
	if v := module.Validator; v != nil {
		facts["Validator"] = fmt.Sprintf("%d.%d", v[0], v[1])
	}
	if len(names) == 1 {
		if t := module.EntryPoints[0].Threads; t != nil {
			facts["Thread group"] = fmt.Sprintf("%d x %d x %d", t[0], t[1], t[2])
		}
	}
	return facts
}

func (s Shader) fxcFacts() map[string]string {
	_, reflection := s.reflection()
	facts := map[string]string{"Compiler": reflection.Creator}
	if p, program := s.Bytecode(); p != nil && program.Threads != nil {
		facts["Thread group"] = fmt.Sprintf("%d x %d x %d", program.Threads[0], program.Threads[1], program.Threads[2])
	}
	return facts
}
