package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

func toolbar(s *state) g.Node {
	return g.Group{
		examplesMenu(),
		h.Label(h.Class("button"), h.Title("Open a container, its YAML, or any files with containers inside. You can also drop or paste them."),
			fileInput("open", actionOpen, codec.MaxTextSize, h.Multiple()), icon(iconOpen), g.Text("Open"),
		),
		button(actionDownload, "", h.ID("download"), h.Class("button"), h.Title("Save the container as "+s.containerName()),
			g.If(s.broken, h.Aria("disabled", "true")),
			icon(iconDownload), g.Text("Download"),
		),
		exportMenu(),
		shareButton(),
		moreMenu(s),
		span("file-name", s.name),
		storageWarning(s),
		iconButton(actionFindText, iconSearch, "Find and replace in the text (Ctrl+F)"),
		iconButton(actionHelp, iconHelp, "Help and keyboard shortcuts (F1)"),
		iconButton(actionTheme, iconTheme, "Switch between light and dark"),
	}
}

// moreMenu holds what is secondary. On a wide screen it is laid out flat.
func moreMenu(s *state) g.Node {
	return menu("more", g.Text("More"),
		button(actionNew, "", h.ID("new"), h.Class("button"), h.Title("Start with an empty editor. Your text stays in Drafts."),
			icon(iconNew), g.Text("New"),
		),
		openFolderButton(),
		draftsButton(),
		button(actionDownloadText, "", h.ID("download-text"), h.Class("button"), h.Title("Save the text as "+textName(s.name)),
			icon(iconText), g.Text("Save YAML"),
		),
		presentButton(s),
	)
}
