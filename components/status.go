package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

func statusLine(s *state) g.Node {
	return g.Group{
		staleMark(s),
		buildFacts(s.build),
		h.Span(h.Role("status"), tally(s.problems, codec.Error), tally(s.problems, codec.Warning)),
		selectedExtent(s.selection),
		span("privacy", "Files stay in this browser unless you share them"),
	}
}

func buildFacts(b *build) g.Node {
	if b == nil {
		return h.Span(g.Text("no bytes"))
	}
	return g.Group{
		h.Span(g.Text(count(b.size, "byte"))),
		g.If(b.profile != "", h.Span(g.Text(b.profile))),
		h.Span(h.Title("The digest is a checksum of the bytes. It says nothing about whether the shader is valid."),
			g.Text("digest "+b.digest)),
	}
}

// selectedExtent tells of a run of bytes, and of a copy. The inspector has a field's extent.
func selectedExtent(sel *selection) g.Node {
	var text string
	switch {
	case sel == nil:
	case sel.copied:
		text = "Copied " + count(totalSize(sel.lit()), "byte") + " as hex"
	case sel.hasRun():
		text = count(totalSize(sel.lit()), "byte") + " selected, " + hexOffset(sel.run.Start) + " to " + hexOffset(sel.run.End-1)
	}
	return h.Span(h.Class("extent"), h.Aria("live", "polite"), g.Text(text))
}

func tally(problems []codec.Diagnostic, level codec.Level) g.Node {
	n := 0
	for _, problem := range problems {
		if problem.Level == level {
			n++
		}
	}
	return g.If(n > 0, button(actionShowProblems, "", h.Class("level"), h.Data("level", level.String()), g.Text(count(n, level.String()))))
}
