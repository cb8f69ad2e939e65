package components

import (
	"fmt"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionSavePart   = "save-part" // Value is "data", "bitcode" or "container"
	actionRemovePart = "remove-part"
	actionSetPart    = "set-part" // the part called Name is to hold Data, from the file named Value
	actionRehash     = "rehash"
	actionStripDebug = "strip-parts"
)

var partActions = actions{
	actionSavePart: func(s *state, e Event) []Effect {
		i := s.selectedPart()
		if i < 0 || !s.needBytes("saved") {
			return nil
		}
		part := s.build.parts[i]
		data, extension := part.Data, ".bin"
		switch e.Value {
		case "bitcode":
			data, _ = part.Bitcode()
			extension = ".bc"
		case "container":
			data, extension = part.Container(), ".dxbc"
		}
		return []Effect{{Kind: effectSaveBytes, Value: withExtension(s.name, "."+partLabel(part.Name)+extension), Data: data}}
	},
	actionRemovePart: func(s *state, _ Event) []Effect {
		i := s.selectedPart()
		if i < 0 {
			return nil
		}
		s.selection = nil // its path would now lead to the next part
		return s.changeParts(codec.Change{Remove: []int{i}})
	},
	actionSetPart: func(s *state, e Event) []Effect {
		r := codec.Replacement{Name: e.Name, Data: e.Data}
		switch {
		case !s.needBytes("changed"):
		case r.IsHLSL():
			s.showHLSL(newHLSLImport(e.Value, string(e.Data), codec.HLSLOptions{}), "Attach the root signature in "+e.Value, "Attach", attachCompiled)
		default:
			return s.setPart(e.Value, r)
		}
		return nil
	},
	actionRehash: func(s *state, _ Event) []Effect { return s.changeParts(codec.Change{Digest: "auto"}) },
	actionStripDebug: func(s *state, _ Event) []Effect {
		if !s.needBytes("changed") {
			return nil
		}
		return s.changeParts(s.build.file.StripDebug())
	},
}

func attachCompiled(s *state, i *hlslImport) []Effect {
	return s.changeParts(codec.Change{Set: []codec.Replacement{{Name: "RTS0", Data: i.file.Bytes()}}})
}

// setPart fills a part from a file, unless the file cannot be that part.
func (s *state) setPart(file string, r codec.Replacement) []Effect {
	diagnostics, fits := s.build.file.CheckReplacement(r)
	if !fits {
		s.notice = fmt.Sprintf("%q was not used: %s Your text is unchanged.", file, sentence(placed(diagnostics[0])))
		return nil
	}
	// A notice would go with the edit that follows.
	if warnings := slices.DeleteFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Level != codec.Warning }); len(warnings) > 0 {
		s.dialog = &dialog{title: file + " has " + count(len(warnings), "warning"), body: func(*state) g.Node {
			return h.Ul(g.Map(warnings[:min(len(warnings), maxProblems)], func(d codec.Diagnostic) g.Node { return h.Li(g.Text(sentence(placed(d)))) }))
		}}
	}
	return s.changeParts(codec.Change{Set: []codec.Replacement{r}})
}

// selectedPart returns the index of the part that holds the selection, or -1.
func (s *state) selectedPart() int {
	if s.selection == nil {
		return -1
	}
	return s.build.partAround(s.selection.field)
}

func (s *state) changeParts(change codec.Change) []Effect {
	if !s.needBytes("changed") {
		return nil
	}
	edits, err := s.doc.Change(change)
	if err != nil {
		s.notice = "Nothing was changed: " + sentence(err.Error())
		return nil
	}
	caveats := s.doc.File.Caveats(change)
	effects := s.editParts(edits)
	for _, caveat := range caveats {
		s.notice = strings.TrimSpace(s.notice + " " + strings.ToUpper(caveat.Message[:1]) + caveat.Message[1:] + ".")
	}
	return effects
}

// editParts makes the edits of a change to parts, and says if they cost the text its Patches.
func (s *state) editParts(edits []codec.Edit) []Effect {
	before := strings.Count(s.text, "Patches:")
	effects := s.editText(edits)
	if strings.Count(s.text, "Patches:") < before {
		s.notice = "Patches would have missed their places, so they are gone: what they changed inside a part is now written there. Undo brings them back."
	}
	return effects
}

// partMenu offers what can be done to the selected part, and to the container's parts as a whole.
func partMenu(s *state) g.Node {
	items := g.Group{h.P(h.Class("hint"), g.Text("Select a part to save or change it"))}
	if i := s.selectedPart(); i >= 0 {
		part := s.build.parts[i]
		label := partLabel(part.Name)
		_, hasBitcode := part.Bitcode()
		items = g.Group{
			respellButton(s, i),
			button(actionSavePart, "data", g.Text("Save "+label+"'s data")),
			g.If(hasBitcode, button(actionSavePart, "bitcode", g.Text("Save its bitcode"))),
			button(actionSavePart, "container", g.Text("Save it as a container")),
			partFileItem("replace-part", strings.TrimRight(part.Name, "\x00"), "Replace it from a file…"),
			button(actionRemovePart, "", g.Text("Remove it")),
		}
	}
	return menu("part-actions", g.Text("Parts"), items, h.Hr(),
		partFileItem("attach-root-signature", "RTS0", "Attach a root signature…"),
		g.If(slices.ContainsFunc(s.build.parts, func(p codec.Part) bool { return p.Debug }), button(actionStripDebug, "", g.Text("Strip debug data"))),
		button(actionRehash, "", g.Text("Recompute the digest")),
	)
}

func partFileItem(id, part, label string) g.Node {
	return h.Label(g.Text(label), fileInput(id, actionSetPart, codec.MaxContainerSize, h.Name(part)))
}
