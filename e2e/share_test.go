package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

func (p *tab) setClipboardPermission(setting browser.PermissionSetting) {
	p.t.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		if _, err := chromedp.CallBrowser(p.ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission:       &browser.PermissionDescriptor{Name: name},
			Setting:          setting,
			BrowserContextID: chromedp.FromContext(p.ctx).BrowserContextID,
		}); err != nil {
			p.t.Fatal(err)
		}
	}
}

func (p *tab) awaitText(selector, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`document.querySelector(%q)?.textContent.includes(%q)`, selector, want))
	p.settle()
}

// copyBy presses a button of the Share dialog, and returns what it put on the clipboard.
func (p *tab) copyBy(selector, what string) string {
	p.t.Helper()
	p.setClipboardPermission(browser.PermissionSettingGranted)
	p.click(selector)
	p.awaitText("#share-status", "The "+what+" is on your clipboard")
	return eval[string](p, `navigator.clipboard.readText()`)
}

func (p *tab) address() string {
	p.t.Helper()
	return eval[string](p, `location.href`)
}

// refresh is the browser's reload, of whatever address the page has by now.
func (p *tab) refresh() {
	p.t.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

func (p *tab) expectBytes(want []byte) {
	p.t.Helper()
	if _, got := p.download("#download"); !bytes.Equal(got, want) {
		p.t.Errorf("downloaded %d bytes that are not the %d wanted", len(got), len(want))
	}
}

// realShader returns a pixel shader from the corpus, with debug parts or without.
func realShader(t *testing.T, debug bool) (string, *codec.File) {
	t.Helper()
	for _, shader := range testenv.RealContainers(t) {
		file, err := codec.Read(shader.Data)
		if err == nil && strings.HasPrefix(file.Profile(), "ps_6") &&
			slices.ContainsFunc(file.Parts(), func(p codec.Part) bool { return p.Debug }) == debug {
			return path.Base(shader.Name), file
		}
	}
	t.Fatal("the corpus has no such shader")
	return "", nil
}

func TestSharedShaderHasTheSameBytesInAnotherProfile(t *testing.T) {
	const field = "Header.PartCount"
	name, file := realShader(t, false)
	author := blankTab(t)
	base := serveThrough(t, func(site http.Handler) http.Handler { return http.StripPrefix("/dx", site) }) + "/dx/"
	author.visit(base)
	author.open(name, file.Bytes())
	author.click(cell(offsetOf(t, file, field)))
	author.click("#tab-structure")
	long := author.copyBy("#share", "link")
	author.expect("#share-length", "characters")
	author.awaitText("dialog", "public and permanent")
	short := author.copyBy("#share-shorten", "short link")
	if markdown := author.copyBy("#share-copy-markdown", "Markdown"); !strings.Contains(markdown, short) {
		t.Errorf("the Markdown lacks the short link: %s", markdown)
	}

	for prefix, link := range map[string]string{"#v1=": long, "s/": short} {
		if !strings.HasPrefix(link, base+prefix) {
			t.Errorf("the link is %.80s, want %s", link, base+prefix)
		}
		reader := blankTab(t)
		reader.visit(link)
		reader.expect("#inspector", "PartCount")
		reader.expect(`[role="tab"][aria-selected="true"]`, "Structure")
		reader.expectVisible(selectedCells)
		reader.expectBytes(file.Bytes())
		if again := reader.copyBy("#share", "link"); again != long {
			t.Errorf("shared on from %s, the link is %.80s, want %.80s", prefix, again, long)
		}
		reader.awaitText("dialog", "Make a short link")
		reader.check(fmt.Sprintf(`performance.getEntriesByType("resource").every(entry => entry.name.startsWith(%q))`, base))
	}
}

func TestSharingFromPlainFilesUnderASubPath(t *testing.T) {
	author := blankTab(t)
	files := http.FileServer(http.Dir(filepath.Join(testenv.Root(t), "static", "dist")))
	host := httptest.NewServer(http.StripPrefix("/tools/dx", files))
	t.Cleanup(host.Close)
	author.visit(host.URL + "/tools/dx/")
	author.paste(rootCBV)
	link := author.copyBy("#share", "link")
	author.await(`performance.getEntriesByType("resource").some(entry => entry.name.endsWith("/tools/dx/api/snippets"))`)
	author.settle()
	author.expectNo("#share-shorten")

	reader := blankTab(t)
	reader.visit(link)
	reader.expectText(rootCBV)
}

func TestALinkBecomesOneDraftOnceEdited(t *testing.T) {
	const mine = "Parts: [] # mine"
	p := newTab(t)
	p.paste(mine)
	link := shared.url + "/#" + codec.Link{Text: rootCBV}.Fragment()
	eval[string](p, `location.href = %q`, link)
	p.awaitText(".cm-content", "ShaderRegister")
	eval[chromedp.Void](p, `history.back()`)
	p.awaitText(".cm-content", mine)
	eval[chromedp.Void](p, `history.forward()`)
	p.awaitText(".cm-content", "ShaderRegister")
	p.refresh()
	p.expectText(rootCBV)
	p.check(storedDrafts + `.length === 1`)
	if got := p.address(); got != link {
		t.Errorf("before an edit the address is %s", got)
	}

	p.clickLine("Parts:")
	p.press(" #")
	for range 2 {
		p.refresh()
		p.clickLine("Parts:")
		p.press("!")
	}
	edited := strings.Replace(rootCBV, "Parts:", "Parts: #!!", 1)
	p.expectText(edited)
	p.expectStored(mine, edited)
	p.check(storedDrafts + `.length === 2`)
}

func TestBadLinksSayWhyAndLeaveTheDraft(t *testing.T) {
	const mine = "Parts: [] # mine"
	p := blankTab(t)
	base := serveThrough(t, func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.URL.Path == "/api/snippets/unavailable" {
				http.Error(w, `{"error": "the disk is away"}`, http.StatusServiceUnavailable)
				return
			}
			site.ServeHTTP(w, r)
		})
	})
	p.visit(base)
	p.paste(mine)
	good := "/#" + codec.Link{Text: rootCBV}.Fragment()
	for _, c := range []struct{ link, want string }{
		{good[:len(good)-20], "The link is cut short"},
		{good[:20] + "*" + good[21:], "The link is damaged"},
		{"/#" + codec.Link{Text: strings.Repeat("\n", codec.MaxTextSize+1)}.Fragment(), "The link is too large"},
		{"/s/missing", "no such snippet"},
		{"/s/unavailable", "unavailable: the disk is away"},
		{"/#v2=AAAA", "needs a newer dxplay"},
	} {
		// Where only the hash changes, the page stays. One such link is tried at a start too.
		eval[string](p, `location.href = %q`, base+c.link)
		if strings.Contains(c.want, "cut short") {
			p.refresh()
		}
		p.do(chromedp.WaitVisible(chromedp.CSS("#link-failure")))
		p.expectFailedLink(c.want)
		p.check(fmt.Sprintf(`location.href.length === %d`, len(base+c.link)))
		p.click("#leave-link")
		p.awaitText(".cm-content", mine)
	}
	p.expectStored(mine)
	p.check(storedDrafts + `.length === 1`)
}

func TestARefusedShortLinkFallsBackToTheLongOne(t *testing.T) {
	var status atomic.Int32
	p := blankTab(t)
	p.visit(serveThrough(t, func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			switch code := int(status.Load()); {
			case r.Method != http.MethodPost:
				site.ServeHTTP(w, r)
			case code == 0:
				panic(http.ErrAbortHandler)
			default:
				http.Error(w, fmt.Sprintf(`{"error": "<b>reason %d</b>"}`, code), code)
			}
		})
	}))
	long := p.copyBy("#share", "link")
	for _, code := range []int32{400, 413, 429, 503, 0} {
		status.Store(code)
		eval[chromedp.Void](p, `navigator.clipboard.writeText("")`)
		p.click("#share-shorten")
		want := fmt.Sprintf("<b>reason %d</b>", code)
		if code == 0 {
			want = "could not be reached"
		}
		p.awaitText("dialog", want)
		p.awaitText("#share-status", "The link is on your clipboard")
		if got := eval[string](p, `navigator.clipboard.readText()`); got != long {
			t.Errorf("after status %d the clipboard has %q", code, got)
		}
	}
}

func TestARefusedClipboardLeavesTheLinkSelected(t *testing.T) {
	const selected = `document.activeElement.value.slice(document.activeElement.selectionStart, document.activeElement.selectionEnd)`
	p := blankTab(t)
	p.inject(`navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))`)
	p.visit(shared.url)
	p.paste(rootCBV)
	p.click("#share")
	p.awaitText("#share-status", "did not allow copying")
	if link, _, err := codec.ParseLink(eval[string](p, selected)); err != nil || link.Text != rootCBV {
		t.Errorf("the selected link holds %q: %v", link.Text, err)
	}
	p.click("#share-copy-markdown")
	p.awaitText("#share-status", "The Markdown is selected")
	p.check(selected + `.startsWith("[Open this container")`)
}

func TestDebugPartsAreStrippedInOneClickAndComeBackByUndo(t *testing.T) {
	name, file := realShader(t, true)
	want, err := file.Change(file.StripDebug())
	if err != nil {
		t.Fatal(err)
	}
	p := newTab(t)
	p.open(name, file.Bytes())
	p.click("#share")
	for _, part := range file.Parts() {
		if strings.Contains(p.text(".leaks"), part.Name) != part.Debug {
			t.Errorf("%s has Debug %t, and the warning lists %q", part.Name, part.Debug, p.text(".leaks"))
		}
	}
	p.expectNo("#share-link")

	reader := blankTab(t)
	reader.visit(p.copyBy("#share-strip", "link"))
	reader.expectBytes(want)

	p.press(kb.Escape)
	p.do(chromedp.Focus(chromedp.CSS(".cm-content")))
	p.press("z", chromedp.ModifierCtrl)
	p.expectBytes(file.Bytes())
}

func TestAPastedLinkOpens(t *testing.T) {
	p := newTab(t)
	p.pasteAtCaret("https://example.com/#" + codec.Link{Text: rootCBV, Field: registerPath}.Fragment())
	p.await(`document.title.startsWith("shared.yaml")`)
	p.settle()
	p.expect(selectedCells, "2a000000")
}
