package printout

import (
	"slices"
	"strings"
	"unicode"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

// Decode returns YAML for the container that [Assemble] makes, with the listing
// as its program, sound or not. Tables that have become parts are taken out of it.
func Decode(text string) string {
	a := readProgram(text, guessCompiler(text))
	a.Omissions(&a.problems)
	parts := a.Parts()
	at := slices.IndexFunc(parts, func(p container.RawPart) bool { return p.Name == a.ProgramName() })

	var out strings.Builder
	out.WriteString("--- !dxcontainer\n")
	for _, p := range a.problems.Items {
		if p.Level != problem.Error { // which the editor finds for itself
			out.WriteString("# " + strings.ToUpper(p.Message[:1]) + p.Message[1:] + ".\n")
		}
	}
	if _, bare := a.source().(bareBitcode); bare {
		return out.String() + "Parts:\n" + derivedItems(parts[:at]) + bitcodeItem(parts[at], at > 0) + "...\n"
	}
	list, derived := items, a.compiler == dxcCompiler && at > 0
	if derived {
		list = derivedItems
	}
	out.WriteString("Parts:\n" + list(parts[:at]) + "  - Name: " + a.ProgramName())
	indent := "    "
	for _, key := range a.keys {
		if derived && key == "Assembly" {
			out.WriteString("\n" + indent + "Derive: true")
		}
		out.WriteString("\n" + indent + key + ":")
		indent += "  "
	}
	out.WriteString(" |\n")
	if text = a.unabsorbed(); a.compiler == dxcCompiler {
		text = withoutMacros(text)
	}
	a.writeBlock(&out, indent, text)
	out.WriteString(items(parts[at+1:]) + "...\n")
	return out.String()
}

// items returns parts as the decoder lists them.
func items(parts []container.RawPart) string {
	data, err := seal(parts)
	if err != nil {
		return "  # The other parts are left out: " + err.Error() + ".\n"
	}
	return itemsIn(document.DecodeOnly(data))
}

func itemsIn(yaml string) string {
	_, list, _ := strings.Cut(yaml, "\nParts:\n")
	return strings.TrimSuffix(list, "...\n")
}

func (a *assembly) unabsorbed() string {
	var kept strings.Builder
	text, at := a.source().Text(), 0
	for _, span := range a.Absorbed() {
		kept.WriteString(text[at:span.Start])
		at = span.End
	}
	return kept.String() + text[at:]
}

// withoutMacros escapes a bracket of whatever YAML would replace, as in the source files that a debug module holds.
func withoutMacros(text string) string {
	var kept strings.Builder
	at := 0
	for macro := range yamlio.Macros(text) {
		if macro.HasDefault {
			kept.WriteString(text[at:macro.Start] + `\5B`)
			at = macro.Start + 1
		}
	}
	return kept.String() + text[at:]
}

// writeBlock indents a listing, whose first line must then be the least indented. Of empty comments in a row it keeps one.
func (c *compiler) writeBlock(out *strings.Builder, indent, text string) {
	previous := ""
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		line = strings.Map(inYAML, strings.TrimRight(line, " \t\r"))
		if line == c.marker && previous == line {
			continue
		}
		if previous = line; line != "" {
			out.WriteString(indent + line)
		}
		out.WriteByte('\n')
	}
}

func inYAML(r rune) rune {
	switch {
	case r == '\r':
		return ' '
	case r != '\t' && unicode.IsControl(r):
		return unicode.ReplacementChar
	}
	return r
}
