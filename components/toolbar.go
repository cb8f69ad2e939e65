package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

func toolbar(s *state) g.Node {
	return g.Group{
		button(actionNew, "", h.ID("new"), h.Class("button"), h.Title("Start another document. Your text stays in Drafts, under More."),
			caption(iconNew, "New"),
		),
		examplesMenu(),
		h.Label(h.Class("button"), h.Title("Open a container, its YAML, or any files with containers inside. You can also drop or paste them."),
			fileInput("open", actionOpen, codec.MaxTextSize, h.Multiple()), caption(iconOpen, "Open"),
		),
		button(actionDownload, "", h.ID("download"), h.Class("button"), h.Title("Save the container as "+s.containerName()),
			g.If(s.broken, h.Aria("disabled", "true")),
			caption(iconDownload, "Download"),
		),
		exportMenu(),
		shareButton(),
		span("file-name", s.name),
		storageWarning(s),
		iconButton(actionHelp, iconHelp, "Help and keyboard shortcuts (F1)"),
		moreMenu(s),
	}
}

// caption is what a button of the toolbar shows. A phone has room for the icon alone.
func caption(path, words string) g.Node {
	return g.Group{icon(path), span("words", words)}
}

// moreMenu holds what is used less often.
func moreMenu(s *state) g.Node {
	return menu("more", caption(iconMore, "More"),
		draftsButton(),
		openFolderButton(),
		button(actionDownloadText, "", h.ID("download-text"), h.Title("Save the text as "+textName(s.name)), icon(iconText), g.Text("Save YAML")),
		h.Hr(),
		button(actionFindText, "", icon(iconSearch), g.Text("Find and replace")),
		presentButton(s),
		button(actionWrapping, "", h.ID("wrapping"), h.Title("Wrap long lines of the text, or scroll sideways to read them"), icon(iconWrap), g.Text("Wrap or scroll")),
		button(actionTheme, "", icon(iconTheme), g.Text("Light or dark")),
		button(actionHelp, "", icon(iconHelp), g.Text("Help")),
	)
}
