package e2e

import (
	"strings"
	"testing"
)

const reflectedShader = `Parts:
  - Name: ILDN
    DebugName: { DebugName: sky.pdb }
  - Name: RDEF
    Reflection:
      Buffers:
        - Name: Frame
          Variables:
            - { Name: gain, Type: { BaseType: Float } }
            - { Name: tint, Type: { Class: Vector, BaseType: Float, Columns: 4 } }
`

func TestFromReflectionToCPP(t *testing.T) {
	const exportCPP = `#export-menu [data-value=".hpp"]`
	p := newTab(t)
	p.open("sky.yaml", []byte(reflectedShader))
	p.click("#tab-summary")
	p.expect("#summary", "PDB namesky.pdb", "cbuffer Frame: 32 bytes")
	p.check(`{
		const [gain, padding, tint] = [...document.querySelectorAll(".packing [title]")].map(cell => cell.getBoundingClientRect());
		gain.top === padding.top && tint.top >= gain.bottom && tint.left === gain.left && Math.abs(tint.right - padding.right) < 1
	}`)
	p.click("#export")
	if name, text := p.download(exportCPP); name != "sky.hpp" || !strings.Contains(string(text), "offsetof(Frame, tint) == 16") {
		t.Errorf("%s holds\n%s", name, text)
	}

	p.paste(rootCBV)
	p.click("#export")
	p.click(exportCPP)
	p.expect("body", "Nothing was exported: the container has no layout of a constant buffer.")
}
