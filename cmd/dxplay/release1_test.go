package main

import (
	"bytes"
	"net/http/httptest"
	"os"
	"testing"

	"example.com/dxplay/internal/release1"
	"example.com/dxplay/web"
)

func TestRelease1DocumentsDecodeTheSameAndTheirLinksOpen(t *testing.T) {
	release1.EachDocument(t, func(t *testing.T, d release1.Document) {
		if got := run(t, bytes.NewReader(d.Bytes), "decode"); got.status != 0 || got.stdout != d.Decoded {
			t.Errorf("decode gives %+v, want\n%s", got, d.Decoded)
		}
		if got := run(t, nil, "encode", d.Link); got.status != 0 || got.stdout != string(d.Bytes) {
			t.Errorf("the link gives %x and %q, want %x", got.stdout, got.stderr, d.Bytes)
		}
	})
}

func TestRelease1StoreAndPageLinksOpen(t *testing.T) {
	shared, dir := release1.Links(), t.TempDir()
	must(t, os.CopyFS(dir, shared.Store))
	server := httptest.NewServer(web.API(web.Dir(dir), web.PerMinute(1)))
	defer server.Close()
	runSteps(t, []step{
		{args: "encode " + server.URL + shared.Long, stdout: string(shared.Bytes)},
		{args: "encode " + server.URL + shared.Short, stdout: string(shared.Bytes)},
	})
}
