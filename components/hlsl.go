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
	actionHLSLAccept  = "hlsl-open"

	defaultTarget = "rootsig_1_1"
)

// hlslImport is a root signature in HLSL, as the sheet shows it.
type hlslImport struct {
	name, text  string
	options     codec.HLSLOptions
	file        *codec.File // nil while the text has an error
	diagnostics []codec.Diagnostic
	macros      []string // that could be read

	label  string                             // of the sheet's button
	accept func(*state, *hlslImport) []Effect // what that does
	keep   func(*state, *hlslImport) []Effect // if set, it takes each change as it is made
	sheet  *dialog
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
		if s.hlsl.compile(); s.hlsl.keep != nil {
			return s.hlsl.keep(s, &s.hlsl)
		}
		return nil
	},
	actionHLSLAccept: func(s *state, _ Event) []Effect {
		// The second press of a double click finds the sheet closed.
		if s.hlsl.file == nil || s.dialog == nil || s.dialog != s.hlsl.sheet {
			return nil
		}
		s.dialog = nil
		return s.hlsl.accept(s, &s.hlsl)
	},
}

func newHLSLImport(name, text string, options codec.HLSLOptions) hlslImport {
	if options.Target == "" {
		options.Target = defaultTarget
	}
	i := hlslImport{name: name, text: text, options: options}
	i.compile()
	return i
}

func (i *hlslImport) compile() {
	i.file, i.diagnostics = codec.CompileHLSL(i.text, i.options)
	i.macros = codec.HLSLMacros(i.text)
}

// showHLSL opens the sheet, where the text can be mended and its macro and version chosen.
// Once it compiles, the button with the label closes the sheet and calls accept.
func (s *state) showHLSL(i hlslImport, title, label string, accept func(*state, *hlslImport) []Effect) {
	s.dialog = &dialog{title: title, body: hlslSheet}
	i.label, i.accept, i.sheet = label, accept, s.dialog
	s.hlsl = i
}

// openHLSL opens a root signature at once if it compiles cleanly, and otherwise shows it with its faults.
func (s *state) openHLSL(name, text string) []Effect {
	i := newHLSLImport(name, text, codec.HLSLOptions{})
	// What breaks a rule is found again in the YAML, but what is wrong with the HLSL is not.
	if !slices.ContainsFunc(i.diagnostics, func(d codec.Diagnostic) bool { return d.Rule == "" }) {
		return openCompiled(s, &i)
	}
	s.showHLSL(i, "A root signature in HLSL", "Open", openCompiled)
	return nil
}

func openCompiled(s *state, i *hlslImport) []Effect {
	return s.openContainer(withExtension(i.name, ".dxbc"), i.file.Bytes())
}

func hlslSheet(s *state) g.Node {
	i, setting := &s.hlsl, h.Data("action", actionHLSLSetting)
	return g.Group{
		h.Textarea(setting, h.Name("text"), h.Aria("label", "HLSL"), h.Rows("10"), g.Attr("spellcheck", "false"), g.Text("\n"+i.text)),
		h.Ul(h.Aria("live", "polite"), g.Map(i.diagnostics[:min(len(i.diagnostics), maxProblems)], func(d codec.Diagnostic) g.Node {
			return h.Li(h.Data("level", d.Level.String()), span("level", d.Level.String()), g.Text(" "+placed(d)))
		})),
		h.Div(h.Class("controls"),
			h.Label(g.Text("Macro "), h.Select(setting, h.Name("macro"), i.macroChoices())),
			h.Label(g.Text("Version "), h.Select(setting, h.Name("target"), g.Map([]int{0, 1, 2}, func(minor int) g.Node {
				target := "rootsig_1_" + strconv.Itoa(minor)
				return h.Option(h.Value(target), g.If(target == i.options.Target, h.Selected()), g.Text("1."+strconv.Itoa(minor)))
			}))),
			button(actionHLSLAccept, "", h.Class("button"), g.If(i.file == nil, h.Aria("disabled", "true")), g.Text(i.label)),
		),
	}
}

// macroChoices keeps the chosen one on offer, even when an edit takes it out of the text.
func (i *hlslImport) macroChoices() g.Node {
	names, chosen := slices.Clone(i.macros[:min(len(i.macros), maxRows)]), i.options.Macro
	if chosen != "" && !slices.Contains(names, chosen) {
		names = append(names, chosen)
	}
	return g.Group{
		h.Option(h.Value(""), g.If(chosen == "", h.Selected()), g.Text("Automatic")),
		g.Map(names, func(name string) g.Node {
			return h.Option(h.Value(name), g.If(name == chosen, h.Selected()), g.Text(name))
		}),
	}
}

// placed starts a message with its line, if it has one.
func placed(d codec.Diagnostic) string {
	if d.Line == 0 {
		return d.Message
	}
	return problemPlace(d) + ": " + d.Message
}
