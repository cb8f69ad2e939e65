package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func (p *tab) front() *tab {
	p.t.Helper()
	call(p, page.BringToFront, struct{}{})
	return p
}

func (p *tab) close() {
	p.t.Helper()
	if err := chromedp.Cancel(p.ctx); err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) typeAtEnd(keys string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(".cm-content")), chromedp.KeyEvent(kb.End, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.press(keys)
}

func (p *tab) pressInEditor(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(".cm-content")))
	p.press(keys, modifiers...)
}

func (p *tab) storedTexts() []string {
	p.t.Helper()
	return eval[[]string](p, `%s.map(draft => draft.text)`, storedDrafts)
}

// shortText reads a text that fits on the screen.
func (p *tab) shortText() string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll(".cm-line")].map(line => line.textContent).join("\n")`)
}

func (p *tab) doubleClickAt(selector string) {
	p.t.Helper()
	at := eval[[2]float64](p, `{ const box = document.querySelector(%q).getBoundingClientRect(); [box.x + box.width / 2, box.y + box.height / 2] }`, selector)
	p.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1]))
	p.settle()
}

func TestOlderTabDoesNotClaimTheNewerDraft(t *testing.T) {
	const older, newer = "Parts: [] # 1", "Parts: [] # 12"
	home := newTab(t)
	first := home.sibling("")
	first.paste(older)
	second := home.sibling("")
	first.front().typeAtEnd("2")
	first.close()

	second.front().await(storedDrafts + `[0].text.endsWith("2")`)
	second.click("#drafts")
	second.expect("dialog", "Newer than this tab's text")
	second.expectNo("dialog [aria-current]")
	second.click(`[data-action="restore-draft"]`)
	second.expectText(newer)
	second.pressInEditor("z", chromedp.ModifierCtrl)
	second.typeAtEnd("3")
	second.expectStored(newer, older+"3")
}

func TestDraftInUseCannotBeDeleted(t *testing.T) {
	p := newTab(t)
	p.paste("Parts: [] # idle")
	p.paste("Parts: [] # shown")
	p.sibling("")
	p.front().click("#new")
	p.click("#drafts")
	p.expect("dialog", "Open in another tab")
	p.check(`document.querySelectorAll('[data-action="delete-draft"]').length === 1`)
	p.doubleClickAt(`[data-action="delete-draft"]`)
	p.expect("dialog", "Delete for good")
	p.expectStored("Parts: [] # idle", "Parts: [] # shown")
}

func TestPastingOverAllStartsAnotherDocument(t *testing.T) {
	const lit = "Parts: []\n---\nParts: [{Name: '[[NAME=FRST]]'}]\n"
	p := newTab(t)
	p.open("lit.test", []byte(lit))
	p.do(chromedp.Focus(chromedp.CSS("#document")))
	p.press(kb.ArrowDown)
	p.do(chromedp.Focus(chromedp.CSS("#lit input")))
	p.press("MINE")
	p.expect("#parts", "MINE")

	other := strings.Replace(lit, "[]", "[{Name: '[[NAME=OTHR]]'}]", 1)
	p.paste(other)
	p.expect("#parts", "OTHR")
	if name, _ := p.download("#download"); name != "untitled.dxbc" {
		t.Errorf("the pasted text downloads as %s", name)
	}
	p.pressInEditor("a", chromedp.ModifierCtrl)
	p.press(kb.Backspace)
	p.expectStored(lit, other)
	p.press("zz", chromedp.ModifierCtrl)
	p.expect("#parts", "MINE")
	p.expect(".file-name", "lit.test")
}

func TestDraftsAreRenamedAndNotRepeated(t *testing.T) {
	p := newTab(t)
	data := encode(t, rootCBV).Bytes()
	for range 3 {
		p.open("root.bin", data)
		p.click("#new")
	}
	p.pasteAtCaret(fmt.Sprintf("%x", data))
	p.check(storedDrafts + `.map(draft => draft.name).sort().join() === "pasted.dxbc,root.bin"`)
	p.clickLine("ShaderRegister")
	p.press("7")

	p.click("#drafts")
	p.expect("dialog", "Last edited at line", "427")
	p.click(`[aria-label="Rename: root.bin"]`)
	p.press("kept" + kb.Enter)
	p.click(`[aria-label="Rename: pasted.dxbc"]`)
	p.press("mine" + kb.Enter)
	p.reload()
	p.expect(".file-name", "mine")
	p.check(storedDrafts + `.map(draft => draft.name).sort().join() === "kept,mine"`)
}

func TestReloadKeepsTheLessonAndPresent(t *testing.T) {
	p := newTab(t)
	p.paste("Parts: [] # mine")
	p.openExample("header-lesson.yaml")
	p.click("#step-on")
	p.click("#step-on")
	p.click("#present")
	for _, edit := range []string{"", "#"} {
		p.typeAtEnd(edit)
		p.reload()
		p.expect("#lesson", "Step 3 of")
		p.check(`document.documentElement.classList.contains("presenting")`)
	}
	p.sibling("").expect("#lesson", "Step 1 of")
}

// A stored text may change only by typing in it, or by undoing that, in a tab that shows it.
func TestNoSequenceInTwoTabsLosesText(t *testing.T) {
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 9))
			home := newTab(t)
			tabs := [2]*tab{home.sibling("")}
			tabs[0].paste("Parts: [] # start:")
			tabs[1] = home.sibling("")
			var done []string
			for step := range 45 {
				which := random.IntN(2)
				p := tabs[which].front()
				stored, before := p.storedTexts(), p.shortText()
				move := moves[random.IntN(len(moves))]
				done = append(done, fmt.Sprint(which, ":", move.name))
				if move.make == nil {
					p.close()
					p = home.sibling("")
					tabs[which] = p
				} else {
					move.make(p, fmt.Sprintf("Parts: [] # text %d:", step), random)
				}
				after, kept := p.shortText(), p.storedTexts()
				for _, text := range stored {
					if !slices.Contains(kept, text) && (text != before || !move.edits || documentOf(after) != documentOf(before)) {
						t.Fatalf("%v lost %q; the tab went from %q to %q", done, text, before, after)
					}
				}
				if after != before && strings.Contains(after, "# text") && !slices.Contains(kept, after) {
					t.Fatalf("after %v, %q is not stored", done, after)
				}
			}
		})
	}
}

// documentOf returns what a text was before digits were typed at its end.
func documentOf(text string) string { return strings.TrimRight(text, "0123456789") }

var moves = []struct {
	name  string
	edits bool
	make  func(p *tab, fresh string, random *rand.Rand)
}{
	{"type", true, func(p *tab, _ string, random *rand.Rand) { p.typeAtEnd(fmt.Sprint(random.IntN(10))) }},
	{"type", true, func(p *tab, _ string, random *rand.Rand) { p.typeAtEnd(fmt.Sprint(random.IntN(10))) }},
	{"undo", true, func(p *tab, _ string, _ *rand.Rand) { p.pressInEditor("z", chromedp.ModifierCtrl) }},
	{"undo, redo, undo", true, func(p *tab, _ string, _ *rand.Rand) {
		p.pressInEditor("z", chromedp.ModifierCtrl)
		p.press("y", chromedp.ModifierCtrl)
		p.press("z", chromedp.ModifierCtrl)
	}},
	{"redo", true, func(p *tab, _ string, _ *rand.Rand) { p.pressInEditor("y", chromedp.ModifierCtrl) }},
	{"paste", false, func(p *tab, fresh string, _ *rand.Rand) {
		p.pressInEditor("a", chromedp.ModifierCtrl)
		p.pasteAtCaret(fresh)
	}},
	{"cut", false, func(p *tab, _ string, _ *rand.Rand) {
		p.pressInEditor("a", chromedp.ModifierCtrl)
		p.press(kb.Delete)
	}},
	{"enter over all", false, func(p *tab, _ string, _ *rand.Rand) {
		p.pressInEditor("a", chromedp.ModifierCtrl)
		p.press(kb.Enter)
	}},
	{"open", false, func(p *tab, _ string, _ *rand.Rand) { p.open("file.yaml", []byte("Parts: [] # text of a file:")) }},
	{"restore", false, func(p *tab, _ string, random *rand.Rand) {
		p.click("#drafts")
		eval[chromedp.Void](p, `{ const all = document.querySelectorAll("dialog .pick"); all[%d %% all.length].click() }`, random.IntN(100))
		p.settle()
	}},
	{"reload", false, func(p *tab, _ string, _ *rand.Rand) { p.reload() }},
	{"close and open", false, nil},
}
