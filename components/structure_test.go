package components

import (
	"strconv"
	"strings"
	"testing"
)

func structurePage(t *testing.T, text string) *page {
	p := newPage(t)
	p.edit(text)
	p.send(Event{Action: actionTab, Value: "structure"})
	return p
}

func (p *page) expectRow(id string) {
	p.t.Helper()
	_, item, _ := strings.Cut(p.regions["panel"], `data-row="`+id+`"`)
	if tag, _, _ := strings.Cut(item, ">"); !strings.Contains(tag, `aria-selected="true"`) {
		p.t.Errorf("the tree is not on %q: %s", id, p.shows("panel"))
	}
}

func (p *page) rowCount() int { return strings.Count(p.regions["panel"], `role="treeitem"`) }

func (p *page) pressInTree(keys ...string) {
	for _, key := range keys {
		p.send(Event{Action: actionTreeKey, Value: key})
	}
}

func manyParameters(n int) string {
	return "Parts:\n- Name: RTS0\n  RootSignature:\n    Parameters:\n" +
		strings.Repeat("    - {ParameterType: CBV, Descriptor: {ShaderRegister: 7}}\n", n)
}

func TestTreeFollowsTheSelectionAndLeadsIt(t *testing.T) {
	p := structurePage(t, rootCBV)
	closed := p.rowCount()
	register, _ := encode(t, rootCBV).Find(registerPath)
	p.send(Event{Action: actionByte, Start: register.Bytes().Start})
	p.expectRow(registerPath)
	p.expect("panel", "ShaderRegister "+hexOffset(register.Bytes().Start)+" 4 42")

	p.send(Event{Action: actionField, Value: "Parts[0]"})
	if got := p.rowCount(); got != closed {
		t.Errorf("%d rows show after the selection has left, want %d", got, closed)
	}

	p.send(Event{Action: actionTreeToggle, Value: "Header"})
	reply := p.send(Event{Action: actionTreeRow, Value: "Header.FileSize"})
	p.expectLit(reply, 24, 28)
	onlyEffect(t, reply, effectRevealText)
	p.expectRow("Header.FileSize")
}

func TestTreeByKeyboard(t *testing.T) {
	p := structurePage(t, rootCBV)
	closed := p.rowCount()
	p.pressInTree("End", "ArrowRight", "ArrowRight")
	p.expectRow("Parts[0].Name")
	p.expect("inspector", "Parts[0].Name")
	p.pressInTree("ArrowLeft", "ArrowLeft")
	p.expectRow("Parts[0]")
	if got := p.rowCount(); got != closed {
		t.Errorf("%d rows show after closing, want %d", got, closed)
	}
	p.pressInTree("ArrowUp")
	p.expectRow("Parts")
	p.pressInTree("PageUp", "ArrowUp", "ArrowLeft")
	p.expectRow("Header")
}

func TestTreeSearchesPathsAndValues(t *testing.T) {
	p := structurePage(t, rootCBV)
	for query, want := range map[string]string{
		"shaderREGISTER": "1 field",
		"descriptor 42":  registerPath,
		"cbv":            "Parameters[0].ParameterType",
		"<img>":          "0 fields",
	} {
		p.send(Event{Action: actionTreeQuery, Value: query})
		p.expect("panel", want)
	}
	p.send(Event{Action: actionTreeQuery, Value: "ShaderRegister"})
	p.pressInTree("Home")
	p.send(Event{Action: actionTreeQuery})
	p.expectRow(registerPath)
}

func TestLongListsArePaged(t *testing.T) {
	const n = pageSize*pageSize + 1
	p := structurePage(t, manyParameters(n))
	for _, i := range []int{0, 5678, n - 1} {
		path := "Parts[0].RootSignature.Parameters[" + strconv.Itoa(i) + "].ParameterType"
		p.send(Event{Action: actionField, Value: path})
		p.expectRow(path)
		if got := p.rowCount(); got > 3*pageSize {
			t.Errorf("%d rows show around %s", got, path)
		}
	}
	p.send(Event{Action: actionTreeQuery, Value: "ShaderRegister"})
	p.expect("panel", "10,001 fields", "Matches 101 to 200", registerPath)
	if got := p.rowCount(); got > 3*pageSize {
		t.Errorf("%d rows show for a search", got)
	}
}

func BenchmarkTree(b *testing.B) {
	var app App
	app.Handle(Event{Action: actionText, Data: []byte(manyParameters(12_000))})
	app.Handle(Event{Action: actionTab, Value: "structure"})
	b.Run("follow", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			app.Handle(Event{Action: actionByte, Start: i * 997 % app.state.build.size})
		}
	})
	b.Run("search", func(b *testing.B) {
		for b.Loop() {
			app.Handle(Event{Action: actionTreeQuery, Value: "register 7"})
		}
	})
}
