package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
)

const samplerText = `Parts:
  - Name: RTS0 # stays
    RootSignature:
      Samplers:
        - AddressU: Clamp
          ShaderRegister: 3
`

// pick asks for completions, and takes the one with a label.
func (p *tab) pick(label string) {
	p.t.Helper()
	p.press(" ", chromedp.ModifierCtrl)
	p.await(`!!document.querySelector(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")`)
	for range 60 {
		if p.text(`.cm-tooltip-autocomplete [aria-selected] .cm-completionLabel`) == label {
			p.press(kb.Tab)
			return
		}
		p.do(chromedp.KeyEvent(kb.ArrowDown))
	}
	p.t.Fatalf("%s is not among %s", label, p.text(".cm-completionLabel"))
}

// newLineAt starts a line with an indentation of its own.
func (p *tab) newLineAt(column int) {
	p.t.Helper()
	p.press(kb.Escape + kb.Enter + "x")
	p.press(kb.Escape + kb.Backspace)
	for p.text(".cm-activeLine") != "" {
		p.press(kb.Backspace)
	}
	p.press(strings.Repeat(" ", column))
}

// hover rests the pointer on the first place on screen where a word is drawn.
func (p *tab) hover(word string) {
	p.t.Helper()
	at := eval[[2]float64](p, `{
		const words = document.createTreeWalker(document.querySelector(".cm-content"), NodeFilter.SHOW_TEXT);
		const {top} = editor.getBoundingClientRect();
		const fits = (node) => node.data.includes(%[1]q) && node.parentElement.getBoundingClientRect().top >= top;
		while (words.nextNode() && !fits(words.currentNode));
		const range = new Range(), start = words.currentNode.data.indexOf(%[1]q);
		range.setStart(words.currentNode, start);
		range.setEnd(words.currentNode, start + 2);
		const {x, y, width, height} = range.getBoundingClientRect();
		[x + width / 2, y + height / 2]
	}`, word)
	p.do(chromedp.MouseEvent("mouseMoved", at[0], at[1]))
	p.await(`!!document.querySelector(".help-card")`)
}

func (p *tab) downloaded() *codec.File {
	p.t.Helper()
	_, data := p.download("#download")
	file, err := codec.Read(data)
	if err != nil {
		p.t.Fatal(err)
	}
	return file
}

func (p *tab) expectFields(want map[string]string) {
	p.t.Helper()
	file := p.downloaded()
	for path, value := range want {
		if field, ok := file.Find(path); !ok || field.Value() != value {
			p.t.Errorf("%s is not %s in\n%s", path, value, p.editorText())
		}
	}
}

func (p *tab) emptyEditor() {
	p.t.Helper()
	p.paste("x")
	p.press(kb.Escape + kb.Backspace)
}

func TestRootSignatureByCompletionAlone(t *testing.T) {
	p := newTab(t)
	p.emptyEditor()
	p.pick("Parts")
	p.pick("RTS0")
	p.newLineAt(6)
	p.pick("Parameters")
	p.pick("DescriptorTable")
	p.newLineAt(6)
	p.pick("Samplers")
	p.pick("New item")
	p.hover("NumDescriptors")
	p.expect(".help-card", "Ranges[0].NumDescriptors", "-1 is unbounded", "Default1", "4 bytes")
	p.expect("#problems", "None found")
	p.expectFields(map[string]string{
		"Parts[0].RootSignature.Parameters[0].Table.Ranges[0].RangeType": "0 (SRV)",
		"Parts[0].RootSignature.Samplers[0].Filter":                      "85 (Anisotropic)",
	})
}

func TestHullShaderByCompletionAlone(t *testing.T) {
	p := newTab(t)
	p.emptyEditor()
	p.pick("Parts")
	p.pick("PSV0 Hull")
	p.newLineAt(6)
	p.pick("SigPatchOrPrimElements")
	p.pick("New item")
	p.clickLine("TessellatorDomain")
	p.press(strings.Repeat(kb.Backspace, len("Undefined")))
	p.pick("Quad")
	p.hover("EntryName")
	p.expect(".help-card", "Version 3 or later")
	p.expectFields(map[string]string{
		"Parts[0].PSVInfo.ShaderStage":                "3 (Hull)",
		"Parts[0].PSVInfo.TessellatorDomain":          "3 (Quad)",
		"Parts[0].PSVInfo.SigPatchConstOrPrimVectors": "1",
	})
}

func TestHintsFollowTheText(t *testing.T) {
	p := newTab(t)
	hints := func() []string {
		return eval[[]string](p, `[...document.querySelectorAll("[data-hint]")].map(line => line.dataset.hint)`)
	}
	for _, content := range []string{"00", "00 11 22"} {
		p.paste("Parts:\n  - Name: PRIV\n    Content: " + content)
		if want := fmt.Sprint("Size: ", len(content)/3+1); !slices.Contains(hints(), want) {
			t.Errorf("the hints are %q, want %q", hints(), want)
		}
	}
}

func TestQuickFixes(t *testing.T) {
	p := newTab(t)
	p.paste(strings.NewReplacer("Clamp", "Clmap", "ShaderRegister", "ShaderRegster").Replace(samplerText))
	p.expect("#problems", "did you mean Clamp?", "did you mean ShaderRegister?")
	p.click("#problems .fix")
	p.press(".", chromedp.ModifierCtrl)
	if got := p.editorText(); got != samplerText {
		t.Errorf("the fixes gave\n%s", got)
	}
}

func TestInspectorEdits(t *testing.T) {
	p := newTab(t)
	p.paste(samplerText)
	p.clickLine("AddressU")
	p.do(chromedp.Focus(chromedp.CSS("#inspector select")))
	p.press("B")
	p.click(cell(64)) // the root signature's flags
	p.click(`#inspector [name="AllowStreamOutput"]`)
	p.expect("#inspector", "0x40 (AllowStreamOutput)")
	want := strings.Replace(samplerText, "Clamp", "Border", 1) + "      AllowStreamOutput: true\n"
	if got := p.editorText(); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestTypingOverBytesEditsTheText(t *testing.T) {
	p := newTab(t)
	p.paste(samplerText)
	const register, parameterCount = 108, 48
	p.click(cell(register))
	p.press("2a01")
	p.expect(cell(register), "2a")
	changed := strings.Replace(samplerText, ": 3", ": 298", 1)
	p.click(cell(parameterCount))
	p.press("07")
	if got := p.editorText(); !strings.HasPrefix(got, changed+"Patches:") || p.downloaded().Bytes()[parameterCount] != 7 {
		t.Errorf("got\n%s", got)
	}
	p.click(cell(0))
	p.press("z", chromedp.ModifierCtrl)
	if got := p.editorText(); got != changed {
		t.Errorf("one undo gave\n%s", got)
	}
}

// BenchmarkAssist times Go's answers, from request to reply, in a document of 2,000 lines.
func BenchmarkAssist(b *testing.B) {
	const resource = "        - Type: CBV\n          Space: 0\n          LowerBound: 1\n          UpperBound: 1\n"
	p := newTab(b)
	p.paste("Parts:\n  - Name: PSV0\n    PSVInfo:\n      ShaderStage: 0\n      Resources:\n" + strings.Repeat(resource, 499) + "          ")
	eval[chromedp.Void](p, `{
		const post = Worker.prototype.postMessage;
		window.times = {complete: [], hover: []};
		Worker.prototype.postMessage = function (event, transfer) {
			const start = performance.now();
			this.addEventListener("message", () => times[event.action]?.push(performance.now() - start), {once: true});
			post.call(this, event, transfer);
		};
	}`)
	for i := 0; b.Loop(); i++ {
		p.pick("Kind")
		p.press(kb.Escape + strings.Repeat(kb.Backspace, len("Kind: ")))
		p.hover([]string{"LowerBound", "UpperBound"}[i%2])
		p.await(fmt.Sprint("times.hover.length > ", i))
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range eval[map[string][]float64](p, "times") {
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], name+"-median-ms")
		b.ReportMetric(times[len(times)*95/100], name+"-p95-ms")
	}
}
