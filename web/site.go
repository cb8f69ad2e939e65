// Package web serves the playground and its snippet API over HTTP.
package web

import (
	"errors"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// Go's WebAssembly needs wasm-unsafe-eval, and CodeMirror needs inline styles
// and data: images. Framing stays allowed, so that slides can embed the page.
const contentSecurityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'none'"

const (
	page         = "index.html"
	cacheForEver = "public, max-age=31536000, immutable"
)

// encodings are those that the build compresses assets in, the smaller first.
var encodings = []struct{ name, suffix string }{{"br", ".br"}, {"gzip", ".gz"}}

var errNoPage = errors.New("this dxplay was built without its page, as go install builds it; " +
	"to get the page, unpack a release archive, or run ./build.sh install in a clone of the repository")

// CheckSite returns an error that says how to get the page, if site lacks it.
func CheckSite(site fs.FS) error {
	if _, err := fs.Stat(site, page); err != nil {
		return errNoPage
	}
	return nil
}

// Site serves index.html at the root and at /s/ID, service-worker.js,
// notices.txt, and the files in assets/, whose names must change whenever their
// content does. Where compressed/ has NAME.br or NAME.gz, clients that accept it
// get that for assets/NAME.
func Site(site fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", serveFresh(site, page))
	mux.Handle("GET /assets/{name}", serveAsset(site))
	mux.Handle("GET /service-worker.js", serveFresh(site, "service-worker.js"))
	mux.Handle("GET /notices.txt", serveFresh(site, "notices.txt"))
	// The page's addresses are relative, so a snippet's page looks under /s/.
	mux.Handle("GET /s/{id}", serveFresh(site, page))
	mux.HandleFunc("GET /s/{id}/{rest...}", dropSlashes)
	mux.Handle("GET /s/assets/{name}", serveAsset(site))
	mux.Handle("GET /s/notices.txt", serveFresh(site, "notices.txt"))
	return withSecurityHeaders(mux)
}

// dropSlashes sends /s/ID/ to /s/ID, where the page finds its assets. The
// redirect is relative, since a proxy may serve the site under any path.
func dropSlashes(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.EscapedPath(), "/s/")
	target := strings.Repeat("../", strings.Count(name, "/")) + strings.ReplaceAll(name, "/", "")
	if r.URL.RawQuery != "" {
		target += "?" + r.URL.RawQuery
	}
	w.Header().Set("Location", target)
	w.WriteHeader(http.StatusFound)
}

// serveFresh serves a file whose name stays the same from release to release.
func serveFresh(site fs.FS, name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		if err := CheckSite(site); err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		http.ServeFileFS(w, r, site, name)
	}
}

func serveAsset(site fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := r.PathValue("name")
		file := "assets/" + name
		if info, err := fs.Stat(site, file); err != nil || info.IsDir() {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", cacheForEver)
		w.Header().Set("Vary", "Accept-Encoding")
		for _, encoding := range encodings {
			compressed := "compressed/" + name + encoding.suffix
			if _, err := fs.Stat(site, compressed); err == nil && accepts(r, encoding.name) {
				w.Header().Set("Content-Encoding", encoding.name)
				w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name)))
				file = compressed
				break
			}
		}
		http.ServeFileFS(w, r, site, file)
	}
}

// accepts reports whether r's Accept-Encoding lists encoding with a weight above 0.
func accepts(r *http.Request, encoding string) bool {
	for item := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		if name, params, _ := mime.ParseMediaType(item); name == encoding {
			weight, err := strconv.ParseFloat(params["q"], 64)
			return err != nil || weight > 0
		}
	}
	return false
}

// withSecurityHeaders covers every response, because a worker obeys the policy
// that came with its own script.
func withSecurityHeaders(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", contentSecurityPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "no-referrer")
		next.ServeHTTP(w, r)
	})
}
