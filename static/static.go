// Package static embeds the built site, which `npm run build` leaves in dist.
package static

import (
	"embed"
	"io/fs"
)

//go:embed all:dist
var dist embed.FS

// Site returns the page and its assets, as web.Site takes them. It has none of
// them if the site was not built, as after `go install`.
func Site() fs.FS {
	site, err := fs.Sub(dist, "dist")
	if err != nil {
		panic(err) // Sub fails only for a malformed path.
	}
	return site
}
