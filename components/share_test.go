package components

import (
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const (
	site      = "https://example.com/dx/"
	debugName = "  - Name: ILDN\n    Content: 00 00 04 00 61 2E 70 64 00 00 00 00\n"
)

func (p *page) share() Reply { return p.send(Event{Action: actionShareFrom, Value: site}) }

func (p *page) follow(address string) {
	p.send(Event{Action: actionLink, Data: []byte(address)})
}

func copiedLink(t *testing.T, reply Reply) codec.Link {
	t.Helper()
	link, ok, err := codec.ParseLink(onlyEffect(t, reply, effectCopyText).Value)
	if !ok || err != nil {
		t.Fatalf("what was copied is no link: %v", err)
	}
	return link
}

func TestALinkComesBackAsItWasOpened(t *testing.T) {
	want := codec.Link{
		Text:    "---\nParts: []\n---\n" + strings.Replace(rootCBV, "42", "[[N]]", 1),
		Options: codec.Options{Document: 2, Macros: map[string]string{"N": "7"}},
		Field:   registerPath, Tab: "structure", Checksum: true,
	}
	p := newPage(t)
	p.follow(site + "#" + want.Fragment() + "&embed=1")
	if got := copiedLink(t, p.share()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestALinkStartsItsLessonAtTheFirstStep(t *testing.T) {
	text := rootCBV + "Lesson: { Title: T, Steps: [ { Field: Header, Text: One }, { Field: Header.Hash, Text: Two } ] }"
	p := newPage(t)
	p.follow(site + "#" + codec.Link{Text: text, Field: "Header.Hash"}.Fragment())
	p.expect("lesson", "Step 1 of 2")
}

func TestLosingPatchesIsSaid(t *testing.T) {
	p := newPage(t)
	p.edit(rootCBV + debugName + "Patches: [ { Field: Header.FileSize, Value: 1000 } ]")
	p.send(Event{Action: actionStripDebug})
	p.expect("panel", "Patches would have missed")
}

func TestALinkToAMissingFieldSaysSo(t *testing.T) {
	p := newPage(t)
	p.follow(site + "#" + codec.Link{Text: rootCBV, Field: "Parts[9]"}.Fragment())
	p.expect("panel", `does not have: "Parts[9]"`)
}

func TestNoLinkIsMadeWhileAPartMayLeak(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"debug part":       {rootCBV + debugName, "ILDN"},
		"another document": {"---\n" + rootCBV + "---\n" + rootCBV + debugName, "document 2"},
		"error":            {rootCBV + debugName + "Oops: 1\n", "has errors"},
		"error elsewhere":  {"---\n" + rootCBV + "---\nOops: 1\n", "1 of the 2 documents"},
		"many documents":   {strings.Repeat("---\nParts: []\n", 203), "3 of the 203 documents"},
		"part cut off":     {rootCBV + debugName + "Patches: [{Truncate: 48}]\n", "may hide parts"},
		"commented out":    {rootCBV + "# - Name: ILDB\n#   Content: |\n" + strings.Repeat("#     "+strings.Repeat("5A", 16)+"\n", 4), "Comments that hold bytes"},
		"data in a patch":  {rootCBV + "Patches: [{Offset: 200, Bytes: " + strings.Repeat("AB ", 100) + "}]\n", "may hide parts"},
	} {
		t.Run(name, func(t *testing.T) {
			p := newPage(t)
			p.edit(c.text)
			for _, reply := range []Reply{
				p.share(), p.send(Event{Action: actionCopyShare, Value: formMarkdown}), p.send(Event{Action: actionShorten}),
			} {
				if len(effects(reply, effectCopyText))+len(effects(reply, effectStoreSnippet)) > 0 {
					t.Errorf("something left the page: %+v", reply.Effects)
				}
			}
			p.expect("dialog", c.want)
			if got := copiedLink(t, p.send(Event{Action: actionShareAsIs})); got.Text != c.text {
				t.Errorf("shared %q", got.Text)
			}
		})
	}
}

func TestStrippingCoversEveryDocument(t *testing.T) {
	p := newPage(t)
	p.edit(strings.Repeat("---\n"+rootCBV+debugName, 3))
	p.share()
	reply := p.send(Event{Action: actionStrip})
	onlyEffect(t, reply, effectEditText)
	if got, want := copiedLink(t, reply).Text, strings.Repeat("---\n"+rootCBV, 3); got != want {
		t.Errorf("shared %q, want %q", got, want)
	}
}

func TestStrippingKeepsTheSameFieldSelected(t *testing.T) {
	for before, after := range map[string]string{
		strings.Replace(registerPath, "0", "1", 1): registerPath,
		"Parts[0].Name":   "",
		"Header.FileSize": "Header.FileSize",
	} {
		p := newPage(t)
		p.edit(strings.Replace(rootCBV, "\n", "\n"+debugName, 1))
		p.send(Event{Action: actionField, Value: before})
		p.share()
		if got := copiedLink(t, p.send(Event{Action: actionStrip})).Field; got != after {
			t.Errorf("%s became %q, want %q", before, got, after)
		}
	}
}

func TestALateShortLinkIsNotTakenForTheNewText(t *testing.T) {
	p := newPage(t)
	p.share()
	request := onlyEffect(t, p.send(Event{Action: actionShorten}), effectStoreSnippet)
	p.send(Event{Action: actionCloseDialog})
	p.edit(rootCBV)
	p.share()
	reply := p.send(Event{Action: actionShortened, Name: site + "s/old", Start: 201, End: request.Offset})
	if len(effects(reply, effectCopyText)) > 0 {
		t.Error("the earlier text's link was copied")
	}
}

func TestATextTooLargeForALinkIsNotCopied(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := []byte(rootCBV + "# ")
	for len(text) < 2*codec.MaxLinkLength {
		text = strconv.AppendUint(text, random.Uint64(), 36)
	}
	p := newPage(t)
	p.edit(string(text))
	if len(effects(p.share(), effectCopyText)) > 0 {
		t.Error("a link that no browser opens was copied")
	}
	p.expect("dialog", "too large for a link")
}

func TestBugReport(t *testing.T) {
	p := newPage(t)
	p.edit(rootCBV)
	p.send(Event{Action: actionField, Value: registerPath})
	link := onlyEffect(t, p.share(), effectCopyText).Value
	got := onlyEffect(t, p.send(Event{Action: actionCopyShare, Value: formMarkdown}), effectCopyText).Value
	want := "[Open this container in dxplay](<" + link + ">)\n\n" +
		"    rootsig_1_1, 92 bytes, digest correct\n    " + registerPath + " = 42\n"
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
