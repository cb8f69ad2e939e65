package components

import (
	"fmt"
	"sort"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionDocument = "document" // Value is the number of the YAML document to build, from 1
	actionMacro    = "macro"    // the macro called Name is now Value, or unset if that is empty
)

var litActions = actions{
	actionDocument: func(s *state, e Event) []Effect {
		number, err := strconv.Atoi(e.Value)
		if err != nil || s.doc == nil || number < 1 || number > len(s.doc.Documents) {
			return nil
		}
		s.options.Document = number
		start := s.documentStart()
		return append(s.encode(s.text, start), s.keepSettings(),
			Effect{Kind: effectRevealText, Ranges: ranges(codec.Span{Start: start, End: start})})
	},
	actionMacro: func(s *state, e Event) []Effect {
		if s.doc == nil {
			return nil
		}
		if s.options.Macros == nil {
			s.options.Macros = map[string]string{}
		}
		s.options.Macros[e.Name] = e.Value
		if e.Value == "" {
			delete(s.options.Macros, e.Name)
		}
		// Selecting its first use shows the bytes that the value changes.
		start := s.documentStart()
		use := start + max(strings.Index(s.text[start:], "[["+e.Name), 0)
		return append(s.encode(s.text, use), s.keepSettings())
	},
}

// documentStart returns the offset of the chosen document's first line.
func (s *state) documentStart() int {
	offset := 0
	if i := max(s.options.Document, 1) - 1; i < len(s.doc.Documents) {
		for range s.doc.Documents[i] - 1 {
			offset += strings.IndexByte(s.text[offset:], '\n') + 1
		}
	}
	return offset
}

// definitions spells macros as the command line's -D takes them.
func definitions(macros map[string]string) []string {
	var all []string
	for name, value := range macros {
		all = append(all, name+"="+value)
	}
	sort.SliceStable(all, func(i, j int) bool { return all[i] < all[j] }) // slices.Sort would add to the download
	return all
}

func parseOptions(document int, definitions string) codec.Options {
	options := codec.Options{Document: document, Macros: map[string]string{}}
	for definition := range strings.SplitSeq(definitions, "\n") {
		if name, value, ok := strings.Cut(definition, "="); ok {
			options.Macros[name] = value
		}
	}
	return options
}

// maxDocumentChoices keeps typing quick in a text that is little but "---".
const maxDocumentChoices = 500

// litBar offers what a lit test's RUN lines would pass to yaml2obj.
func litBar(s *state) g.Node {
	if s.doc == nil || len(s.doc.Documents) < 2 && len(s.doc.Macros) == 0 {
		return nil
	}
	return g.Group{
		h.Role("group"), h.Aria("label", "Document and macros"),
		g.If(len(s.doc.Documents) > 1, documentChoice(s.doc.Documents, max(s.options.Document, 1))),
		g.Map(s.doc.Macros, func(m codec.Macro) g.Node { return macroField(m, s.options.Macros[m.Name]) }),
	}
}

func documentChoice(lines []int, chosen int) g.Node {
	var options g.Group
	for i, line := range lines[:min(len(lines), maxDocumentChoices)] {
		options = append(options, h.Option(h.Value(strconv.Itoa(i+1)), g.If(i+1 == chosen, h.Selected()),
			g.Text(fmt.Sprintf("%d of %d, line %d", i+1, len(lines), line))))
	}
	return h.Label(h.Title("The YAML document to build"),
		g.Text("Document "), h.Select(h.ID("document"), h.Data("action", actionDocument), options))
}

func macroField(m codec.Macro, value string) g.Node {
	placeholder := "no value"
	if m.HasDefault {
		placeholder = m.Default
	}
	return h.Label(h.Title("The value of [["+m.Name+"]] in the text"), h.Code(g.Text(m.Name)),
		h.Input(h.Type("text"), h.Name(m.Name), h.Value(value), h.Placeholder(placeholder), h.Data("action", actionMacro),
			h.AutoComplete("off"), g.Attr("spellcheck", "false"), g.If(!m.HasDefault, h.Required())),
	)
}
