package e2e

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
)

// courier notes the size of each text's data, and can hold events back or falsify one.
const courier = `{
	window.courier = {sizes: [], resent: 0, delays: {}, falsify: false};
	const post = Worker.prototype.postMessage;
	Worker.prototype.postMessage = function (event, transfer) {
		if (event.action === "text") {
			courier.sizes.push(event.data.length);
			if (courier.falsify) event.kept.size++;
			courier.falsify = false;
		}
		this.addEventListener("message", ({data}) => {
			if (data.reply?.effects.some(({kind}) => kind === "resend-text")) courier.resent++;
		}, {once: true});
		setTimeout(() => post.call(this, event, transfer), courier.delays[event.action]);
	};
}`

func courierTab(t *testing.T) *tab {
	p := blankTab(t)
	p.inject(courier)
	p.visit(shared.url)
	return p
}

// expectInStep compares the editor's text with Go's copy, from which a link is made.
func (p *tab) expectInStep() {
	p.t.Helper()
	p.setClipboardPermission(browser.PermissionSettingGranted)
	p.click("#share")
	if p.text("#share-as-is") != "" { // a text with an error cannot be checked for leaks
		p.click("#share-as-is")
	}
	p.awaitText("#share-status", "on your clipboard")
	address := eval[string](p, `navigator.clipboard.readText()`)
	p.press(kb.Escape)
	link, _, err := codec.ParseLink(address)
	if want := p.editorText(); err != nil || link.Text != want {
		p.t.Fatalf("Go has\n%s\nthe editor has\n%s\nerror: %v", link.Text, want, err)
	}
}

func TestEditsKeepGoInStep(t *testing.T) {
	p := courierTab(t)
	// The editor holds this many lines as a tree.
	p.open("wide.yaml", []byte(rootCBV+strings.Repeat("# é漢😀 x\n#\n", 150)))
	eval[chromedp.Void](p, `void (courier.delays.text = 40)`) // so that several changes go as one
	random := rand.New(rand.NewPCG(3, 4))
	typed := []string{"x", "é", "漢", "😀", "😁", "\n#", "ß\n# 𝔘"}
	keys := []string{kb.ArrowLeft, kb.ArrowRight, kb.ArrowUp, kb.ArrowDown, kb.End, kb.Backspace, kb.Delete}
	for range 3 {
		p.do(chromedp.Focus(chromedp.CSS(".cm-content")))
		p.press(kb.End, chromedp.ModifierCtrl)
		p.press(strings.Repeat(kb.PageUp, 1+random.IntN(4)))
		for range 40 {
			switch key := keys[random.IntN(len(keys))]; random.IntN(8) {
			case 0:
				p.do(chromedp.KeyEvent("z", chromedp.KeyModifiers(chromedp.ModifierCtrl)))
			case 1:
				p.do(chromedp.KeyEvent(kb.ArrowLeft, chromedp.KeyModifiers(chromedp.ModifierShift)))
			case 2, 3, 4:
				p.do(chromedp.KeyEvent(key))
			default:
				call(p, input.InsertText, input.InsertTextParams{Text: typed[random.IntN(len(typed))]})
			}
		}
		p.expectInStep()
	}
	p.check(`courier.resent === 0`)
}

func TestOnlyEditsAreSent(t *testing.T) {
	p := courierTab(t)
	p.open("a.yaml", []byte("# é漢😀\n"+rootCBV))
	p.clickLine("ShaderRegister")
	p.press("0")
	p.expect(selectedCells, "a4010000")
	p.check(`courier.sizes.join() === "0,0,1"`) // the example, the file, the key

	eval[chromedp.Void](p, `void (courier.falsify = true)`)
	p.press("0")
	p.expect(selectedCells, "68100000")
	p.check(`courier.resent === 1`)
	p.expectInStep()
}

// Both versions are of one length, so Go could not tell.
func TestKeyThatCrossesAnEditOfGosWins(t *testing.T) {
	p := courierTab(t)
	p.open("a.yaml", []byte(rootCBV+"# end"))
	p.clickLine("ShaderRegister")
	p.click(selectedCells)
	eval[chromedp.Void](p, `void (courier.delays["type-byte"] = 500)`)
	p.do(chromedp.KeyEvent("2b"), chromedp.Focus(chromedp.CSS(".cm-content")),
		chromedp.KeyEvent(kb.End, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	p.press("!")
	p.expectInStep()
}

func TestSlowWorkIsNamed(t *testing.T) {
	p := courierTab(t)
	eval[chromedp.Void](p, `void (courier.delays = {open: 700, finish: 700, "share-from": 700})`)
	eval[chromedp.Void](p, `{
		window.said = [];
		const note = document.querySelector('#activity[role="status"]');
		new MutationObserver(() => note.offsetHeight > 0 && said.push(note.textContent)).observe(note, {childList: true});
	}`)
	p.open("<b>.yaml", []byte(rootCBV))
	p.clickLine("ShaderRegister")
	p.press("0")
	p.click("#share")
	p.check(`["Opening <b>.yaml…", "Checking the bytes…", "Making the link…"].every(text => said.includes(text))`)
	p.check(`document.getElementById("activity").offsetHeight === 0`)
}
