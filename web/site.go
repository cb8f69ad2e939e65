// Package web serves the playground over HTTP.
package web

import (
	"errors"
	"io/fs"
	"net/http"
)

// Go's WebAssembly needs wasm-unsafe-eval, and CodeMirror needs inline styles
// and data: images. Framing stays allowed, so that slides can embed the page.
const contentSecurityPolicy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; " +
	"style-src 'self' 'unsafe-inline'; img-src 'self' data:; " +
	"object-src 'none'; base-uri 'none'; form-action 'none'"

const page = "index.html"

var errNoPage = errors.New("this dxplay was built without its page, as go install builds it; " +
	"to get the page, run ./build.sh install in a clone of the repository")

// CheckSite returns an error that says how to get the page, if site lacks it.
func CheckSite(site fs.FS) error {
	if _, err := fs.Stat(site, page); err != nil {
		return errNoPage
	}
	return nil
}

// Site serves index.html at the root, and the files in assets/, whose names
// must change whenever their content does.
func Site(site fs.FS) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		if err := CheckSite(site); err != nil {
			http.Error(w, err.Error(), http.StatusNotFound)
			return
		}
		http.ServeFileFS(w, r, site, page)
	})
	mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		name := "assets/" + r.PathValue("name")
		if info, err := fs.Stat(site, name); err != nil || info.IsDir() {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
		http.ServeFileFS(w, r, site, name)
	})
	return withSecurityHeaders(mux)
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
