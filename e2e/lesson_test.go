package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/dxplay/codec"
)

func (p *tab) openExample(name string) {
	p.t.Helper()
	p.click("#examples")
	p.click(`#examples-menu [data-value="` + name + `"]`)
}

func TestLessonFromStartToSolved(t *testing.T) {
	p := newTab(t)
	p.openExample("header-lesson.yaml")
	p.expect("#lesson", "Step 1 of 6", "letters DXBC")
	p.expect(selectedCells, "44584243")
	p.click("#step-on")
	p.expect("#inspector", "Header.Hash")
	for range 5 {
		p.click("#step-on")
	}
	p.clickLine("Content:")
	p.press(" 00 00 00 00")
	p.expect(`#lesson [data-status="done"]`, "eight bytes")
	p.expectNo("#lesson .solved")
	p.clickLine("Hash: zero")
	p.press(strings.Repeat(kb.Backspace, 4) + "auto")
	p.expect("#lesson", "Solved")
	p.openExample("broken-file.yaml")
	p.expectNo("#lesson:not([hidden])")
	p.expect("#problems", "NumRootParameters is 1000")
}

func TestTeachersLessonByLink(t *testing.T) {
	const text = rootCBV + "Lesson:\n  Title: <b>Mine</b>\n  Steps:\n    - Field: " + registerPath + "\n      Text: Look.\n"
	p := blankTab(t)
	p.visit(shared.url + "/#" + codec.Link{Text: text}.Fragment())
	p.expect("#lesson", "<b>Mine</b>", "Look.")
	p.expect(selectedCells, "2a000000")
}
