package e2e

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// goldenDraft lies in users' browsers, so it must open for ever.
//
//go:embed testdata/draft-v1.txt
var goldenDraft string

const storedDrafts = `Object.keys(localStorage).filter(key => key.startsWith("dxplay.draft.")).map(key => JSON.parse(localStorage[key]))`

// sibling opens another tab in the same profile, after running a script in it.
func (p *tab) sibling(script string) *tab {
	p.t.Helper()
	ctx, closeTab := chromedp.NewContext(p.ctx)
	p.t.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil { // The tab lives as long as the context of its first use.
		p.t.Fatal(err)
	}
	other := &tab{p.t, ctx}
	other.do(chromedp.EmulateViewport(1280, 720))
	other.inject(script)
	other.visit(shared.url)
	return other
}

func (p *tab) reload() {
	p.t.Helper()
	p.visit(shared.url)
}

func (p *tab) store(key, value string) {
	p.t.Helper()
	eval[chromedp.Void](p, `localStorage.setItem(%q, %q)`, key, value)
}

func (p *tab) expectText(want string) {
	p.t.Helper()
	if got := p.editorText(); got != want {
		p.t.Errorf("the text is %.200q, want %.200q", got, want)
	}
}

func (p *tab) expectStored(texts ...string) {
	p.t.Helper()
	for _, text := range texts {
		p.check(fmt.Sprintf(`%s.some(draft => draft.text === %q)`, storedDrafts, text))
	}
}

func TestDraftSurvivesATabClosedStraightAfterAKey(t *testing.T) {
	first := newTab(t)
	first.check(storedDrafts + `.length === 0`)
	p := first.sibling("")
	p.paste("Parts: [] #")
	p.do(chromedp.KeyEvent("!"))
	if err := chromedp.Cancel(p.ctx); err != nil {
		t.Fatal(err)
	}
	first.sibling("").expect(".cm-content", "Parts: [] #!")
}

func TestDraftsAreKeptRestoredAndDeleted(t *testing.T) {
	p := newTab(t)
	p.open("first.cso", encode(t, rootCBV).Bytes())
	first := p.editorText()
	p.click("#new")
	p.expectText("")
	p.paste("Parts: []")
	p.reload()
	p.expectText("Parts: []")

	p.click("#drafts")
	p.click(`[data-action="restore-draft"]`)
	p.expectText(first)
	if name, _ := p.download("#download"); name != "first.cso" {
		t.Errorf("the container is now called %s", name)
	}

	p.clickLine("Parts")
	p.press("z", chromedp.ModifierCtrl)
	p.expect(".file-name", "untitled.yaml")
	p.expectStored(first, "Parts: []")

	p.click("#drafts")
	p.click(`[data-action="delete-draft"]`)
	p.click(`[data-action="delete-draft"]`)
	p.expectNo(`[data-action="restore-draft"]`)
	p.check(storedDrafts + `.length === 1`)
}

func TestDraftOfADuplicatedTabIsACopy(t *testing.T) {
	p := newTab(t)
	p.paste("Parts: [] # one")
	twin := p.sibling(fmt.Sprintf(`if (!sessionStorage.length) Object.assign(sessionStorage, %s)`,
		eval[string](p, `JSON.stringify(sessionStorage)`)))
	twin.expect(".cm-content", "# one")
	twin.paste("Parts: [] # two")
	twin.reload()
	twin.expect(".cm-content", "# two")
	twin.expectStored("Parts: [] # one", "Parts: [] # two")
	if err := chromedp.Cancel(twin.ctx); err != nil {
		t.Fatal(err)
	}
	p.reload()
	p.expect(".cm-content", "# one")
}

func TestGoldenDraftOpensAndANewerOneIsLeftAlone(t *testing.T) {
	newer := strings.NewReplacer(`"version":1`, `"version":2`, `"saved":1`, `"saved":2`, "two.", "new.").Replace(goldenDraft)
	p := newTab(t)
	p.store("dxplay.draft.1", goldenDraft)
	p.store("dxplay.draft.2", newer)
	p.store("dxplay.draft.3", "{")
	eval[chromedp.Void](p, `sessionStorage.clear()`)
	p.reload()
	p.expect(".file-name", "two.test")
	p.expect(".cm-content", "# é")
	p.expect("#parts", "GOLD")
	if name, _ := p.download("#download"); name != "two.cso" {
		t.Errorf("the container is called %s", name)
	}
	p.paste(rootCBV)
	p.click("#drafts")
	p.expect("dialog", "Left alone: 2 drafts")
	p.check(fmt.Sprintf(`localStorage["dxplay.draft.2"] === %q`, newer))
}

func TestDraftTooLongForLocalStorage(t *testing.T) {
	text := rootCBV + strings.Repeat("# "+strings.Repeat("-", 997)+"\n", 6000)
	p := newTab(t)
	p.open("long.yaml", []byte(text))
	p.await(storedDrafts + `.length === 1`)
	p.reload()
	p.expectText(text)
}

func TestDraftStorageFull(t *testing.T) {
	p := newTab(t)
	p.open("old.yaml", []byte(rootCBV+rootCBV))
	p.click("#new")
	eval[chromedp.Void](p, `for (let size = 1 << 23; size; size >>= 1) try { localStorage["x" + size] = "x".repeat(size) } catch {}`)
	p.paste(rootCBV)
	p.expect("#storage", "storage is full")
	p.expect("#parts", "RTS0")
	p.click("#storage button")
	p.click(`[data-action="delete-draft"]`)
	p.click(`[data-action="delete-draft"]`)
	p.expectNo("#storage button")
	p.expectStored(rootCBV)
}

func TestDraftStorageBlocked(t *testing.T) {
	p := blankTab(t)
	p.inject(`for (const name of ["localStorage", "sessionStorage", "indexedDB"])
		Object.defineProperty(window, name, {get() { throw new DOMException("denied", "SecurityError") }})`)
	p.visit(shared.url)
	p.expect("#storage", "storage is blocked")
	p.paste("Parts: [{Name: MINE, Content: 00}]")
	p.expect("#parts", "MINE")
	p.click("#drafts")
	p.expect("dialog", "Allow site data")
}

func TestDraftThatKillsGoCanBeEdited(t *testing.T) {
	p := newTab(t)
	p.paste(rootCBV)
	p.inject(saboteur + `window.sabotage = {action: "text", fault: "panic"}`)
	p.reload()
	p.expect("#problems", "restarted")
	p.clickLine("ShaderRegister")
	p.press("0")
	p.expect(selectedCells, "a4010000")
}

func TestDraftThatNeverFinishedOpeningIsSkipped(t *testing.T) {
	p := newTab(t)
	p.open("fatal.yaml", []byte(rootCBV))
	p.inject(saboteur + `if (!localStorage["dxplay.opening"]) window.sabotage = {action: "text"}`)
	p.do(chromedp.Navigate(shared.url))
	p.await(`!window.sabotage`)
	p.reload()
	p.expect("#problems", `"fatal.yaml" did not finish opening`)
	p.click("#drafts")
	p.click(`[data-action="restore-draft"]`)
	p.expectText(rootCBV)
}
