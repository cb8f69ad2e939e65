package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"
)

func TestOnlyHosts(t *testing.T) {
	answer := func(host string, allowed ...string) *httptest.ResponseRecorder {
		request, got := httptest.NewRequest(http.MethodGet, "/", http.NoBody), httptest.NewRecorder()
		request.Host = host
		onlyHosts(allowed, http.NotFoundHandler()).ServeHTTP(got, request)
		return got
	}
	for host, want := range map[string]bool{
		"127.0.0.1:8080": true, "192.0.2.7": true, "[::1]:8080": true, "[::1]": true, "": true,
		"localhost:8080": true, "LOCALHOST.": true, "dxplay.localhost": true,
		"laptop.test:9000": true, "Class.Example": true,
		"other.example": false, "localhost.example": false, "notlocalhost": false,
		"127.0.0.1.example": false, "a.class.example": false,
	} {
		got := answer(host, "class.example", "laptop.test:8080")
		if refused := got.Code == http.StatusForbidden && strings.Contains(got.Body.String(), "--allow-host"); refused == want {
			t.Errorf("%q: got %d %s", host, got.Code, got.Body)
		}
		if got := answer(host, anyHost); got.Code != http.StatusNotFound {
			t.Errorf("%q with all allowed: got %d", host, got.Code)
		}
	}
}

func TestAllowHostTakesNames(t *testing.T) {
	for _, name := range []string{"https://class.example", "*.example", ":80"} {
		if got := run(t, nil, "serve", "--addr", "127.0.0.1:0", "--allow-host", name); got.status == 0 || !strings.Contains(got.stderr, "takes a name") {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

// startServing returns the server's address, and a function that interrupts it and waits.
func startServing(t *testing.T, api http.Handler, hosts ...string) (url string, stop func()) {
	t.Helper()
	ctx, interrupt := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	stopped := make(chan error, 1)
	go func() {
		defer stdout.Close()
		stopped <- (&cli{stdout: stdout, stderr: io.Discard}).serve(ctx, "127.0.0.1:0", fstest.MapFS{"index.html": {}}, api, hosts...)
	}()
	url, err := bufio.NewReader(printed).ReadString('\n')
	must(t, err)
	return strings.TrimSpace(url), func() {
		interrupt()
		must(t, <-stopped)
	}
}

func TestServeRefusesAForeignHost(t *testing.T) {
	url, stop := startServing(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}), "class.example")
	defer stop()
	for host, want := range map[string]int{"class.example": http.StatusOK, "other.example": http.StatusForbidden} {
		for _, path := range []string{"", "api/snippets"} {
			request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, url+path, http.NoBody)
			must(t, err)
			request.Host = host
			response, err := http.DefaultClient.Do(request)
			must(t, err)
			must(t, response.Body.Close())
			if response.StatusCode != want {
				t.Errorf("%s/%s: got %d, want %d", host, path, response.StatusCode, want)
			}
		}
	}
}

func TestInterruptLetsAStoreFinish(t *testing.T) {
	begun := make(chan struct{})
	var finished atomic.Bool
	url, stop := startServing(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		close(begun)
		<-r.Context().Done() // a disk so slow that the server hangs up first
		time.Sleep(50 * time.Millisecond)
		finished.Store(true)
	}))
	go func() {
		if response, err := http.Post(url+"api/snippets", "", http.NoBody); err == nil {
			response.Body.Close()
		}
	}()
	<-begun
	if stop(); !finished.Load() {
		t.Error("the server ended in the middle of a store")
	}
}
