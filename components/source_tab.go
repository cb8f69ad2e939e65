package components

import (
	"strconv"
	"strings"
	"unicode"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

const maxShownLine = 1000 // in bytes

func sourceTab(s *state) g.Node {
	if s.build == nil {
		return h.P(h.Class("hint"), g.Text("The sources appear once the text gives bytes."))
	}
	v := s.sources()
	notes := g.Map(v.notes, func(note string) g.Node {
		return h.P(h.Class("hint"), g.Text(strings.ToUpper(note[:1])+note[1:]+"."))
	})
	if len(v.files) == 0 {
		return g.Group{notes, argumentList(v.args)}
	}
	text := strings.TrimPrefix(v.files[v.file].Text, "\uFEFF")
	total := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	pages := (total + sourcePageLines - 1) / sourcePageLines
	v.page = min(max(v.page, 0), pages-1)
	return g.Group{
		h.Div(h.Class("controls"),
			h.Select(h.Data("action", actionSourceFile), h.Aria("label", "Source file"), fileOptions(v)),
			g.If(pages > 1, pageSteps(v.page, total)),
			button(actionSourceSave, "", h.Class("button"), g.Text("Save file")),
			h.Span(h.Class("hint"), h.Role("status"), g.Text(sourceStatus(s))),
		),
		h.Div(h.Class("notes"), notes),
		// With another ID it is another element, which starts at its top.
		h.Div(h.ID("source-"+strconv.Itoa(v.file)+"-"+strconv.Itoa(v.page)), h.Class("lines"), h.TabIndex("0"),
			g.If(v.page == 0, argumentList(v.args)), sourceLines(s, text)),
	}
}

func fileOptions(v *sourceView) (options g.Group) {
	for i, file := range v.files {
		folder, name := splitSourceName(file.Name)
		if folder != "" {
			name += " in " + folder // a long path would hide its end
		}
		options = append(options, h.Option(h.Value(strconv.Itoa(i)), g.If(i == v.file, h.Selected()), g.Text(shownLine(name))))
	}
	return options
}

func pageSteps(page, total int) g.Node {
	first, last := page*sourcePageLines+1, min((page+1)*sourcePageLines, total)
	step := func(to int, path, name string, possible bool) g.Node {
		return button(actionSourcePage, strconv.Itoa(to), h.Class("button"), h.Title(name), h.Aria("label", name), g.If(!possible, h.Disabled()), icon(path))
	}
	return g.Group{
		step(page-1, iconUp, "Earlier lines", page > 0), step(page+1, iconDown, "Later lines", last < total),
		h.Span(g.Text("Lines " + thousands(first) + "–" + thousands(last) + " of " + thousands(total))),
	}
}

func sourceStatus(s *state) string {
	if line, ok := s.selectedLine(); ok && line.File == s.source.file {
		status := "Line " + thousands(line.Line)
		if steps, at := s.instructionsOf(line.Line); at >= 0 && len(steps) > 1 {
			status += ": instruction " + thousands(at+1) + " of " + thousands(len(steps)) + ". Click it for the next."
		}
		return status
	}
	if len(s.source.lines) == 0 {
		return ""
	}
	return "Click a marked line to go to its instructions."
}

func argumentList(arguments []string) g.Node {
	shown := arguments[:min(len(arguments), 5*maxRows)]
	return g.If(len(shown) > 0, h.P(h.Class("arguments"), span("hint", "Compiled with "),
		g.Map(shown, func(argument string) g.Node { return g.Group{h.Code(g.Text(shownLine(argument))), g.Text(" ")} }),
		g.If(len(shown) < len(arguments), span("hint", "and "+thousands(len(arguments)-len(shown))+" more")),
	))
}

func sourceLines(s *state, text string) (rows g.Group) {
	v := &s.source
	skipped := v.page * sourcePageLines
	var hasCode [sourcePageLines]bool
	for _, l := range v.lines {
		if i := l.Line - 1 - skipped; l.File == v.file && i >= 0 && i < sourcePageLines {
			hasCode[i] = true
		}
	}
	selected, _ := s.selectedLine()
	number := 0
	for line := range strings.Lines(text) {
		if number++; number <= skipped {
			continue
		}
		label := strconv.Itoa(number)
		row := g.Group{h.Data("line", label), g.Text(shownLine(strings.TrimRight(line, "\r\n")))}
		if hasCode[len(rows)] {
			isSelected := selected.File == v.file && selected.Line == number
			rows = append(rows, button(actionSourceLine, label, g.If(isSelected, h.Aria("current", "true")), row))
		} else {
			rows = append(rows, h.Div(row))
		}
		if len(rows) == sourcePageLines {
			break
		}
	}
	return rows
}

// shownLine cuts a long line, and keeps what it holds from hiding or turning its text.
func shownLine(line string) string {
	if len(line) > maxShownLine {
		line = line[:maxShownLine] + "… (" + count(len(line)-maxShownLine, "more byte") + ")"
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\t' || '\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069' {
			return unicode.ReplacementChar
		}
		return r
	}, line)
}
