package components

import (
	"strconv"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

func toolbar(s *state) g.Node {
	return g.Group{
		h.Label(h.Class("button"), h.Title("Open a container or its YAML. You can also drop one on the page."),
			h.Input(h.ID("open"), h.Type("file"), h.Class("unseen"),
				h.Data("action", actionOpen), h.Data("max-read", strconv.Itoa(maxFileRead))),
			icon(iconOpen), g.Text("Open"),
		),
		button(actionDownload, "", h.ID("download"), h.Class("button"), h.Title("Save the container as "+s.containerName()),
			g.If(s.broken, h.Aria("disabled", "true")),
			icon(iconDownload), g.Text("Download"),
		),
		button(actionDownloadText, "", h.ID("download-text"), h.Class("button"), h.Title("Save the text as "+textName(s.name)),
			icon(iconText), h.Span(span("roomy", "Save "), g.Text("YAML")),
		),
		draftsButton(s),
		span("file-name", s.name),
		searchButtons(),
		iconButton(actionTheme, iconTheme, "Switch between light and dark"),
	}
}
