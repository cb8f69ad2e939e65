package e2e

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/internal/testenv"
)

const shelfRows = "#shelf-table tbody tr"

func TestFromAHashToAnEditedDLL(t *testing.T) {
	shader := func(register string) []byte { return encode(t, strings.Replace(rootCBV, "42", register, 1)).Bytes() }
	dll := func(first, second string) []byte {
		return slices.Concat([]byte("MZ\x00\x00"), shader(first), []byte("between"), shader(second), []byte("end"))
	}
	p := newTab(t)
	path := p.writeFile("game.dll", dll("1", "2"))
	p.drop(path)
	p.press(fmt.Sprintf("0x%X", shader("2")[4:8]))
	p.expect("#shelf-table", "1 of 2 containers")
	p.press(kb.ArrowDown + kb.Enter)
	p.expect("#shelf", "game.dll(2)")
	p.clickLine("ShaderRegister")
	p.press("0")

	// The second half of a double click comes when the table is under the pointer.
	p.click("#show-shelf")
	p.do(chromedp.DoubleClick(chromedp.CSS(shelfRows)))
	p.settle()
	p.expect(shelfRows+"[aria-current]", "Edited")
	p.do(chromedp.Focus(chromedp.CSS("#shelf-search")))
	p.press("a", chromedp.ModifierCtrl)
	p.press(kb.Backspace)
	p.click(shelfRows + ":first-child td:nth-child(5)")
	p.clickLine("ShaderRegister")
	p.press("5")
	if name, got := p.download("#download-outer"); name != "game.dll" || !bytes.Equal(got, dll("15", "20")) {
		t.Errorf("downloaded %s with %x", name, got)
	}

	p.reload()
	p.expect("#shelf", "game.dll is gone")
	p.drop(path)
	p.press(kb.Escape)
	p.expect("#download-outer", "1 edited")
	if err := os.WriteFile(path, dll("7", "8"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.click("#download-outer")
	p.expect("#problems", "has changed")
}

func (p *tab) writeFolder(files map[string][]byte) string {
	p.t.Helper()
	folder := filepath.Join(p.t.TempDir(), "dumps")
	for name, data := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			p.t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			p.t.Fatal(err)
		}
	}
	return folder
}

func TestAFolderIsDroppedOrChosen(t *testing.T) {
	p := newTab(t)
	files := map[string][]byte{"deep/er/pixel.cso": encode(t, pixelShader).Bytes(), "notes.txt": []byte("Hello")}
	for i := range 101 { // more than Chromium lists at once
		files[fmt.Sprintf("root%d.cso", i)] = encode(t, rootCBV).Bytes()
	}
	folder := p.writeFolder(files)
	p.drop(folder)
	p.expect("#shelf-table", "102 containers in dumps", "deep/er/pixel.cso", "notes.txt")

	p.press(kb.Escape)
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#open-folder"), []string{filepath.Join(folder, "deep")}))
	p.await(`document.querySelector("#shelf-table")?.textContent.includes("1 container in deep") ?? false`)
	p.click(shelfRows)
	p.expect("#shelf", "er/pixel.cso")
	p.expect("#status", "ps_5_0")
}

// BenchmarkShelf times 2,000 real shaders from the drop until all are listed, and then each key of a search.
func BenchmarkShelf(b *testing.B) {
	shaders, files := testenv.RealContainers(b), map[string][]byte{}
	archive := []byte("!<arch>\n")
	for i := range 2000 {
		data := shaders[i%len(shaders)].Data
		files[fmt.Sprintf("%d.cso", i)], archive = data, append(archive, data...)
	}
	for _, form := range []string{"File", "Folder"} {
		b.Run(form, func(b *testing.B) {
			p := newTab(b)
			path := p.writeFile("game.lib", archive)
			if form == "Folder" {
				path = p.writeFolder(files)
			}
			eval[chromedp.Void](p, `{
				window.took = {drop: [], keydown: []};
				let last;
				for (const type in took) addEventListener(type, event => last = event, {capture: true});
				void new MutationObserver(() => {
					if (last && document.body.dataset.state === "ready") last = void took[last.type].push(performance.now() - last.timeStamp);
				}).observe(document.body, {attributeFilter: ["data-state"]});
			}`)
			for b.Loop() {
				p.drop(path)
				p.expect("#shelf-table", "2,000 containers")
				for _, key := range "ps_6" {
					p.press(string(key))
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(archive))/(1<<20), "MiB")
			for name, times := range eval[map[string][]float64](p, "took") {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2], name+"-median-ms")
			}
		})
	}
}
