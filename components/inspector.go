package components

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

func inspector(s *state) g.Node {
	frame := g.Group{h.Aria("label", "Selected field"), h.TabIndex("0")}
	if s.selection == nil {
		return append(frame, h.P(h.Class("hint"),
			g.Text("Click a byte, or put the caret on a line, to see what that field is and where it lies."),
		))
	}
	field := s.selection.field
	_, isFlags := field.Choices()
	return append(frame,
		h.P(h.Class("path"), hueAttr(s.build.hue(field)), breadcrumbs(field), staleMark(s)),
		tokenView(s),
		h.Div(h.Class("summary"), facts(s.selection), g.If(!isFlags, chooser(field, s.broken))),
		h.P(h.Class("doc"), g.Text(field.Doc())),
		g.If(isFlags, chooser(field, s.broken)),
	)
}

// breadcrumbs spell a field's path, with each step a way to that ancestor.
func breadcrumbs(field codec.Field) g.Node {
	crumbs := g.Group{h.B(g.Text(field.Name()))}
	child := field
	for parent, ok := field.Parent(); ok && parent.Path() != ""; parent, ok = parent.Parent() {
		// An item's name, Parts[0], already holds that of its list.
		if !strings.HasPrefix(child.Name(), parent.Name()+"[") {
			crumbs = append(crumbs, span("dot", "."), button(actionField, parent.Path(), g.Text(parent.Name())))
		}
		child = parent
	}
	slices.Reverse(crumbs)
	return crumbs
}

// chooser edits an enum or a flags word.
func chooser(field codec.Field, stale bool) g.Node {
	choices, flags := field.Choices()
	if choices == nil {
		return nil
	}
	disabled := g.If(stale, h.Disabled())
	if flags {
		return h.Div(h.Class("flags"), g.Map(choices, func(c codec.Choice) g.Node {
			return h.Label(h.Title(c.Doc),
				h.Input(h.Type("checkbox"), h.Data("action", actionFlag), h.Name(c.Name), g.If(c.Chosen, h.Checked()), disabled),
				g.Text(c.Name))
		}))
	}
	named := slices.ContainsFunc(choices, func(c codec.Choice) bool { return c.Chosen })
	return h.Select(h.Data("action", actionChoose), h.Aria("label", "Change "+field.Name()), disabled,
		g.If(!named, h.Option(h.Value(""), h.Selected(), g.Text(field.Value()))),
		g.Map(choices, func(c codec.Choice) g.Node { return h.Option(g.If(c.Chosen, h.Selected()), g.Text(c.Name)) }),
	)
}

func facts(sel *selection) g.Node {
	fact := func(name, value string) g.Node {
		return g.If(value != "", h.Div(h.Dt(g.Text(name)), g.Text(" "), h.Dd(g.Text(value)), g.Text(" ")))
	}
	var offset, cursor string
	extent := count(totalSize(sel.spans), "byte")
	if len(sel.spans) > 0 {
		offset = hexOffset(sel.spans[0].Start)
		if sel.cursor != sel.spans[0].Start {
			cursor = hexOffset(sel.cursor)
		}
	}
	if len(sel.spans) > 1 {
		extent += " in " + count(len(sel.spans), "piece")
	}
	return h.Dl(h.Class("facts"),
		fact("Offset", offset),
		fact("Cursor", cursor),
		fact("Size", extent),
		fact("Type", sel.field.Type()),
		fact("Value", sel.field.Value()),
	)
}
