package e2e

import (
	"bytes"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const programText = `Parts:
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_input_ps linear v0.xyzw
      dcl_output o0.xyzw
      dcl_temps 1
      mul r0.xyzw, v0.xyzw, l(0.500000, 0.500000, 0.500000, 1.000000) // Note: a # b
      mov o0.xyzw, r0.wzyx
      ret
  - Name: PRIV # after
`

func programTab(t *testing.T) *tab {
	t.Helper()
	p := newTab(t)
	p.open("program.yaml", []byte(programText))
	return p
}

// enter presses Enter as a keyboard does, in one event. KeyEvent sends the key and its character apart.
func (p *tab) enter() {
	p.t.Helper()
	call(p, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 13})
	p.settle()
}

// expectProgram checks that the text is programText with one replacement.
func (p *tab) expectProgram(old, replacement string) {
	p.t.Helper()
	p.expectText(strings.Replace(programText, old, replacement, 1))
}

func TestEditingARealProgramGivesACorrectDigest(t *testing.T) {
	shader := testenv.Corpus(t, "real/*/BC6HEncode_EncodeBlockCS.dxbc")[0]
	before, _ := codec.DecodeAssembly(shader.Data)
	p := newTab(t)
	p.drop(shader.Path)
	p.click("#programs .go")
	p.clickLine("dcl_globalFlags")
	p.enter()
	p.press("nop")
	p.enter()

	_, data := p.download("#download")
	if file, err := codec.Read(data); err != nil || file.Digest() != "correct" || len(data) != len(shader.Data)+4 {
		t.Fatalf("got %d bytes from %d, with a wrong digest or an error: %v", len(data), len(shader.Data), err)
	}
	after, _ := codec.DecodeAssembly(data)
	if !strings.Contains(after, " nop\n") || strings.Replace(after, "      nop\n", "", 1) != before {
		t.Errorf("the program did not gain just a nop")
	}
}

func TestAssemblyIsColouredAndFolds(t *testing.T) {
	p := programTab(t)
	p.expect(".token-opcode", "ps_5_0dcl_input_psdcl_outputdcl_tempsmulmovret")
	p.expect(".token-comment", "// Note: a # b# after")
	p.expect(".token-key", "PartsNameAssemblyName")
	p.expect(".token-register", "o0.xyzwr0.wzyx")
	p.click(".cm-foldGutter > :nth-child(4) .fold-marker") // after a spacer, Parts and its item
	if shown := p.text(".cm-line"); strings.Contains(shown, "ret") || !strings.Contains(shown, "PRIV") {
		t.Errorf("folded, the text shows %q", shown)
	}

	p.open("llvm.yaml", []byte("Program:\n  Assembly: |\n    entry:\n      %1 = call float @dx.op.f32(i32 4) #0, !dbg !7 ; Load\n"))
	for class, want := range map[string]string{
		"label": "entry:", "register": "%1", "opcode": "call", "type": "floati32", "global": "@dx.op.f32",
		"number": "4", "meta": "#0!dbg!7", "comment": "; Load",
	} {
		if got := p.text(".token-" + class); got != want {
			t.Errorf("%s is %q, want %q", class, got, want)
		}
	}
}

func TestOperandsAndBytesFollowEachOther(t *testing.T) {
	p := programTab(t)
	p.clickLine("mov o0")
	p.press(kb.ArrowLeft)
	p.expect("#inspector .token", "r0.wzyx", "11 4–5 Swizzle x w")
	p.expect(selectedCells, "b601100000000000")
	if n := eval[int](p, `document.querySelectorAll(%q).length`, selectedCells); n != 8 {
		t.Errorf("%d bytes are lit for an operand of 8", n)
	}
	p.check(`new Set([...document.querySelectorAll(".use")].map(e => e.closest(".cm-line"))).size >= 2`)
	p.press(strings.Repeat(kb.ArrowLeft, 12) + kb.F12)
	p.expect(".cm-activeLine", "dcl_output")
	at := eval[[2]float64](p, `{
		const {x, y} = [...document.querySelectorAll(".token-register")].findLast(e => e.textContent === "v0.xyzw").getBoundingClientRect();
		[x + 5, y + 5]
	}`)
	p.do(chromedp.MouseClickXY(at[0], at[1], chromedp.ButtonModifiers(chromedp.ModifierCtrl)))
	p.settle()
	p.expect(".cm-activeLine", "dcl_input_ps")

	p.click(cell(bytes.Index(encode(t, programText).Bytes(), []byte{0xb6, 0x01, 0x10, 0x00})))
	p.expect(".revealed", "r0.wzyx")
	p.press("06")
	p.expectProgram("r0.wzyx", "r0.xxyx")
}

func TestWritingAssembly(t *testing.T) {
	p := programTab(t)
	p.hover("mul")
	p.expect(".help-card .path", "mul")
	p.clickLine("mov o0")
	p.enter()
	p.press("deriv_rtx_c")
	p.await(`!!document.querySelector(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")`)
	p.enter()
	p.expect(".cm-activeLine", "deriv_rtx_coarse")
	p.press(kb.Home, chromedp.ModifierShift)
	p.press("ret")
	p.await(`!!document.querySelector(".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled)")`)
	p.enter()
	p.pasteAtCaret("mvo r0.x, r0.y\r\nif_nz r0.x\r\n  dicsard_nz r0.x\r\nendif")
	p.expect("#status", "2 errors")
	p.click("#problems .fix")
	p.click("#problems .fix")
	p.expectProgram("      ret\n", "      ret\n      mov r0.x, r0.y\n      if_nz r0.x\n        discard_nz r0.x\n      endif\n      ret\n")
}

func TestListingOpensUnlessPastedIntoAssembly(t *testing.T) {
	const listing = "// mine\nvs_5_0\ndcl_output_siv o0.xyzw, position\nmov o0.xyzw, l(0,0,0,0)\nret\n"
	const empty = "Parts:\n  - Name: SHEX\n    Assembly: |"
	p := newTab(t)
	p.open("empty.yaml", []byte(empty))
	p.clickLine("Assembly")
	p.pasteAtCaret(listing)
	p.expectText(empty + strings.ReplaceAll("\n"+listing, "\n", "\n      "))

	p.paste(listing)
	p.expect("#parts", "OSGN", "SHEX")
	p.expect("#status", "vs_5_0", "digest correct")
}

func TestShowAsHexAndBack(t *testing.T) {
	p := programTab(t)
	p.click(`#programs [data-action="show-hex"]`)
	p.expect("dialog", "Comments")
	p.click(`dialog [data-action="respell"]`)
	p.expectNo(".token-opcode")
	hex := p.editorText()
	p.click(`#programs [data-action="show-assembly"]`)
	p.expect(".token-opcode", "mulmovret")
	if !bytes.Equal(p.downloaded().Bytes(), encode(t, programText).Bytes()) {
		t.Error("the bytes changed")
	}
	p.clickLine("Parts")
	p.press("z", chromedp.ModifierCtrl)
	p.expectText(hex)
}
