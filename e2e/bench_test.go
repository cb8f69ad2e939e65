package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/internal/testenv"
)

// Times are taken inside the page, since a round trip to the browser would swamp them.

// stopwatch records the milliseconds from each event of a type until the hex view
// has changed, until that has been painted, and until the whole page is ready.
const stopwatch = `{
	window.times = {changed: [], painted: [], ready: []};
	let start, awaited;
	const note = name => times[name].push(performance.now() - start);
	addEventListener(%q, event => { start = event.timeStamp; awaited = "changed"; }, {capture: true});
	new MutationObserver(() => {
		if (awaited !== "changed") return;
		note("changed");
		awaited = "ready";
		requestAnimationFrame(() => scheduler.postTask(() => note("painted"), {priority: "user-blocking"}));
	}).observe(hex, {childList: true, characterData: true, subtree: true});
	new MutationObserver(() => {
		if (awaited !== "ready" || document.body.dataset.state !== "ready") return;
		note("ready");
		awaited = undefined;
	}).observe(document.body, {attributeFilter: ["data-state"]});
}`

func reportTimes(b *testing.B, p *tab) {
	p.settle()
	b.ReportMetric(0, "ns/op")
	for name, times := range eval[map[string][]float64](p, "times") {
		if len(times) != b.N {
			b.Fatalf("%d of %d rounds were %s", len(times), b.N, name)
		}
		slices.Sort(times)
		b.ReportMetric(times[len(times)/2], name+"-median-ms")
		b.ReportMetric(times[len(times)*95/100], name+"-p95-ms")
	}
}

func BenchmarkKeyToByte(b *testing.B) {
	text := rootCBV
	for i := 0; strings.Count(text, "\n") < 200; i++ {
		text += fmt.Sprintf(`        - ParameterType: Constants32Bit
          ShaderVisibility: Pixel
          Constants:
            Num32BitValues: 1
            RegisterSpace: 1
            ShaderRegister: %d
`, i)
	}
	b.Run("200-lines", func(b *testing.B) {
		p := newTab(b)
		p.open("200-lines.yaml", []byte(text))
		p.clickLine("ShaderRegister")
		timeKeys(b, p)
	})
	b.Run("2000-instructions", func(b *testing.B) {
		var lines strings.Builder
		lines.WriteString("      mov r0.x, l(1)\n")
		for i := range 2000 {
			fmt.Fprintf(&lines, "      mad r0.xyzw, r0.yzwx, v0.xyzw, l(%d.5, 0.25, 0.5, 1.0)\n", i)
		}
		p := newTab(b)
		p.open("program.yaml", []byte(strings.Replace(programText, "      ret\n", lines.String()+"      ret\n", 1)))
		p.clickLine("l(1)")
		p.press(kb.ArrowLeft)
		timeKeys(b, p)
	})
	b.Run("2000-line-module", func(b *testing.B) {
		var lines strings.Builder
		lines.WriteString("%0 = add i32 %id, 1\n")
		for i := 0; i < 2000; i += 2 {
			fmt.Fprintf(&lines, "          %%%d = mul i32 %%%d, %d\n", i+1, i, i%100)
			fmt.Fprintf(&lines, "          %%%d = call i32 @dx.op.binary.i32(i32 37, i32 %%%d, i32 %%id)  ; IMax(a,b)\n", i+2, i+1)
		}
		p := newTab(b)
		p.open("module.yaml", []byte(strings.Replace(moduleText(), "; The stride\n", lines.String(), 1)))
		p.findLine("%0 = add")
		timeKeys(b, p)
	})
	b.Run("21000-line-module", func(b *testing.B) {
		p := newTab(b)
		p.open("large.dxil", testenv.Corpus(b, "real/*/realsigned_complex.blob")[0].Data)
		p.click(`#programs [data-action="show-assembly"]`) // its compiler is not DXC, so it opens as hex
		p.click(`dialog [data-action="respell"]`)
		p.findLine("= lshr i32") // by 4, which other lines use too, so that a new constant moves the bytes on screen
		timeKeys(b, p)
	})
	// Outside the program, in the largest shader from each compiler, of about 111 KB.
	for name, file := range map[string]string{"DXC": "realsigned_complex.blob", "fxc": "BC6HEncode_EncodeBlockCS.dxbc"} {
		b.Run(name, func(b *testing.B) {
			p := newTab(b)
			p.open(file, testenv.Corpus(b, "real/*/"+file)[0].Data)
			p.clickLine("Minor")
			timeKeys(b, p)
		})
	}
}

// timeKeys types a digit at the caret and deletes it, in turns.
func timeKeys(b *testing.B, p *tab) {
	const keyInterval = 100 * time.Millisecond // a quick typist
	eval[chromedp.Void](p, stopwatch, "keydown")
	// As from a keyboard, the key and its character are one event. KeyEvent sends them apart.
	keys := []input.DispatchKeyEventParams{
		{Type: "keyDown", Key: "7", Text: "7"},
		{Type: "keyDown", Key: "Backspace", WindowsVirtualKeyCode: 8},
	}
	for i := 0; b.Loop(); i++ {
		call(p, input.DispatchKeyEvent, keys[i%2])
		time.Sleep(keyInterval)
		p.settle()
	}
	reportTimes(b, p)
}

// BenchmarkOpen opens each file in a page that has just loaded, where nothing is warm.
func BenchmarkOpen(b *testing.B) {
	for mebibytes, size := range map[int]string{1: "1,048,576 bytes", 32: "33,554,432 bytes"} {
		b.Run(fmt.Sprintf("%dMiB", mebibytes), func(b *testing.B) {
			shader := largeShader(mebibytes << 20)
			var times []float64
			for b.Loop() {
				p := newTab(b)
				eval[chromedp.Void](p, stopwatch, "change")
				p.open("large.dxil", shader)
				p.await("times.ready.length > 0")
				p.expect("#status", size)
				times = append(times, eval[float64](p, "times.ready[0]"))
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "ready-median-ms")
		})
	}
}

// BenchmarkScroll moves three rows a frame, and counts the frames whose last row was not drawn in time.
func BenchmarkScroll(b *testing.B) {
	const frames = 120
	for _, mebibytes := range []int{1, 32} {
		b.Run(fmt.Sprintf("%dMiB", mebibytes), func(b *testing.B) {
			p := newTab(b)
			p.open("large.dxil", largeShader(mebibytes<<20))
			var seconds, blank float64
			for b.Loop() {
				result := eval[[2]float64](p, `(async () => {
					hex.scrollTop = hex.scrollHeight / 2;
					await new Promise(done => setTimeout(done, 500));
					const {bottom} = hex.getBoundingClientRect();
					const start = await new Promise(requestAnimationFrame);
					let now, blank = 0;
					for (let frame = 0; frame < %d; frame++) {
						hex.scrollTop += 60;
						const last = document.querySelector("#hex-rows > :last-child");
						if (last.getBoundingClientRect().bottom < bottom) blank++;
						now = await new Promise(requestAnimationFrame);
					}
					return [(now - start) / 1000, blank];
				})()`, frames)
				seconds, blank = seconds+result[0], blank+result[1]
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(frames*b.N)/seconds, "frames/s")
			b.ReportMetric(100*blank/float64(frames*b.N), "%blank")
		})
	}
}

// BenchmarkFirstVisit adds up what a new visitor's browser receives, compressed.
func BenchmarkFirstVisit(b *testing.B) {
	var received atomic.Int64
	address := serveThrough(b, func(site http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			site.ServeHTTP(countingWriter{w, &received}, r)
		})
	})
	for b.Loop() {
		p := blankTab(b)
		p.visit(address)
		eval[chromedp.Void](p, `navigator.serviceWorker.ready.then(() => {})`)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(received.Load())/1000/float64(b.N), "KB")
}

type countingWriter struct {
	http.ResponseWriter
	total *atomic.Int64
}

func (w countingWriter) Write(data []byte) (int, error) {
	w.total.Add(int64(len(data)))
	return w.ResponseWriter.Write(data)
}
