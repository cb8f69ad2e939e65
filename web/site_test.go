package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/dxplay/web"
)

func TestSite(t *testing.T) {
	const forever = "public, max-age=31536000, immutable"
	built := fstest.MapFS{
		".keep":               {},
		"index.html":          {Data: []byte("<!doctype html>")},
		"assets/worker-1.js":  {Data: []byte("onmessage")},
		"assets/dxplay.wasm":  {Data: []byte("\x00asm")},
		"assets/fonts/a.woff": {},
	}
	tests := []struct {
		name               string
		site               fstest.MapFS
		method, path       string
		status             int
		media, cache, body string
	}{
		{"page", built, "GET", "/", 200, "text/html", "no-cache", "<!doctype html>"},
		{"script", built, "GET", "/assets/worker-1.js", 200, "text/javascript", forever, "onmessage"},
		{"WebAssembly", built, "HEAD", "/assets/dxplay.wasm", 200, "application/wasm", forever, ""},
		{"a missing asset is not cached", built, "GET", "/assets/old.js", 404, "text/plain", "", "not found"},
		{"assets are not listed", built, "GET", "/assets/", 404, "text/plain", "", "not found"},
		{"nor is a folder in them", built, "GET", "/assets/fonts", 404, "text/plain", "", "not found"},
		{"other file", built, "GET", "/.keep", 404, "text/plain", "", "not found"},
		{"escaped way out of assets", built, "GET", "/assets/..%2F.keep", 404, "text/plain", "", "not found"},
		{"other method", built, "POST", "/", 405, "text/plain", "", "Not Allowed"},
		{"page not built", fstest.MapFS{".keep": {}}, "GET", "/", 404, "text/plain", "no-cache", "./build.sh install"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			got := httptest.NewRecorder()
			web.Site(test.site).ServeHTTP(got, httptest.NewRequestWithContext(t.Context(), test.method, test.path, http.NoBody))
			if got.Code != test.status || !strings.Contains(got.Body.String(), test.body) {
				t.Errorf("got %d %q, want %d with %q", got.Code, got.Body, test.status, test.body)
			}
			if cache := got.Header().Get("Cache-Control"); cache != test.cache {
				t.Errorf("Cache-Control is %q, want %q", cache, test.cache)
			}
			for name, want := range map[string]string{
				"Content-Type":            test.media,
				"Content-Security-Policy": "script-src 'self' 'wasm-unsafe-eval';",
				"X-Content-Type-Options":  "nosniff",
			} {
				if value := got.Header().Get(name); !strings.Contains(value, want) {
					t.Errorf("%s is %q, want %q in it", name, value, want)
				}
			}
		})
	}
}

func TestSiteCompression(t *testing.T) {
	site := web.Site(fstest.MapFS{
		"assets/a.wasm":        {Data: []byte("as ")},
		"compressed/a.wasm.br": {Data: []byte("as br")},
		"compressed/a.wasm.gz": {Data: []byte("as gzip")},
	})
	for accepted, want := range map[string]string{
		"":                        "",
		"zstd":                    "",
		"gzip":                    "gzip",
		"gzip, deflate, br, zstd": "br",
		"br;q=0, GZIP; q=0.5":     "gzip",
	} {
		request := httptest.NewRequest(http.MethodGet, "/assets/a.wasm", http.NoBody)
		request.Header.Set("Accept-Encoding", accepted)
		got := httptest.NewRecorder()
		site.ServeHTTP(got, request)
		header := got.Header()
		if got.Body.String() != "as "+want || header.Get("Content-Encoding") != want ||
			header.Get("Content-Type") != "application/wasm" || header.Get("Vary") != "Accept-Encoding" {
			t.Errorf("accepting %q gives %q with %v", accepted, got.Body, header)
		}
	}
}
