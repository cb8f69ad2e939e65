package main

import (
	"bufio"
	"context"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"
)

func TestServe(t *testing.T) {
	tests := []struct {
		name         string
		site         fstest.MapFS
		body, stderr string
	}{
		{"built", fstest.MapFS{"index.html": {Data: []byte("the page")}}, "the page", "Ctrl+C"},
		{"without the page", fstest.MapFS{}, "./build.sh install", "./build.sh install"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			var stderr strings.Builder
			printed, stdout := io.Pipe()
			stopped := make(chan error, 1)
			go func() {
				defer stdout.Close()
				stopped <- (&cli{stdout: stdout, stderr: &stderr}).serve(ctx, "127.0.0.1:0", test.site, http.NotFoundHandler())
			}()

			url, err := bufio.NewReader(printed).ReadString('\n')
			must(t, err)
			response, err := http.Get(strings.TrimSpace(url))
			must(t, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			must(t, err)
			interrupt()
			must(t, <-stopped)
			if !strings.Contains(string(body), test.body) || !strings.Contains(stderr.String(), test.stderr) {
				t.Errorf("served %q and said %q, want %q and %q", body, &stderr, test.body, test.stderr)
			}
		})
	}
}

func TestServeOnATakenPort(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer taken.Close()
	got := run(t, nil, "serve", "--addr", taken.Addr().String())
	if got.status != exitRefused || got.stdout != "" || !strings.Contains(got.stderr, "--addr") {
		t.Errorf("got %+v", got)
	}
}

func TestBrowserURL(t *testing.T) {
	for ip, want := range map[string]string{
		"127.0.0.1": "http://127.0.0.1:80/",
		"::1":       "http://[::1]:80/",
		"::":        "http://localhost:80/",
	} {
		if got := browserURL(&net.TCPAddr{IP: net.ParseIP(ip), Port: 80}); got != want {
			t.Errorf("%s gives %s, want %s", ip, got, want)
		}
	}
}
