package components

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const rootCBV = `Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          Descriptor:
            ShaderRegister: 42
`

const registerPath = "Parts[0].RootSignature.Parameters[0].Descriptor.ShaderRegister"

// A page stands in for the shell: it keeps what the replies tell it to.
type page struct {
	t       *testing.T
	app     App
	text    string
	regions map[string]string
	blocks  map[int]string
}

func newPage(t *testing.T) *page {
	p := &page{t: t, regions: map[string]string{}, blocks: map[int]string{}}
	p.send(Event{Action: actionStart})
	p.send(Event{Action: actionScroll, End: 8})
	return p
}

func (p *page) send(e Event) Reply {
	reply := p.app.Handle(e)
	for _, region := range reply.Regions {
		p.regions[region.ID] = region.HTML
	}
	for _, effect := range reply.Effects {
		switch effect.Kind {
		case effectFrameHex:
			for index := range p.blocks {
				if kept := effect.Ranges[0]; index < kept.Start || index >= kept.End {
					delete(p.blocks, index)
				}
			}
		case effectDrawBlock:
			p.blocks[effect.Offset] = effect.Value
		case effectDrawRow:
			rows := strings.SplitAfter(p.blocks[effect.Offset/blockBytes], "</div>")
			rows[effect.Offset%blockBytes/rowBytes] = effect.Value
			p.blocks[effect.Offset/blockBytes] = strings.Join(rows, "")
		case effectLoadText:
			defer p.edit(string(effect.Data))
		}
	}
	return reply
}

func (p *page) edit(text string) Reply {
	p.text = text
	return p.send(Event{Action: actionText, Data: []byte(text)})
}

func (p *page) open(name string, data []byte) Reply {
	return p.send(Event{Action: actionOpen, Value: name, Data: data})
}

var tags = regexp.MustCompile(`<[^>]*>`)

// shows returns the text of a region.
func (p *page) shows(id string) string {
	return html.UnescapeString(tags.ReplaceAllString(p.regions[id], ""))
}

func (p *page) expect(id string, wants ...string) {
	p.t.Helper()
	for _, want := range wants {
		if got := p.shows(id); !strings.Contains(got, want) {
			p.t.Errorf("#%s shows %q, want %q in it", id, got, want)
		}
	}
}

func effects(reply Reply, kind string) []Effect {
	return slices.DeleteFunc(slices.Clone(reply.Effects), func(e Effect) bool { return e.Kind != kind })
}

func onlyEffect(t *testing.T, reply Reply, kind string) Effect {
	t.Helper()
	found := effects(reply, kind)
	if len(found) != 1 {
		t.Fatalf("got %d %s effects, want 1", len(found), kind)
	}
	return found[0]
}

func encode(t *testing.T, text string) *codec.File {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatalf("the document gives no bytes: %v", doc.Diagnostics)
	}
	return doc.File
}

func TestExampleHasNoProblems(t *testing.T) {
	p := newPage(t)
	p.expect("panel", "Problems 0", "None found")
	p.expect("status", "digest correct")
	p.expect("parts", "Header 36", "RTS0")
}

func TestGravestProblemsComeFirst(t *testing.T) {
	p := newPage(t)
	p.edit("Header: { Hash: zero }\n" + rootCBV + "            RegisterSpace: 0xFFFFFFF0\n")
	if shown := p.shows("panel"); !regexp.MustCompile(`warning .*note `).MatchString(shown) {
		t.Errorf("got %s", shown)
	}
}

func TestRepliesHoldOnlyWhatChanged(t *testing.T) {
	p := newPage(t)
	reply := p.edit(p.text + "# a comment\n")
	if drawn := append(effects(reply, effectDrawBlock), effects(reply, effectDrawRow)...); len(reply.Regions) != 0 || len(drawn) != 0 {
		t.Errorf("a comment changed %d regions and %d blocks or rows", len(reply.Regions), len(drawn))
	}
}

func TestEventsOutOfRangeDoNoHarm(t *testing.T) {
	fresh, restarted := newPage(t), newPage(t)
	restarted.app = App{}
	restarted.send(Event{Action: actionResume})
	for _, p := range []*page{fresh, restarted} {
		for _, action := range []string{actionCaret, actionByte, actionScroll, actionField, actionProblem, "unknown"} {
			for _, n := range []int{-1, 1 << 30} {
				reply := p.send(Event{Action: action, Value: "7", Start: n, End: n})
				if len(effects(reply, effectRevealText)) > 0 {
					t.Errorf("%s at %d moved the caret", action, n)
				}
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	p := newPage(t)
	p.open("<img>.yaml", []byte("Parts:\n  - {Name: <img, Content: 3c 69 6d 67}\n"))
	p.send(Event{Action: actionByte, Start: 36})
	p.expect("parts", "<img")
	p.expect("toolbar", "<img>.yaml")
	p.edit("<img>: 1")
	p.expect("panel", "<img>")
	for id, markup := range p.regions {
		if strings.Contains(markup, "<img") {
			t.Errorf("#%s holds markup from the user: %s", id, markup)
		}
	}
	if !strings.Contains(p.blocks[0], "&lt;") {
		t.Errorf("the text column does not escape <: %s", p.blocks[0])
	}
}
