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

func TestRepairNeedsAStoreThatCanReplace(t *testing.T) {
	const text = "Parts: []"
	dir := web.Dir(t.TempDir())
	post := func(store web.Store) int {
		got := httptest.NewRecorder()
		web.API(store, web.PerMinute(1)).ServeHTTP(got, httptest.NewRequest(http.MethodPost, "/api/snippets", strings.NewReader(text)))
		return got.Code
	}
	post(dir)
	files, _ := filepath.Glob(filepath.Join(string(dir), "*"))
	if err := os.WriteFile(files[0], []byte("Par"), 0o600); err != nil {
		t.Fatal(err)
	}
	if status := post(struct{ web.Store }{dir}); status != http.StatusServiceUnavailable {
		t.Errorf("a store with only Get and Put gave %d", status)
	}
	status := post(dir)
	stored, _ := os.ReadFile(files[0])
	if left, _ := os.ReadDir(string(dir)); status != http.StatusCreated || string(stored) != text || len(left) != 1 {
		t.Errorf("got %d, and %q among %v", status, stored, left)
	}
}
