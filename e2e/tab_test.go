package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A tab is the playground in a profile of its own. Each gesture waits until the page is ready again.
type tab struct {
	t   testing.TB
	ctx context.Context
}

// blankTab fails the test if a script throws, or breaks the Content-Security-Policy.
func blankTab(t testing.TB) *tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browserFor(t), chromedp.WithNewBrowserContext())
	messages := chromedp.Console(ctx)
	watched := make(chan struct{})
	go func() {
		defer close(watched)
		for message, err := range messages {
			if err == nil && (message.Type == chromedp.ConsoleException || message.Source == "security") {
				t.Errorf("console: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() {
		closeTab()
		<-watched
	})
	p := &tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 720))
	// chromedp turns these inspectors on. No test reads them, and they record every response and style sheet.
	call(p, network.Disable, cdp.Empty{})
	call(p, css.Disable, cdp.Empty{})
	return p
}

func newTab(t testing.TB) *tab {
	t.Helper()
	p := blankTab(t)
	p.visit(shared.url)
	return p
}

func (p *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, 20*time.Second) // A step waits for ever for an element that is not there.
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.t.Fatal(err)
	}
}

func call[P, R any](p *tab, command cdp.Command[P, R], params P) {
	p.t.Helper()
	if _, err := chromedp.Call(p.ctx, command, params); err != nil {
		p.t.Fatal(err)
	}
}

func eval[T any](p *tab, format string, args ...any) T {
	p.t.Helper()
	script := fmt.Sprintf(format, args...)
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.t.Fatalf("%s: %v", script, err)
	}
	return result
}

// inject runs a script in each page before the page's own.
func (p *tab) inject(script string) {
	p.t.Helper()
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func (p *tab) await(condition string) {
	p.t.Helper()
	// Without an interval it asks at each frame, and so makes the browser draw them.
	poll := chromedp.Poll[chromedp.Void](condition, chromedp.WithPollingInterval(20*time.Millisecond), chromedp.WithPollingTimeout(time.Minute))
	if _, err := chromedp.Run(p.ctx, poll); err != nil {
		p.t.Fatalf("waiting for %s: %v", condition, err)
	}
}

// settle waits until the page is ready after a frame, in which the browser reports scrolling and caret moves.
func (p *tab) settle() {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, time.Minute)
	defer cancel()
	eval[chromedp.Void](&tab{p.t, ctx}, `new Promise(done => {
		const ready = () => document.body.dataset.state === "ready";
		const look = () => requestAnimationFrame(() => setTimeout(() => ready() && done(observer.disconnect())));
		const observer = new MutationObserver(() => ready() && look());
		observer.observe(document.body, {attributeFilter: ["data-state"]});
		look();
	})`)
}

func (p *tab) visit(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
	p.settle()
}

// click first opens the More menu for a control that is only there.
func (p *tab) click(selector string) {
	p.t.Helper()
	eval[chromedp.Void](p, `void (document.querySelector(%q)?.closest("#more-menu:not(:popover-open)") && more.click())`, selector)
	p.do(chromedp.Click(chromedp.CSS(selector)))
	p.settle()
}

func (p *tab) press(keys string, modifiers ...chromedp.Modifier) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(modifiers...)))
	p.settle()
}

// clickLine puts the caret at the end of the first line on screen that holds text.
func (p *tab) clickLine(text string) {
	p.t.Helper()
	at := eval[[2]float64](p, `{
		const line = [...document.querySelectorAll(".cm-line")].find(line => line.textContent.includes(%q));
		line.scrollIntoView({block: "nearest"});
		line.closest(".cm-scroller").scrollLeft = 0;
		const {left, top, height} = line.getBoundingClientRect();
		[left + 10, top + height / 2]
	}`, text)
	p.do(chromedp.MouseClickXY(at[0], at[1]))
	p.press(kb.End)
}

func (p *tab) paste(text string) {
	p.t.Helper()
	p.do(chromedp.Focus(chromedp.CSS(".cm-content")))
	p.press("a", chromedp.ModifierCtrl)
	call(p, input.InsertText, input.InsertTextParams{Text: text})
	p.settle()
}

func (p *tab) writeFile(name string, data []byte) string {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		p.t.Fatal(err)
	}
	return path
}

func (p *tab) open(name string, data []byte) {
	p.t.Helper()
	p.upload("#open", name, data)
}

// drop lets go of a file over the editor.
func (p *tab) drop(paths ...string) {
	p.t.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(p, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 300, Y: 300, Data: data})
	}
	p.settle()
}

// download clicks a button and returns the file that it saves.
func (p *tab) download(selector string) (name string, data []byte) {
	p.t.Helper()
	dir := p.t.TempDir()
	ctx, cancel := context.WithTimeout(p.ctx, time.Minute)
	defer cancel()
	progress := chromedp.BrowserEvents(ctx, browser.DownloadProgress)
	if _, err := chromedp.CallBrowser(ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior:         browser.SetDownloadBehaviorBehaviorAllow,
		BrowserContextID: chromedp.FromContext(ctx).BrowserContextID,
		DownloadPath:     dir,
		EventsEnabled:    new(true),
	}); err != nil {
		p.t.Fatal(err)
	}
	p.click(selector)
	for event, err := range progress {
		if err == nil && event.State == browser.DownloadProgressStateCompleted && filepath.Dir(event.FilePath) == dir {
			if data, err = os.ReadFile(event.FilePath); err == nil {
				return filepath.Base(event.FilePath), data
			}
		}
		if err != nil {
			p.t.Fatalf("downloading by %s: %v", selector, err)
		}
	}
	p.t.Fatalf("%s downloaded nothing", selector)
	return "", nil
}

// editorText goes by way of a download, since the editor draws only the lines on screen.
func (p *tab) editorText() string {
	p.t.Helper()
	_, text := p.download("#download-text")
	return string(text)
}

// text joins the text of all the elements that match.
func (p *tab) text(selector string) string {
	p.t.Helper()
	return eval[string](p, `[...document.querySelectorAll(%q)].map(e => e.textContent).join("")`, selector)
}

func (p *tab) expect(selector string, wants ...string) {
	p.t.Helper()
	got := p.text(selector)
	for _, want := range wants {
		if !strings.Contains(got, want) {
			p.t.Errorf("%s shows %q, want %q in it", selector, got, want)
		}
	}
}

func (p *tab) expectNo(selector string) {
	p.t.Helper()
	if eval[bool](p, `document.querySelector(%q) !== null`, selector) {
		p.t.Errorf("%s is there, showing %q", selector, p.text(selector))
	}
}

func (p *tab) check(condition string) {
	p.t.Helper()
	if !eval[bool](p, "%s", condition) {
		p.t.Errorf("not so: %s", condition)
	}
}

func cell(offset int) string { return fmt.Sprintf(`#hex [data-offset="%d"]`, offset) }

const (
	allCells      = "#hex [data-offset]"
	selectedCells = `#hex [aria-selected="true"]`
)

// expectVisible checks that an element is in the window, with nothing over it.
func (p *tab) expectVisible(selector string) {
	p.t.Helper()
	p.check(fmt.Sprintf(`{
		const element = document.querySelector(%q);
		const box = element?.getBoundingClientRect();
		!!box && element.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2))
	}`, selector))
}
