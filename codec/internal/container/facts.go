package container

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/bitcode"
	"example.com/dxplay/codec/internal/part/shex"
)

// BitcodeFacts returns what the bitcode says for a summary, by the fact's name.
func (c *Container) BitcodeFacts() map[string]string {
	const mostNames = 12
	dxil, ok := c.Program()
	if !ok {
		return nil
	}
	module := bitcode.Read(dxil.Bitcode)
	var names []string
	for _, entry := range module.EntryPoints {
		names = append(names, plainName(entry.Name))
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

// FxcFacts returns what fxc's parts say for a summary, by the fact's name.
func (c *Container) FxcFacts() map[string]string {
	_, reflection := c.reflection()
	facts := map[string]string{"Compiler": reflection.Creator}
	if p := cmp.Or(c.Find("SHEX"), c.Find("SHDR")); p != nil {
		facts["Thread group"] = shex.ThreadGroup(p.Data)
	}
	return facts
}
