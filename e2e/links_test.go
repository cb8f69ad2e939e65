package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
)

const (
	ownDraft   = "Parts: [] # mine"
	allStorage = `JSON.stringify([localStorage, sessionStorage].map(storage => Object.entries(storage).sort()))`
)

// arriveAt loads the page afresh, even if only the fragment differs.
func (p *tab) arriveAt(address string) {
	p.t.Helper()
	p.do(chromedp.Navigate("about:blank"))
	p.visit(address)
}

// shortLinkTo leaves the tab with ownDraft as its work.
func (p *tab) shortLinkTo(text string) string {
	p.t.Helper()
	id := eval[string](p, `fetch("api/snippets", {method: "POST", body: %q}).then(r => r.json()).then(r => r.id)`, text)
	p.paste(ownDraft)
	return shared.url + "/s/" + id
}

func (p *tab) expectFailedLink(reason string) {
	p.t.Helper()
	p.awaitText("#link-failure:not([hidden])", reason)
	p.expectVisible("#link-failure-reason")
	p.check(`document.body.innerText.trim() === document.getElementById("link-failure").innerText.trim()`)
}

func TestAShortLinkEmbedsHoweverTheSettingIsJoined(t *testing.T) {
	p := newTab(t)
	short := p.shortLinkTo(rootCBV)
	before := eval[string](p, allStorage)
	for _, end := range []string{"&embed=1", "?embed=1", "%26embed%3D1", "%23embed=1", "/#embed=1"} {
		p.arriveAt(short + end)
		p.expect(allCells, "2a000000")
		p.expectVisible("#pop-out")
		p.paste(twoParts)
		if after := eval[string](p, allStorage); after != before {
			t.Errorf("with %s, the storage went from %s to %s", end, before, after)
		}
	}
}

func TestAShortLinkOpensAtTheEndOfASentence(t *testing.T) {
	p := newTab(t)
	short := p.shortLinkTo(rootCBV)
	for _, end := range []string{".", ")", "/", `/".`} {
		p.arriveAt(short + end)
		p.expect(allCells, "2a000000")
	}
	if link := p.copyBy("#share", "link"); !strings.HasPrefix(link, shared.url+"/#v1=") {
		t.Errorf("shared on, the link is %s", link)
	}
}

func TestAFailedLinkShowsOnlyWhyAndLeadsToTheDraft(t *testing.T) {
	p := blankTab(t)
	base := serveThrough(t, func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/api/snippets/down" {
				panic(http.ErrAbortHandler)
			}
			site.ServeHTTP(w, r)
		})
	})
	p.visit(base)
	p.paste(ownDraft)
	good := "/#" + codec.Link{Text: rootCBV, Checksum: true}.Fragment()
	_, sum, _ := strings.Cut(good, "&")
	changed := "/#" + codec.Link{Text: twoParts}.Fragment() + "&" + sum
	for link, reason := range map[string]string{
		"/#v1":                               "cut short",
		strings.Replace(good, "=", "%3D", 1): "damaged",
		changed:                              "were changed on the way",
		"/s/down.":                           "could not be reached",
	} {
		p.arriveAt(base + link)
		p.expectFailedLink(reason)
		p.press(kb.Enter)
		p.awaitText(".cm-content", ownDraft)
		p.expectVisible(".cm-line")
		if got := p.address(); got != base+"/" {
			t.Errorf("after leaving %s, the address is %s", link, got)
		}
	}

	// One link is not the reader's own work after another has failed.
	p.visit(base + good)
	p.awaitText(".cm-content", "ShaderRegister")
	p.visit(base + "/#v1=AAAA")
	p.expectFailedLink("cut short")
	p.click("#leave-link")
	p.awaitText(".cm-content", ownDraft)
	p.check(storedDrafts + `.length === 1`)

	p.arriveAt(base + "/s/missing&embed=1")
	p.expectFailedLink("no such snippet")
	p.check(`!document.getElementById("leave-link").offsetParent`)
}

func TestTheIframeCodeShowsTheSelectedRun(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.click(cell(0))
	p.press(kb.ArrowDown, chromedp.ModifierShift)
	p.copyBy("#share", "link")
	code := p.copyBy(`[data-value="share-iframe"]`, "iframe code")
	slides := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html>"+code)
	}))
	defer slides.Close()
	p.inject(fmt.Sprintf(`if (parent === window) addEventListener("message", ({data}) => { window.framed = data; });
		else setInterval(() => parent.postMessage(document.querySelectorAll(%q).length, "*"), 50);`, ".embedded "+selectedCells))
	p.do(chromedp.Navigate(slides.URL))
	p.await(`window.framed === 17`)
}

func TestOpenInDxplayKeepsAnEmbedsEdits(t *testing.T) {
	p := newTab(t)
	short := p.shortLinkTo(rootCBV)
	p.visit(short + "#embed=1")
	p.paste(twoParts)
	// The second click comes before the link is up to date.
	eval[chromedp.Void](p, `{
		window.opened = [];
		window.open = (address) => opened.push(address);
		addEventListener("click", (event) => {
			if (!event.defaultPrevented) open(event.target.href);
			event.preventDefault();
		});
		const anchor = document.getElementById("pop-out");
		anchor.click();
		anchor.dispatchEvent(new Event("pointerenter"));
		anchor.click();
	}`)
	p.await(`opened.length === 2`)
	p.check(`opened[0] === opened[1]`)
	p.arriveAt(eval[string](p, `opened[0]`))
	p.expectText(twoParts)
	p.expectStored(ownDraft)
}

func TestAddingEmbedToAnOpenLinkMakesAnEmbed(t *testing.T) {
	p := blankTab(t)
	p.visit(shared.url + "/#" + codec.Link{Text: rootCBV}.Fragment())
	eval[string](p, `location.hash += "&embed=1"`)
	p.do(chromedp.WaitVisible(chromedp.CSS("#pop-out")))
}

func TestAShortLinkWithFilesReachesAnotherProfile(t *testing.T) {
	files := []codec.LinkedFile{{Name: "a.yaml", Text: vertexShader}, {Name: "b.yaml", Text: pixelShader}}
	author := blankTab(t)
	author.visit(shared.url + "/#" + codec.Link{Text: rootCBV, Name: "root.yaml", Files: files}.Fragment())
	long := author.copyBy("#share", "link")
	author.expect("#share-files", "2 other files")
	short := author.copyBy("#share-shorten", "short link")

	reader := blankTab(t)
	reader.visit(short)
	if again := reader.copyBy("#share", "link"); again != long || len(short) > 200 {
		t.Errorf("%s was shared on as %s, want %s", short, again, long)
	}
}
