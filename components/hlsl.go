package components

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionHLSLSetting = "hlsl-setting" // Name is "text", "macro" or "target"
	actionHLSLOpen    = "hlsl-open"
)

// hlslImport is a root signature in HLSL that is about to be opened.
type hlslImport struct {
	name, text  string
	options     codec.HLSLOptions
	file        *codec.File
	diagnostics []codec.Diagnostic
}

var hlslActions = actions{
	actionHLSLSetting: func(s *state, e Event) []Effect {
		switch e.Name {
		case "text":
			s.hlsl.text = e.Value
		case "macro":
			s.hlsl.options.Macro = e.Value
		case "target":
			s.hlsl.options.Target = e.Value
		}
		s.hlsl.compile()
		return nil
	},
	actionHLSLOpen: func(s *state, _ Event) []Effect {
		if s.hlsl.file == nil {
			return nil
		}
		return s.openContainer(withExtension(s.hlsl.name, ".dxbc"), s.hlsl.file.Bytes())
	},
}

func (i *hlslImport) compile() { i.file, i.diagnostics = codec.CompileHLSL(i.text, i.options) }

// openHLSL opens a root signature at once if it compiles cleanly, and otherwise shows it with its faults.
func (s *state) openHLSL(name, text string) []Effect {
	s.hlsl = hlslImport{name: name, text: text, options: codec.HLSLOptions{Target: "rootsig_1_1"}}
	// What breaks a rule is found again in the YAML, but what is wrong with the HLSL is not.
	if s.hlsl.compile(); !slices.ContainsFunc(s.hlsl.diagnostics, func(d codec.Diagnostic) bool { return d.Rule == "" }) {
		return s.openContainer(withExtension(name, ".dxbc"), s.hlsl.file.Bytes())
	}
	s.dialog = &dialog{title: "A root signature in HLSL", body: hlslSheet}
	return nil
}

func hlslSheet(s *state) g.Node {
	i, setting := &s.hlsl, h.Data("action", actionHLSLSetting)
	return g.Group{
		h.Textarea(setting, h.Name("text"), h.Aria("label", "HLSL"), h.Rows("10"), g.Attr("spellcheck", "false"), g.Text("\n"+i.text)),
		h.Ul(h.Aria("live", "polite"), g.Map(i.diagnostics[:min(len(i.diagnostics), maxProblems)], func(d codec.Diagnostic) g.Node {
			return h.Li(h.Data("level", d.Level.String()), span("level", d.Level.String()), g.Text(" "+problemPlace(d)+": "+d.Message))
		})),
		h.Div(h.Class("controls"),
			h.Label(g.Text("Macro "), h.Input(setting, h.Name("macro"), h.Value(i.options.Macro))),
			h.Label(g.Text("Version "), h.Select(setting, h.Name("target"), g.Map([]int{0, 1, 2}, func(minor int) g.Node {
				target := "rootsig_1_" + strconv.Itoa(minor)
				return h.Option(h.Value(target), g.If(target == i.options.Target, h.Selected()), g.Text("1."+strconv.Itoa(minor)))
			}))),
			button(actionHLSLOpen, "", h.Class("button"), g.If(i.file == nil, h.Aria("disabled", "true")), g.Text("Open")),
		),
	}
}
