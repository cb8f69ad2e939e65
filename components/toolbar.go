package components

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const iconNew = "M8 3v10M3 8h10"

func toolbar(s *state) g.Node {
	return g.Group{
		examplesMenu(),
		h.Label(h.Class("button"), h.Title("Open a container, as a binary or as text, or its YAML. You can also drop or paste one."),
			h.Input(h.ID("open"), h.Type("file"), h.Class("unseen"),
				h.Data("action", actionOpen), h.Data("max-size", strconv.Itoa(codec.MaxTextSize))),
			icon(iconOpen), g.Text("Open"),
		),
		button(actionDownload, "", h.ID("download"), h.Class("button"), h.Title("Save the container as "+s.containerName()),
			g.If(s.broken, h.Aria("disabled", "true")),
			icon(iconDownload), g.Text("Download"),
		),
		exportMenu(s),
		shareButton(),
		moreMenu(s),
		span("file-name", s.name),
		storageWarning(s),
		searchButtons(),
		iconButton(actionTheme, iconTheme, "Switch between light and dark"),
	}
}

// moreMenu holds what is secondary. On a wide screen it is laid out flat.
func moreMenu(s *state) g.Node {
	return menu("more", g.Text("More"),
		button(actionNew, "", h.ID("new"), h.Class("button"), h.Title("Start with an empty editor. Your text stays in Drafts."),
			icon(iconNew), g.Text("New"),
		),
		draftsButton(s),
		button(actionDownloadText, "", h.ID("download-text"), h.Class("button"), h.Title("Save the text as "+textName(s.name)),
			icon(iconText), g.Text("Save YAML"),
		),
		presentButton(s),
	)
}
