package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

// The most characters in a message on Discord, and in a comment on GitHub.
const (
	chatLength    = 2000
	commentLength = 65536
)

func shareButton() g.Node {
	return button(actionShare, "", h.ID("share"), h.Class("button"), h.Title("Copy a link to this text, with what is selected"),
		caption(iconShare, "Share"),
	)
}

func shareSheet(s *state) g.Node {
	sh := &s.share
	return g.Group{
		h.P(h.ID("share-status"), h.Role("status"), g.Text(sh.status())),
		g.If(len(sh.link.Files) > 0, h.P(h.ID("share-files"), h.Class("hint"),
			g.Text("It also holds the "+count(len(sh.link.Files), "other file")+" that this text is checked with."))),
		longLinkSection(sh),
		h.Section(h.Class("way"), g.If(sh.long+sh.short != "", g.Group{
			h.Div(h.Class("row"),
				h.Div(h.H3(g.Text("Bug report")), span("hint", "The link, the selected field and the problems.")),
				button(actionCopyShare, formMarkdown, h.ID("share-copy-markdown"), h.Class("button"), g.Text("Copy Markdown")),
			),
			g.Iff(sh.copying == formMarkdown && sh.clipboard == clipboardRefused, func() g.Node {
				return h.Textarea(h.ID(formMarkdown), h.ReadOnly(), h.Rows("4"), h.Aria("label", "Markdown"), g.Text(s.bugReport()))
			}),
		})),
		iframeSection(sh),
		// This comes last, so that nothing moves when the server's answer adds it.
		g.If(sh.hasAPI, shortLinkSection(sh)),
	}
}

func (sh *sharing) status() string {
	what := map[string]string{formLong: "link", formShort: "short link", formMarkdown: "Markdown", formIframe: "iframe code"}[sh.copying]
	switch {
	case sh.clipboard == clipboardWritten:
		return "The " + what + " is on your clipboard."
	case sh.clipboard == clipboardRefused:
		return "The browser did not allow copying. The " + what + " is selected below: copy it from there."
	case what != "":
		return "Copying the " + what + "…"
	}
	return ""
}

func longLinkSection(sh *sharing) g.Node {
	if sh.long == "" {
		return h.P(h.Class("notice"), g.Text("This text is too large for a link: Firefox opens none over "+
			count(codec.MaxLinkLength, "character")+". Use Download, and send the file."))
	}
	return h.Section(h.Class("way"),
		h.H3(g.Text("Link")),
		linkRow(formLong, "Link", sh.long),
		h.P(h.ID("share-length"), h.Class("hint"), g.Text(count(len(sh.long), "character")+". "+lengthAdvice(len(sh.long))+
			" It holds the whole text, so no server stores anything.")),
	)
}

func lengthAdvice(length int) string {
	switch {
	case length <= chatLength:
		return "That fits a chat message, where links break at about " + thousands(chatLength) + "."
	case length <= commentLength:
		return "That fits a GitHub comment, but chat and mail programs may cut links over " + thousands(chatLength) + "."
	}
	return "That is too long for chat, and for a GitHub comment, which holds " + thousands(commentLength) + "."
}

func iframeSection(sh *sharing) g.Node {
	code := sh.iframe()
	return h.Section(h.Class("way"), g.If(code != "", g.Group{
		h.Div(h.H3(g.Text("Embed")), span("hint", "A bare view for slides or a web page. It leaves its readers' drafts alone.")),
		linkRow(formIframe, "Iframe code", code),
	}))
}

func shortLinkSection(sh *sharing) g.Node {
	label := "Make a short link"
	if sh.storing {
		label = "Storing…"
	}
	return h.Section(h.Class("way"),
		h.Div(h.Class("row"),
			h.Div(h.H3(g.Text("Short link")),
				span("hint", "It is public and permanent: all that it holds is stored on this server, anyone with the link can read it, and you cannot delete it.")),
			g.If(sh.short == "", button(actionShorten, "", h.ID("share-shorten"), h.Class("button"),
				g.If(sh.storing, h.Aria("disabled", "true")), g.Text(label))),
		),
		h.Div(h.Role("alert"), g.If(sh.trouble != "", h.P(h.Class("notice"), g.Text(sh.trouble)))),
		g.If(sh.short != "", linkRow(formShort, "Short link", sh.short)),
	)
}

func linkRow(form, label, link string) g.Node {
	return h.Div(h.Class("row"),
		h.Input(h.ID(form), h.Type("text"), h.ReadOnly(), h.Value(link), h.Aria("label", label)),
		button(actionCopyShare, form, h.Class("button"), h.Aria("label", "Copy: "+label), g.Text("Copy")),
	)
}
