//go:build browsers

package browsers

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

var journeys = []struct {
	name   string
	follow func(*page)
}{
	{"edit", openEditAndDownload},
	{"links", shareBothKindsOfLink},
	{"drafts", keepDraftsOverTwoTabs},
	{"clipboard", copyAndPaste},
	{"offline", workOffline},
	{"embed", embedInAnotherSite},
	{"menus", openEveryMenu},
	{"shelf", editAShaderInAnOuterFile},
	{"readme", followTheReadme},
	{"present", present},
	{"lessons", followEveryLesson},
}

func TestJourneys(t *testing.T) {
	for _, engine := range engines {
		t.Run(engine.name, func(t *testing.T) {
			t.Parallel()
			browser := engine.launch(t)
			for _, journey := range journeys {
				t.Run(journey.name, func(t *testing.T) { journey.follow(browser.newPage(t)) })
			}
		})
	}
}

const (
	allCells = "#hex [data-offset]"
	selected = `[aria-selected="true"]`
)

func cell(offset int) string { return fmt.Sprintf(`#hex [data-offset="%d"]`, offset) }

// rootSignature is a document with one buffer, at some register.
func rootSignature(register int) string {
	return "Parts:\n  - Name: RTS0\n    RootSignature:\n      Parameters:\n        - ParameterType: CBV\n" +
		"          Descriptor:\n            ShaderRegister: " + strconv.Itoa(register) + "\n"
}

func (p *page) encode(text string) []byte {
	p.t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		p.t.Fatalf("no bytes: %+v", doc.Diagnostics)
	}
	return doc.File.Bytes()
}

// copyBy presses a button that shares, and returns what it put on the clipboard.
func (p *page) copyBy(selector, what string) string {
	p.t.Helper()
	p.click(selector)
	p.expect("#share-status", "The "+what+" is on your clipboard")
	p.expect("dialog", "Short link") // The dialog changes once more, when the server has answered.
	return p.clipboard()
}

func openEditAndDownload(p *page) {
	original := p.encode(rootSignature(42))
	p.choose("#open", "root.cso", original)
	p.expect(allCells, "2a000000")
	p.expectDownload("#download", "root.cso", original)

	p.replace("42", "7")
	p.expectDownload("#download", "root.cso", p.encode(rootSignature(7)))
	p.click(cell(slices.Index(original[20:], 42) + 20))
	p.expect("#inspector", "ShaderRegister")
	p.press("09")
	p.expectDownload("#download", "root.cso", p.encode(rootSignature(9)))
	p.expectDownload("#download-text", "root.yaml", []byte(p.editorText()))

	p.replace("CBV", "CVB")
	p.expect("#problems", "CVB")
	p.expectVisible(".cm-lintRange")
	p.picture("error")
}

func shareBothKindsOfLink(p *page) {
	p.write(rootSignature(42))
	long := p.copyBy("#share", "link")
	// The server answers later than WebKit remembers the click.
	eval[any](p, `() => {
		const page = document.defaultView, send = page.fetch;
		page.fetch = (...request) => new Promise(done => setTimeout(done, 2500)).then(() => send(...request));
	}`)
	short := p.copyBy("#share-shorten", "short link")
	p.picture("dialog")
	for prefix, link := range map[string]string{"#v1=": long, "s/": short} {
		if !strings.HasPrefix(link, p.home+prefix) {
			p.t.Fatalf("the link is %q, want %s%s…", link, p.home, prefix)
		}
		p.visit(elsewhere(link)) // There the draft cannot stand in for the link.
		p.expectText(rootSignature(42))
		p.expect(allCells, "2a000000")
	}
}

func keepDraftsOverTwoTabs(p *page) {
	first, second := rootSignature(41), rootSignature(52)
	p.write(first)
	closeTab := p.newTab()
	p.visit(p.home)
	p.expectText(first)
	p.replace("41", "52")
	p.visit(p.home)
	p.expectText(second)
	closeTab()

	// Neither tab has written over the other's work.
	p.visit(p.home)
	p.expectText(first)
	p.click("#drafts")
	p.picture("list")
	p.click(`dialog li:not([aria-current]) [data-action="restore-draft"]`)
	p.expectText(second)
}

func copyAndPaste(p *page) {
	p.write(rootSignature(42))
	p.press("ac", control)
	if got := p.clipboard(); got != rootSignature(42) {
		p.t.Errorf("the text was copied as %q", got)
	}
	p.click(cell(0))
	p.press("c", control)
	if got := p.clipboard(); got != "44 58 42 43" {
		p.t.Errorf("the first field was copied as %q", got)
	}
	p.inTextBox(p.home+"#"+codec.Link{Text: rootSignature(7)}.Fragment(), "c")
	p.click(".cm-line")
	p.press("av", control)
	p.expectText(rootSignature(7))
}

func workOffline(p *page) {
	eventually(p.t, func() error {
		if state := eval[string](p, `async () => (await navigator.serviceWorker.ready).active.state`); state != "activated" {
			return fmt.Errorf("the service worker is %s", state)
		}
		return nil
	})
	p.stopServer()
	p.visit(p.home + "#" + codec.Link{Text: rootSignature(42)}.Fragment())
	p.replace("42", "171")
	p.expect(allCells, "ab000000")
}

func embedInAnotherSite(p *page) {
	p.write(rootSignature(42))
	p.copyBy("#share", "link")
	code := p.copyBy(`[data-value="share-iframe"]`, "iframe code")
	slides := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html><h1>Slides</h1>"+code)
	}))
	defer slides.Close()
	p.do("/url", object{"url": elsewhere(slides.URL)})
	p.do("/frame", object{"id": p.find("iframe")})
	p.settle()
	p.expect(allCells, "2a000000")
	p.expectVisible("#pop-out")
	p.click(".cm-line")
	p.replace("42", "171")
	p.expect(allCells, "ab000000")
	p.do("/frame", object{"id": nil})
	p.picture("slide")

	p.visit(p.home)
	p.expectText(rootSignature(42))
}

func openEveryMenu(p *page) {
	for _, size := range [][2]int{{1280, 720}, {900, 400}, {600, 700}} {
		p.resize(size[0], size[1])
		p.expectMenusInPlace(fmt.Sprintf("%dx%d", size[0], size[1]))
	}
}

func (p *page) expectMenusInPlace(view string) {
	buttons := eval[[]string](p, `() => [...document.querySelectorAll("[popovertarget]")].filter(e => e.offsetWidth).map(e => e.id)`)
	if len(buttons) < 3 {
		p.t.Errorf("%s: the only menus are %q", view, buttons)
	}
	for _, id := range buttons {
		p.click("#" + id)
		if fault := eval[string](p, `button => {
			const menu = button.popoverTargetElement.getBoundingClientRect(), from = button.getBoundingClientRect();
			const {clientWidth, clientHeight} = document.documentElement;
			const inside = menu.left >= 0 && menu.right <= clientWidth && menu.top >= 0 && menu.bottom <= clientHeight;
			const hangs = Math.abs(menu.top - from.bottom) < 8 && menu.left < from.right && menu.right > from.left;
			return inside && hangs && menu.height > 40 ? "" : JSON.stringify({menu, from, clientWidth, clientHeight});
		}`, p.find("#"+id)); fault != "" {
			p.t.Errorf("%s: the menu of #%s is not under it and inside the window: %s", view, id, fault)
		}
		p.picture(id + "-" + view)
		p.press(escape)
	}
}

func editAShaderInAnOuterFile(p *page) {
	dll := func(first, second int) []byte {
		return slices.Concat([]byte("MZ\x00\x00"), p.encode(rootSignature(first)), []byte("between"), p.encode(rootSignature(second)))
	}
	p.choose("#open", "game.dll", dll(41, 42))
	p.expect("#shelf-table", "2 containers")
	p.picture("table")
	p.press(fmt.Sprintf("0x%x", p.encode(rootSignature(42))[4:8]))
	p.expect("#shelf-table", "1 of 2 containers")
	p.press(down + enter)
	p.expect("#shelf", "game.dll(2)")
	p.replace("42", "7")
	p.expectDownload("#download-outer", "game.dll", dll(41, 7))
}

// followTheReadme pastes the README's document, and finds out why a shader was rejected as it says.
func followTheReadme(p *page) {
	readme, err := os.ReadFile(filepath.Join(testenv.Root(p.t), "README.md"))
	if err != nil {
		p.t.Fatal(err)
	}
	_, root, _ := strings.Cut(string(readme), "```yaml\n")
	root, _, _ = strings.Cut(root, "```")
	p.write(root)
	p.expect(allCells, fmt.Sprintf("%x", p.encode(root)))

	const shader = `Parts:
  - { Name: PSV0, PSVInfo: { Version: 0, ShaderStage: Pixel, Resources: [ { Type: SRVTyped, LowerBound: 3 } ] } }
  - { Name: SHEX, Content: 50 00 00 00 02 00 00 00 }`
	p.choose("#open", "shader.cso", p.encode(shader))
	p.expect("#panel", "Check with other files")
	p.choose("#add-companion", "root.dxbc", p.encode(root))
	p.expect("#problems", "t3")
	p.picture("problems")
}

func present(p *page) {
	p.openExample("root-signature-lesson.yaml")
	p.click("#step-on")
	p.click("#present")
	p.expectVisible(allCells + selected)
	if !eval[bool](p, `() => {
		const hex = document.getElementById("hex"), {fontSize, zoom = 1} = getComputedStyle(document.getElementById("lesson"));
		return parseFloat(fontSize) * zoom >= 17 && hex.scrollWidth <= hex.clientWidth && document.documentElement.scrollHeight <= innerHeight;
	}`) {
		p.t.Error("the lesson is small, or the page does not fit")
	}
	p.picture("lesson")
	p.expectMenusInPlace("presenting")
}
