package e2e

import (
	"encoding/json"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"example.com/dxplay/internal/testenv"
)

const vertexShader = "Parts: [ { Name: OSGN }, { Name: SHEX, Content: 50 00 01 00 02 00 00 00 } ]"

func (p *tab) addFile(name, text string) {
	p.t.Helper()
	p.upload("#add-companion", name, []byte(text))
}

func (p *tab) expectFiles(names ...string) {
	p.t.Helper()
	got := eval[string](p, `[...document.querySelectorAll('#files [data-action="show-file"]')].map(e => e.dataset.value).join()`)
	if want := strings.Join(names, ","); got != want {
		p.t.Errorf("the files are %q, want %q", got, want)
	}
}

func (p *tab) showFile(name string) {
	p.t.Helper()
	p.click(`[data-action="show-file"][data-value="` + name + `"]`)
}

func TestFilesAreAddedReplacedAndRemoved(t *testing.T) {
	p := newTab(t)
	p.paste(pixelShader)
	p.addFile("root.hlsl", "DescriptorTable(SRV(t0, space=1))")
	p.expect("#problems", `binds t3, space1, which no single item of the root signature in "root.hlsl" covers`, "line 8")
	p.addFile("root.hlsl", "DescriptorTable(SRV(t3, space=1))")
	p.expect("#problems", "None found", `took the place of "root.hlsl"`)
	p.addFile("vertex.yaml", vertexShader)
	p.expect("#problems", `"FOG0", which "vertex.yaml" does not output`, "vertex.yaml: nothing was checked")
	p.click(`[data-action="remove-companion"][data-value="vertex.yaml"]`)
	p.expect("#problems", "None found")
}

func TestFilesDroppedTogetherAreCheckedTogether(t *testing.T) {
	p := newTab(t)
	p.click("#tab-summary")
	p.drop(p.writeFile("root.hlsl", []byte("CBV(b0)")), p.writeFile("notes.txt", []byte("Hello")), p.writeFile("pixel.yaml", []byte(pixelShader)))
	p.click("#status .level")
	p.expectVisible("#problems .problem")
	p.expect("#problems", `"notes.txt" was not opened`, `the root signature in "root.hlsl" covers`)

	p.drop(p.writeFile("mended.hlsl", []byte("DescriptorTable(SRV(t3, space=1))")))
	p.expectFiles("mended.hlsl", "pixel.yaml")
	p.expect("#problems", "None found")
	p.open("other.yaml", []byte(rootCBV))
	p.expectFiles()
	p.pressInEditor("z", chromedp.ModifierCtrl)
	p.expectFiles("mended.hlsl", "pixel.yaml")
}

func TestFaultInAnotherFileIsMendedThere(t *testing.T) {
	const overlapping = "        - { ParameterType: CBV, Descriptor: { ShaderRegister: 42 } }\n" +
		"        - { ParameterType: DescriptorTable, Table: { Ranges: [ { RangeType: SRV, BaseShaderRegister: 3, RegisterSpace: 1 } ] } }\n"
	p := newTab(t)
	p.open("main.yaml", []byte(pixelShader))
	p.typeAtEnd("#")
	p.addFile("main.yaml", rootCBV+overlapping)
	p.reload()
	p.expectFiles("main.yaml", "main (2).yaml")
	p.expect("#problems", "main (2).yaml: ", "b42")
	p.typeAtEnd("!")

	p.click(`[data-action="foreign-problem"]`)
	p.expect(".file-name", "main (2).yaml")
	p.expect(".cm-activeLine", "42")
	p.pressInEditor("z", chromedp.ModifierCtrl) // the other file's steps are not this one's
	p.clickLine("  ShaderRegister: 42")
	p.press("0")
	p.expect("#problems", "None found")

	p.showFile("main.yaml")
	p.pressInEditor("z", chromedp.ModifierCtrl)
	p.expectText(pixelShader + "#")
	p.reload()
	p.expect("#problems", "None found")
	p.check(storedDrafts + `.length === 1`)
	p.click(`[data-action="remove-companion"]`)
	p.expectStored(strings.Replace(rootCBV, "42", "420", 1) + overlapping)
}

func TestLongWorkspaceSurvivesAReload(t *testing.T) {
	long := rootCBV + strings.Repeat("# "+strings.Repeat("-", 997)+"\n", 200)
	p := newTab(t)
	p.paste(pixelShader)
	p.addFile("long.yaml", long)
	p.await(storedDrafts + `[0].fileCount === 2`)
	p.reload()
	p.showFile("long.yaml")
	p.expectText(long)
}

func TestWorkspaceGoesIntoALinkAndAgreesWithCheck(t *testing.T) {
	p := newTab(t)
	p.open("pixel.yaml", []byte(pixelShader))
	p.addFile("root.hlsl", "#define RS \"CBV(b0), CBV(b0)\"\nfloat secret;")
	p.upload("#add-companion", "vertex.cso", encode(t, vertexShader).Bytes())
	p.click("#share")
	p.expect("dialog", "HLSL source", "root.hlsl")
	p.click("#share-strip")
	link := eval[string](p, `document.querySelector("#share-link").value`)

	reader := blankTab(t)
	reader.visit(link)
	reader.expectFiles("pixel.yaml", "root.hlsl", "vertex.cso")
	printed, _ := exec.Command(filepath.Join(testenv.Root(t), "dist", "dxplay"), "check", "--together", "--json", link).Output()
	var checked struct{ Diagnostics []struct{ Message string } }
	if err := json.Unmarshal(printed, &checked); err != nil || len(checked.Diagnostics) < 3 {
		t.Fatalf("check printed %s", printed)
	}
	reader.expect("#tab-problems .badge", strconv.Itoa(len(checked.Diagnostics)))
	for _, d := range checked.Diagnostics {
		reader.expect("#problems", d.Message)
	}

	reader.showFile("root.hlsl")
	reader.check(`!document.querySelector("dialog textarea").value.includes("secret")`)
	reader.do(chromedp.Focus(chromedp.CSS("dialog textarea")))
	reader.press("a", chromedp.ModifierCtrl)
	reader.press("DescriptorTable(SRV(t3, space=1))")
	reader.click(`dialog [data-action="hlsl-open"]`)
	reader.reload()
	reader.expectFiles("pixel.yaml", "root.hlsl", "vertex.cso")
	if shown := reader.text("#problems"); strings.Contains(shown, "root.hlsl: ") || strings.Contains(shown, "t3") {
		t.Errorf("the mended root signature still has %s", shown)
	}
}

func TestEveryDocumentOfAFileIsChecked(t *testing.T) {
	p := newTab(t)
	for range 2 {
		p.open("pixel.yaml", []byte(pixelShader))
		p.addFile("two.yaml", rootCBV+"---\nParts: [{Name: TOOLONG}]\n")
		p.expect("#problems", "TOOLONG", `"two.yaml(1)"`)
	}
	p.await(storedDrafts + `.length === 1`)
}
