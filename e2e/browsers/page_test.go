//go:build browsers

package browsers

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// A page is the playground in a browser. Each gesture waits until it is ready again.
type page struct {
	browser
	t          *testing.T
	home       string
	stopServer func()
}

func (b browser) newPage(t *testing.T) *page {
	t.Helper()
	p := &page{browser: b, t: t}
	p.home, p.stopServer = serve(t)
	t.Cleanup(p.pictureIfFailed)
	p.visit(p.home)
	p.resize(1280, 720)
	return p
}

func get[T any](p *page, path string) (result T) {
	p.t.Helper()
	if err := p.session.call(http.MethodGet, path, nil, &result); err != nil {
		p.t.Fatal(err)
	}
	return result
}

func post[T any](p *page, path string, params object) (result T) {
	p.t.Helper()
	if err := p.session.call(http.MethodPost, path, params, &result); err != nil {
		p.t.Fatalf("%v\nwith %.300v", err, params)
	}
	return result
}

func (p *page) do(path string, params object) {
	p.t.Helper()
	post[any](p, path, params)
}

// eval calls a JavaScript function, and waits for it if it is async.
func eval[T any](p *page, function string, args ...any) T {
	p.t.Helper()
	return post[T](p, "/execute/sync", object{"script": "return (" + function + ")(...arguments)", "args": append([]any{}, args...)})
}

// settle waits until the page is ready after a frame. From its first call on, a script that throws fails the test.
func (p *page) settle() {
	p.t.Helper()
	eventually(p.t, func() error {
		state := eval[string](p, `async () => {
			const root = document.documentElement;
			if (root.dataset.thrown === undefined) {
				root.dataset.thrown = "";
				addEventListener("error", ({message}) => root.dataset.thrown += message);
				addEventListener("unhandledrejection", ({reason}) => root.dataset.thrown += reason);
			}
			await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
			return root.dataset.thrown || document.body?.dataset.state || "not the playground";
		}`)
		if state != "ready" {
			return fmt.Errorf("the page is not ready: %s", state)
		}
		return nil
	})
}

// visit loads the page afresh, even if only the fragment differs.
func (p *page) visit(address string) {
	p.t.Helper()
	p.do("/url", object{"url": "about:blank"})
	p.do("/url", object{"url": address})
	p.settle()
}

// resize makes the window as large as the page needs to have a size.
func (p *page) resize(width, height int) {
	p.t.Helper()
	eventually(p.t, func() error {
		size := eval[[2]int](p, `() => [innerWidth, innerHeight]`)
		if size == [2]int{width, height} {
			return nil
		}
		window := get[struct{ Width, Height int }](p, "/window/rect")
		p.do("/window/rect", object{"width": window.Width + width - size[0], "height": window.Height + height - size[1]})
		p.settle()
		return fmt.Errorf("the page's size is %v, want [%d %d]", size, width, height)
	})
}

// newTab goes to a blank one, and its result goes back. It has its own window, since WebKit would leave it hidden.
func (p *page) newTab() (closeTab func()) {
	p.t.Helper()
	first := get[string](p, "/window")
	p.do("/window", object{"handle": post[struct{ Handle string }](p, "/window/new", object{"type": "window"}).Handle})
	return func() {
		if err := p.session.call(http.MethodDelete, "/window", nil, nil); err != nil {
			p.t.Fatal(err)
		}
		p.do("/window", object{"handle": first})
	}
}

func (p *page) find(selector string) (element map[string]string) {
	p.t.Helper()
	eventually(p.t, func() error {
		if err := p.session.call(http.MethodPost, "/element", object{"using": "css selector", "value": selector}, &element); err != nil {
			return fmt.Errorf("%s: %w", selector, err)
		}
		return nil
	})
	return element
}

// click opens the menu that an element is hidden in, if any, and clicks the element.
func (p *page) click(selector string) {
	p.t.Helper()
	element := p.find(selector)
	if menu := eval[string](p, `e => !e.getClientRects().length && e.closest("[popover]")?.id || ""`, element); menu != "" {
		p.click(fmt.Sprintf("[popovertarget=%q]", menu))
	}
	p.do("/element/"+element[elementKey]+"/click", object{})
	p.settle()
}

func (p *page) press(keys string, held ...string) {
	p.t.Helper()
	p.do("/actions", keyActions(keys, held...))
	p.settle()
}

// inTextBox presses Ctrl and a key in a text box of the test's own, and returns the box's text after that.
func (p *page) inTextBox(text, key string) string {
	p.t.Helper()
	box := eval[object](p, `text => {
		const box = Object.assign(document.createElement("textarea"), {value: text});
		box.style.cssText = "position: fixed; inset: 0";
		(document.querySelector("dialog") ?? document.body).append(box);
		box.focus();
		box.select();
		return box;
	}`, text)
	p.press(key, control)
	return eval[string](p, `box => (box.remove(), box.value)`, box)
}

func (p *page) clipboard() string {
	p.t.Helper()
	return p.inTextBox("", "v")
}

// editorView is CodeMirror's. The editor draws only some lines, so the page's own text would not do.
const editorView = `document.querySelector(".cm-content").cmTile.view`

func (p *page) editorText() string {
	p.t.Helper()
	return eval[string](p, `() => `+editorView+`.state.doc.toString()`)
}

// replace selects the first place where the editor has some text, and types over it. It pastes several lines.
func (p *page) replace(old, with string) {
	p.t.Helper()
	paste := strings.Contains(with, "\n")
	if paste {
		p.inTextBox(with, "c")
	}
	want := strings.Replace(p.editorText(), old, with, 1)
	if !eval[bool](p, `old => {
		const view = `+editorView+`, anchor = view.state.doc.toString().indexOf(old);
		if (anchor < 0) return false;
		view.focus();
		view.dispatch({selection: {anchor, head: anchor + old.length}, scrollIntoView: true});
		return true;
	}`, old) {
		p.t.Fatalf("the editor lacks %q", old)
	}
	p.settle()
	if paste {
		p.press("v", control)
	} else {
		p.press(backspace + with)
	}
	p.expectText(want)
}

// write replaces all the text.
func (p *page) write(text string) {
	p.t.Helper()
	p.replace(p.editorText(), text)
}

// choose gives a file to a file input.
func (p *page) choose(selector, name string, data []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.do("/element/"+p.find(selector)[elementKey]+"/value", object{"text": path})
	p.settle()
}

// expectDownload clicks a button, and checks the file that the browser saves.
func (p *page) expectDownload(selector, name string, want []byte) {
	p.t.Helper()
	p.click(selector)
	path := filepath.Join(p.downloads, name)
	defer os.Remove(path)
	eventually(p.t, func() error {
		if got, err := os.ReadFile(path); err != nil || !bytes.Equal(got, want) {
			files, _ := os.ReadDir(p.downloads)
			return fmt.Errorf("%s has %d bytes that are not the %d wanted; the downloads are %v", name, len(got), len(want), files)
		}
		return nil
	})
}

func (p *page) expectText(want string) {
	p.t.Helper()
	eventually(p.t, func() error {
		if got := p.editorText(); got != want {
			return fmt.Errorf("the text is\n%q\nwant\n%q", got, want)
		}
		return nil
	})
}

// expect waits until the elements that match show some text between them.
func (p *page) expect(selector, want string) {
	p.t.Helper()
	eventually(p.t, func() error {
		got := eval[string](p, `selector => [...document.querySelectorAll(selector)].map(e => e.textContent).join("")`, selector)
		if !strings.Contains(got, want) {
			return fmt.Errorf("%s shows %.500q, want %q in it", selector, got, want)
		}
		return nil
	})
}

// expectVisible checks that an element's middle is in the window, with nothing over it.
func (p *page) expectVisible(selector string) {
	p.t.Helper()
	eventually(p.t, func() error {
		if !eval[bool](p, `element => {
			const {x, y, width, height} = element.getBoundingClientRect();
			return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
		}`, p.find(selector)) {
			return fmt.Errorf("%s cannot be seen", selector)
		}
		return nil
	})
}

// picture saves the page in both themes, if pictures are asked for.
func (p *page) picture(name string) {
	p.t.Helper()
	if *screenshots == "" {
		return
	}
	name = strings.ReplaceAll(strings.TrimPrefix(p.t.Name(), "TestJourneys/"), "/", "-") + "-" + name
	for _, theme := range []string{"dark", "light"} {
		eval[any](p, `async theme => {
			document.documentElement.dataset.theme = theme;
			await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
		}`, theme)
		if err := os.WriteFile(filepath.Join(*screenshots, name+"-"+theme+".png"), get[[]byte](p, "/screenshot"), 0o600); err != nil {
			p.t.Error(err)
		}
	}
}

func (p *page) pictureIfFailed() {
	if p.t.Failed() {
		p.picture("failed")
	}
}
