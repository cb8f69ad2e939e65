package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestAShortLinkBringsAllItsFiles(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if id := path.Base(r.URL.Path); id == "main" || id == "other" {
			_, _ = io.WriteString(w, "# "+id)
		} else {
			http.NotFound(w, r)
		}
	}))
	defer server.Close()
	link := codec.Link{Snippet: "main", Files: []codec.LinkedFile{{Name: "a.yaml", Snippet: "other"}}}
	for _, end := range []string{"", ".", ")", "/", "&embed=1"} {
		in, err := readLink(server.URL + "/s/main" + end + "#" + link.Fragment())
		if err != nil || in.text != "# main" || in.link.Files[0].Text != "# other" {
			t.Errorf("ending in %q: got %+v, %v", end, in.link, err)
		}
	}
	link.Files[0].Snippet = "gone"
	if _, err := readLink(server.URL + "/s/main#" + link.Fragment()); err == nil || !strings.Contains(err.Error(), `"a.yaml"`) {
		t.Errorf("without a file: %v", err)
	}
}
