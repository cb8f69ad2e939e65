package components

import (
	"encoding/base64"
	"slices"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const actionExport = "export" // Value is the extension of the form

// An export is a form that the container can be saved in.
type export struct {
	title, extension string
	write            func(file *codec.File, name string) (string, []codec.Diagnostic)
}

// cppExtension marks the one form that is not meant to give bytes back.
const cppExtension = ".hpp"

const litExtension = ".test"

var exports = []export{
	{"C header", ".h", func(file *codec.File, name string) (string, []codec.Diagnostic) { return file.CHeader(name), nil }},
	{"Constant buffers as C++", cppExtension, func(file *codec.File, _ string) (string, []codec.Diagnostic) { return file.CPPStructs() }},
	{"LLVM lit test", litExtension, func(file *codec.File, _ string) (string, []codec.Diagnostic) { return file.LitTest() }},
	{"Root signature as HLSL", ".hlsl", func(file *codec.File, _ string) (string, []codec.Diagnostic) { return file.HLSL() }},
	{"Base64", ".base64", func(file *codec.File, _ string) (string, []codec.Diagnostic) {
		return base64.StdEncoding.EncodeToString(file.Bytes()) + "\n", nil
	}},
}

var exportActions = actions{
	actionExport: func(s *state, e Event) []Effect {
		i := slices.IndexFunc(exports, func(x export) bool { return x.extension == e.Value })
		if i < 0 || !s.needBytes("exported") {
			return nil
		}
		text, losses := exports[i].write(s.build.file, s.name)
		if text == "" {
			s.notice = "Nothing was exported: " + losses[0].Message + "."
			return nil
		}
		name := withExtension(s.name, e.Value)
		if len(losses) > 0 {
			s.dialog = &dialog{title: name + " does not say everything", body: func(*state) g.Node { return lossList(e.Value, losses) }}
		}
		return []Effect{{Kind: effectSaveBytes, Value: name, Data: []byte(text)}}
	},
}

func lossList(extension string, losses []codec.Diagnostic) g.Node {
	lack := "on its own it does not give the same bytes back"
	switch extension {
	case cppExtension:
		lack = "it is not complete"
	case litExtension:
		lack = "LLVM 22 cannot build or check all of it as it is"
	}
	return g.Group{
		h.P(g.Text("The file was saved, but " + lack + ":")),
		h.Ul(g.Map(losses[:min(len(losses), maxProblems)], func(d codec.Diagnostic) g.Node { return h.Li(g.Text(d.Message)) })),
	}
}

func exportMenu() g.Node {
	return menu("export", caption(iconExport, "Export"), g.Map(exports, func(x export) g.Node {
		return button(actionExport, x.extension, g.Text(x.title))
	}))
}
