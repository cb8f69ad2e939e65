package web_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/web"
)

// Package contract tests the rest of the API, on both of its servers.

func TestLinkBehindAProxyThatEndsTLS(t *testing.T) {
	request := httptest.NewRequest(http.MethodPost, "/api/snippets", strings.NewReader("Parts: []"))
	request.Header.Set("X-Forwarded-Proto", "https")
	got := httptest.NewRecorder()
	web.API(web.Dir(t.TempDir()), web.PerMinute(1)).ServeHTTP(got, request)
	if !strings.Contains(got.Body.String(), `"url":"https://example.com/s/`) {
		t.Errorf("got %d %s", got.Code, got.Body)
	}
}

func TestOnlyAWriteMakesTheDirectory(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "snippets")
	api := web.API(web.Dir(dir), web.PerMinute(2))
	api.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/api/snippets/aaaaaaaaaaaaaaaa", http.NoBody))
	if _, err := os.Stat(dir); err == nil {
		t.Error("a read made the directory")
	}
	for range 2 {
		api.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/api/snippets", strings.NewReader("a")))
	}
	if files, err := os.ReadDir(dir); len(files) != 1 {
		t.Errorf("storing one text twice left %v, %v", files, err)
	}
}
