package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// saboteur spoils the next event with a given action. Go panics on one that
// lacks its fields, and to the shell one that never arrives is a hang,
// for which its wait is cut short.
const saboteur = `{
	const wait = setTimeout;
	window.setTimeout = (callback, delay, ...rest) =>
		wait(callback, window.sabotage?.fault === "hang" && delay >= 10_000 ? 2000 : delay, ...rest);
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (event, transfer) {
		if (event.action !== window.sabotage?.action) return post.call(this, event, transfer);
		if (sabotage.fault === "panic") post.call(this, {});
		window.sabotage = undefined;
	};
}`

func sabotagedTab(t *testing.T, action, fault string) *tab {
	p := blankTab(t)
	p.inject(saboteur)
	p.visit(shared.url)
	p.paste(rootCBV)
	p.clickLine("ShaderRegister")
	eval[chromedp.Void](p, `void (window.sabotage = {action: %q, fault: %q})`, action, fault)
	return p
}

func TestGoRestartsAndWaitsForAnEdit(t *testing.T) {
	for _, fault := range []string{"panic", "hang"} {
		t.Run(fault, func(t *testing.T) {
			p := sabotagedTab(t, "text", fault)
			p.press("0")
			p.expect("#problems", "restarted", "Edit it")
			p.expectNo(allCells)
			if got, want := p.editorText(), strings.Replace(rootCBV, "42", "420", 1); got != want {
				t.Errorf("the text became %q, want %q", got, want)
			}

			p.clickLine("ShaderRegister")
			p.press("0")
			p.expect(selectedCells, "68100000")
			p.expectNo("#problems .notice")
		})
	}
}

func TestBytesReturnWhenTheTextWasNotToBlame(t *testing.T) {
	p := sabotagedTab(t, "open", "panic")
	p.open("fatal.cso", []byte("DXBC"))
	p.expect("#problems", "restarted")
	p.expect(selectedCells, "2a000000")
}
