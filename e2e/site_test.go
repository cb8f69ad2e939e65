package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// serveThrough puts a handler of the test's own in front of the server, and returns its address.
func serveThrough(t testing.TB, wrap func(site http.Handler) http.Handler) string {
	start(t)
	target, err := url.Parse(shared.url)
	if err != nil {
		t.Fatal(err)
	}
	server := httptest.NewServer(wrap(httputil.NewSingleHostReverseProxy(target)))
	t.Cleanup(server.Close)
	return server.URL
}

func TestWorksUnderASubPathAndAsksNothingElsewhere(t *testing.T) {
	p := blankTab(t)
	base := serveThrough(t, func(site http.Handler) http.Handler { return http.StripPrefix("/tools/dx", site) }) + "/tools/dx/"
	p.visit(base)
	p.open("cbv.cso", encode(t, rootCBV).Bytes())
	p.expect(".cm-content", "ShaderRegister")
	for _, request := range eval[[]string](p, `performance.getEntriesByType("resource").map(entry => entry.name)`) {
		if !strings.HasPrefix(request, base+"assets/") {
			t.Errorf("the page asked for %s", request)
		}
	}
}

func TestSaysSoWhenGoCannotLoad(t *testing.T) {
	p := blankTab(t)
	p.do(chromedp.Navigate(serveThrough(t, func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".wasm") {
				http.NotFound(w, r)
				return
			}
			site.ServeHTTP(w, r)
		})
	})))
	p.await(`!failure.hidden`)
	p.expectVisible("#failure")
}

func TestThemeFollowsTheSystemUntilSwitched(t *testing.T) {
	const paper = `getComputedStyle(inspector).backgroundColor`
	p := newTab(t)
	light := eval[string](p, paper)
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	if eval[string](p, paper) == light {
		t.Errorf("the page is %s on a dark system too", light)
	}
	p.click(`[data-action="theme"]`)
	p.visit(shared.url)
	if got := eval[string](p, paper); got != light {
		t.Errorf("after a switch and a reload the page is %s, want %s", got, light)
	}
}
