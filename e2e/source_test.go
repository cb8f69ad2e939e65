package e2e

import (
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestSourceTab(t *testing.T) {
	const selected = "#source [aria-current]"
	util := strings.Repeat("\r\n", 699) + "return <n> * 2 - 3;\r\n"
	p := newTab(t)
	p.paste(testenv.DebugBuild(700, "main.hlsl", "void main() {\n  n++;\n}\n", "lib/util.hlsli", util))
	p.click("#tab-source")
	p.expect("#source", "-E main -DFAST -D TAPS=4 main.hlsl", "n++;")

	p.click(`#source [data-line="2"]`)
	p.expect(selected, "n++;")
	p.clickLine("%b = mul")
	p.expect("#source", "Lines 401–700 of 700", "instruction 1 of 2")
	p.expect(selected, "return <n> * 2 - 3;")
	p.expectVisible(selected)

	p.click(selected)
	p.expect("#source", "instruction 2 of 2")
	p.expect(".cm-activeLine", "%c = sub")

	if name, data := p.download(`[data-action="source-save"]`); name != "util.hlsli" || string(data) != util {
		t.Errorf("saved %q with %q", name, data)
	}
}
