package components

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"
)

// Each icon is one stroked path on a 16 by 16 grid.
const (
	iconNew      = "M8 3v10M3 8h10"
	iconDrafts   = "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M8 5v3.25l2 1.25"
	iconShare    = "M6.75 9.25l2.5-2.5M7.25 4.75l1-1a2.83 2.83 0 0 1 4 4l-1 1M8.75 11.25l-1 1a2.83 2.83 0 0 1-4-4l1-1"
	iconPresent  = "M2 3h12v8H2zM8 11v3M5.5 14h5"
	iconOpen     = "M2 12.5v-9h4l1.5 1.75H14v7.25z"
	iconDownload = "M8 2.5v7.5M5 7.25l3 3 3-3M3 13.25h10"
	iconExport   = "M6.5 3.5H3V13h9.5V9.5M9.5 2.5h4v4M13.5 2.5L7.5 8.5"
	iconMore     = "M3 4.5h10M3 8h10M3 11.5h10"
	iconText     = "M4 2h5l3 3v9H4zM6.5 8h3M6.5 11h3"
	iconTheme    = "M8 2.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11v11M9.25 3v10M10.5 3.5v9M11.75 4.5v7"
	iconWrap     = "M2.5 4h11M2.5 8h8.75a2 2 0 0 1 0 4H8M9.5 10.25L7.75 12l1.75 1.75M2.5 12H5"
	iconClose    = "M4 4l8 8M12 4l-8 8"
	iconLeft     = "M10 4L6 8l4 4"
	iconRight    = "M6 4l4 4-4 4"
	iconUp       = "M4 10l4-4 4 4"
	iconDown     = "M4 6l4 4 4-4"
	iconSearch   = "M7 2.75a4.25 4.25 0 1 0 0 8.5 4.25 4.25 0 0 0 0-8.5M10 10l3.5 3.5"
	iconHelp     = "M5.25 5.5a2.75 2.75 0 1 1 4.2 2.34C8.6 8.36 8 8.9 8 10M8 12.9v.2"
)

func icon(path string) g.Node {
	return h.SVG(h.Class("icon"), g.Attr("viewBox", "0 0 16 16"), h.Aria("hidden", "true"), g.El("path", g.Attr("d", path)))
}
