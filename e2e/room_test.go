package e2e

import (
	"fmt"
	"html"
	"io"
	"io/fs"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
	"example.com/dxplay/web"
)

func TestPresentingFitsAProjector(t *testing.T) {
	p := newTab(t)
	p.openExample("root-signature-lesson.yaml")
	p.click("#present")
	p.check(`[hex, document.querySelector(".cm-line")].every(e => parseFloat(getComputedStyle(e).fontSize) >= 18)`)
	p.check(`document.documentElement.scrollHeight <= 720 && hex.scrollWidth <= hex.clientWidth`)
	p.click(cell(63))
	p.expect("#inspector", "StaticSamplersOffset")
	p.expectVisible("#step-on")
}

func TestEmbedLeavesDraftsAlone(t *testing.T) {
	const stored = `JSON.stringify(Object.entries(localStorage).sort())`
	p := newTab(t)
	link := shared.url + "/#" + codec.Link{Text: rootCBV, Field: registerPath, Embed: true}.Fragment()
	p.paste("Parts: [] # mine")
	before := eval[string](p, stored)

	for _, address := range []string{link, shared.url + "/#v1=AAAA&embed=1"} {
		p.do(chromedp.Navigate("about:blank"))
		p.visit(address)
		p.check(`!document.getElementById("toolbar").offsetParent && !document.querySelector(".cm-content").textContent.includes("mine")`)
		if address == link { // the other shows only its failure
			p.paste(twoParts)
		}
		if after := eval[string](p, stored); after != before || !strings.Contains(before, "mine") {
			t.Errorf("the storage went from %s to %s", before, after)
		}
	}
}

func TestEmbedRunsOnAnotherOrigin(t *testing.T) {
	p := blankTab(t)
	link := shared.url + "/#" + codec.Link{Text: rootCBV, Embed: true}.Fragment()
	slides := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><iframe width="800" height="450" src="%s"></iframe>`, html.EscapeString(link))
	}))
	defer slides.Close()
	p.inject(`if (parent !== window) setInterval(() => parent.postMessage(document.getElementById("hex")?.textContent, "*"), 50);
		else addEventListener("message", ({data}) => { window.framed = data; });`)
	p.do(chromedp.Navigate(slides.URL))
	p.await(`window.framed?.includes("2a000000")`)
}

// renamedRelease returns the built site as a later release: its script has another name, and marks the page.
func renamedRelease(t *testing.T, site fs.FS) fs.FS {
	scripts, _ := fs.Glob(site, "assets/main-*.js")
	rename := strings.NewReplacer(filepath.Base(scripts[0]), "main-NEXT.js", `id:"`, `id:"next`)
	next := fstest.MapFS{}
	err := fs.WalkDir(site, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(site, name)
		switch name {
		case "index.html", "service-worker.js":
			data = []byte(rename.Replace(string(data)))
		case scripts[0]:
			name, data = rename.Replace(name), append(data, "window.next = true;"...)
		}
		next[name] = &fstest.MapFile{Data: data}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func TestOfflineAndANewRelease(t *testing.T) {
	p := blankTab(t)
	first := os.DirFS(filepath.Join(testenv.Root(t), "static", "dist"))
	var release atomic.Pointer[http.Handler] // nil while offline
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site := release.Load()
		if site == nil {
			panic(http.ErrAbortHandler)
		}
		// Without the browser's own cache, only the service worker can help.
		recorded := httptest.NewRecorder()
		(*site).ServeHTTP(recorded, r)
		maps.Copy(w.Header(), recorded.Header())
		w.Header().Set("Cache-Control", "no-store")
		w.WriteHeader(recorded.Code)
		_, _ = io.Copy(w, recorded.Body)
	}))
	defer server.Close()

	for i, site := range []fs.FS{first, renamedRelease(t, first)} {
		release.Store(new(web.Site(site)))
		p.do(chromedp.Navigate("about:blank"))
		p.visit(server.URL)
		p.check(fmt.Sprintf(`(async () => {
			for (;; await new Promise(done => setTimeout(done, 50))) {
				const {active, installing, waiting} = await navigator.serviceWorker.ready;
				if ((await caches.keys()).length === %d && active.state === "activated" && !installing && !waiting) return true;
			}
		})()`, i+1))

		release.Store(nil)
		p.do(chromedp.Navigate("about:blank"))
		p.visit(server.URL + "/#" + codec.Link{Text: rootCBV}.Fragment())
		p.expect(allCells, "2a000000")
		p.check(fmt.Sprintf(`!!window.next === %t`, i == 1))
	}
}

func TestLoadingShowsProgress(t *testing.T) {
	p := blankTab(t)
	resume := make(chan struct{})
	address := serveThrough(t, func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, ".wasm") {
				site.ServeHTTP(w, r)
				return
			}
			data, _ := os.ReadFile(filepath.Join(testenv.Root(t), "static", "dist", r.URL.Path))
			w.Header().Set("Content-Type", "application/wasm")
			_, _ = w.Write(data[:len(data)/2])
			<-resume
			_, _ = w.Write(data[len(data)/2:])
		})
	})
	finish := sync.OnceFunc(func() { close(resume) })
	defer finish()
	p.do(chromedp.Navigate(address))
	p.await(`progress.value > 0.45 && progress.value < 0.55`)
	p.expectVisible("#progress")
	finish()
	p.settle()
	p.check(`!loading.offsetParent`)
}

func TestSaysWhatTheBrowserLacks(t *testing.T) {
	p := blankTab(t)
	p.inject(`delete window.WebAssembly`)
	p.do(chromedp.Navigate(shared.url))
	p.expect("#failure:not([hidden])", "lacks WebAssembly")
}

func TestAccessibility(t *testing.T) {
	p := newTab(t)
	axe, err := os.ReadFile(filepath.Join(testenv.Root(t), "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		t.Fatal(err)
	}
	eval[chromedp.Void](p, "%s; undefined", axe)
	audit := func(view string) {
		for _, theme := range []string{"light", "dark"} {
			for _, found := range eval[[]string](p, `(async () => {
				document.documentElement.dataset.theme = %q;
				const {violations} = await axe.run({resultTypes: ["violations"]});
				return violations.filter(v => ["serious", "critical"].includes(v.impact)).map(v => v.id + ": " + v.nodes[0].html + v.nodes[0].failureSummary);
			})()`, theme) {
				t.Errorf("%s, %s: %s", view, theme, found)
			}
		}
	}
	p.openExample("root-signature-lesson.yaml")
	p.click(cell(64))
	audit("a lesson")
	p.paste(pixelShader + "Header: { PartCount: 9 }")
	audit("problems")
	for _, name := range []string{"structure", "summary", "operations", "compare"} {
		p.click("#tab-" + name)
		audit(name)
	}
	for _, opener := range []string{`[data-action="help"]`, "#share"} {
		p.click(opener)
		audit(opener)
		p.click(`dialog [data-action="close-dialog"]`)
	}
}
