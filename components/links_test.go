package components

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func linkWithFiles() codec.Link {
	return codec.Link{Text: rootCBV, Name: "main.yaml", Field: "Header", Checksum: true, Files: []codec.LinkedFile{
		{Name: "root.hlsl", Text: `#define RS "CBV(b0)"`, HLSL: codec.HLSLOptions{Macro: "RS", Target: "rootsig_1_0"}},
		{Name: "empty.yaml"},
		{Name: "twin.yaml", Text: rootCBV},
	}}
}

// shorten plays the server, and returns the short link and what was stored, by URL.
func (p *page) shorten() (address string, stored map[string][]byte) {
	stored = map[string][]byte{}
	reply := p.send(Event{Action: actionShorten})
	for len(effects(reply, effectStoreSnippet)) > 0 {
		request, id := onlyEffect(p.t, reply, effectStoreSnippet), "id"+strconv.Itoa(len(stored))
		stored[site+"api/snippets/"+id] = request.Data
		reply = p.send(Event{Action: actionShortened, Name: site + "s/" + id, Start: 201, End: request.Offset})
	}
	return onlyEffect(p.t, reply, effectCopyText).Value, stored
}

// followShort plays the server too, and returns the last reply.
func (p *page) followShort(address string, stored map[string][]byte) Reply {
	reply := p.send(Event{Action: actionLink, Data: []byte(address)})
	for len(effects(reply, effectFetchSnippet)) > 0 {
		answer := Event{Action: actionSnippet, Name: onlyEffect(p.t, reply, effectFetchSnippet).Value, Start: 200}
		if answer.Data = stored[answer.Name]; answer.Data == nil {
			answer.Start = 404
		}
		reply = p.send(answer)
	}
	return reply
}

func TestAShortLinkCarriesAllItsFilesOrFails(t *testing.T) {
	want := linkWithFiles()
	author := newPage(t)
	author.follow(site + "#" + want.Fragment())
	author.share()
	short, stored := author.shorten()
	if len(stored) != 3 || len(short) > 200 {
		t.Errorf("%d snippets were stored for %s", len(stored), short)
	}

	reader := newPage(t)
	reader.followShort(short, stored)
	if got := copiedLink(t, reader.share()); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}

	delete(stored, site+"api/snippets/id2")
	reader = newPage(t)
	before := reader.text
	reason := onlyEffect(t, reader.followShort(short, stored), effectLinkFailure).Value
	if !strings.Contains(reason, "other files") || reader.text != before {
		t.Errorf("without a file, the reason is %q and the text %q", reason, reader.text)
	}
}

func TestALinkKeepsARunOfBytesAndItsCursor(t *testing.T) {
	for _, ends := range [][2]int{{0, 25}, {25, 0}} {
		author := newPage(t)
		author.edit(rootCBV)
		author.send(Event{Action: actionByte, Value: extending, Start: ends[0], End: ends[1]})
		reader := newPage(t)
		reader.follow(onlyEffect(t, author.share(), effectCopyText).Value)
		if got := reader.app.state.selection; got == nil || got.run != (codec.Span{End: 26}) || got.cursor != ends[0] {
			t.Errorf("with the cursor at %d, the reader has %+v", ends[0], got)
		}
	}
	p := newPage(t)
	p.follow(site + "#" + codec.Link{Text: rootCBV, Bytes: codec.Span{Start: 4, End: 999}}.Fragment())
	p.expect("panel", "bytes that its container does not have")
}

func TestALinkKeepsTheInstruction(t *testing.T) {
	const module = `Parts:
  - Name: DXIL
    Program:
      Assembly: |
        define i32 @main(i32 %a) {
          %b = add i32 %a, %a
          %c = mul i32 %b, %a
          %d = sub i32 %c, %a
          ret i32 %d
        }
`
	for word, text := range map[string]string{"mul": module, "sub": module, "r7": "Parts:\n  - Name: SHEX\n    Assembly: |\n      ps_5_0\n      mov r0.x, r7.y\n"} {
		author, reader := newPage(t), newPage(t)
		author.edit(text)
		author.send(Event{Action: actionCaret, Start: strings.Index(text, word)})
		reader.follow(onlyEffect(t, author.share(), effectCopyText).Value)
		want, got := author.app.state.selection.token, reader.app.state.selection.token
		if got == nil || got.Bits != want.Bits || reader.app.state.caret != want.Text.Start {
			t.Errorf("at %s, the reader has %+v, want %+v", word, got, want)
		}
	}
}

func TestAnEmbedPopsOutAsItsSnippetUntilEdited(t *testing.T) {
	p := newPage(t)
	p.followShort(site+"s/abc&embed=1#field=Header", map[string][]byte{site + "api/snippets/abc": []byte(rootCBV)})
	popOut := func() string {
		return onlyEffect(t, p.send(Event{Action: actionPopOut, Value: site}), effectPopOut).Value
	}
	if got := popOut(); got != site+"s/abc#field=Header" {
		t.Errorf("untouched, it leads to %s", got)
	}
	p.edit(rootCBV + "# mine")
	if link, _, err := codec.ParseLink(popOut()); err != nil || link.Text != p.text || link.Embed {
		t.Errorf("edited, it leads to %+v, %v", link, err)
	}
}

func TestNoIframeHasAnAddressThatIsTooLong(t *testing.T) {
	longest := site + "#" + strings.Repeat("A", codec.MaxLinkLength-len(site+"#&embed=1"))
	if iframeCode(longest) == "" || iframeCode(longest+"A") != "" {
		t.Error("the limit is not where the embed's address passes it")
	}
}
