package components

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"example.com/dxplay/codec"
)

func TestOpenText(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(rootCBV)
	if err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ name, data, want string }{
		{"plain.yaml", rootCBV, rootCBV},
		{"bom.yaml", "\ufeff" + rootCBV, rootCBV},
		{"powershell.yaml", utf16, rootCBV},
		{"lit.test", rootCBV, rootCBV},
		{"broken.YML", "a: [", "a: ["},
	} {
		p := newPage(t)
		p.open(test.name, []byte(test.data))
		if p.text != test.want {
			t.Errorf("%s opened as %q, want %q", test.name, p.text, test.want)
		}
	}
}

func TestOpenRefuses(t *testing.T) {
	for _, test := range []struct {
		name   string
		data   []byte
		reason string
	}{
		{"spirv.yaml", []byte("\x03\x02\x23\x07\x00\x00\x01\x00"), "SPIR-V"},
		{"notes.txt", []byte("Remember the milk."), "neither a container nor"},
		{"empty.yaml", nil, "neither a container nor"},
		{"huge.cso", append([]byte("DXBC"), make([]byte, codec.MaxContainerSize)...), "32 MiB"},
	} {
		p := newPage(t)
		if reply := p.open(test.name, test.data); len(reply.Effects) > 0 {
			t.Errorf("%s had effects", test.name)
		}
		p.expect("panel", test.name, test.reason)
		p.expect("toolbar", firstExample)
	}
}

func TestDownloadNames(t *testing.T) {
	container := encode(t, rootCBV).Bytes()
	for _, test := range []struct {
		opened              string
		data                []byte
		wantBytes, wantText string
	}{
		{"blur.ps.cso", container, "blur.ps.cso", "blur.ps.yaml"},
		{"blur.h", []byte(cArray("g_main", container)), "blur.dxbc", "blur.yaml"},
		{"blur.txt", []byte(base64.StdEncoding.EncodeToString(container)), "blur.dxbc", "blur.yaml"},
		{"blur.yaml", []byte(rootCBV), "blur.dxbc", "blur.yaml"},
	} {
		p := newPage(t)
		p.open(test.opened, test.data)
		saved := onlyEffect(t, p.send(Event{Action: actionDownload}), effectSaveBytes)
		if saved.Value != test.wantBytes || !bytes.Equal(saved.Data, container) {
			t.Errorf("%s was saved as %s with %x", test.opened, saved.Value, saved.Data)
		}
		if got := onlyEffect(t, p.send(Event{Action: actionDownloadText}), effectSaveText).Value; got != test.wantText {
			t.Errorf("the text of %s was saved as %s, want %s", test.opened, got, test.wantText)
		}
	}
}

func TestStaleBytesAreNotDownloaded(t *testing.T) {
	p := newPage(t)
	p.edit("Parts: [")
	if reply := p.send(Event{Action: actionDownload}); len(effects(reply, effectSaveBytes)) > 0 {
		t.Error("stale bytes were saved")
	}
	p.expect("panel", "Nothing was downloaded")
}

func TestDecodersRemarksAreListedOnceUntilTheBytesChange(t *testing.T) {
	damaged := bytes.Clone(encode(t, rootCBV).Bytes())
	damaged[48] = 200 // more root parameters than the part holds
	_, remarks := codec.Decode(damaged)
	if len(remarks) == 0 {
		t.Fatal("the decoder had nothing to say")
	}
	p := newPage(t)
	p.open("damaged.cso", damaged)
	for _, remark := range remarks {
		if n := strings.Count(p.shows("panel"), remark.Message); n != 1 {
			t.Errorf("%q is listed %d times", remark.Message, n)
		}
	}
	p.edit(rootCBV)
	p.expect("panel", "None found")
}

func cArray(name string, data []byte) string {
	var numbers strings.Builder
	for _, b := range data {
		fmt.Fprintf(&numbers, "%d, ", b)
	}
	return "const unsigned char " + name + "[] = {" + numbers.String() + "};\n"
}

func TestSeveralContainersAreOffered(t *testing.T) {
	p := newPage(t)
	before := p.text
	p.open("all.h", []byte(cArray("g_vs", encode(t, "Parts: []").Bytes())+cArray("g_ps", encode(t, rootCBV).Bytes())))
	p.expect("dialog", "all.h holds 2 containers", "g_vs 32 bytes", "g_ps")
	p.send(Event{Action: actionPick, Value: "2"})
	if p.text != before {
		t.Errorf("before a choice, the text became %q", p.text)
	}
	p.send(Event{Action: actionPick, Value: "1"})
	p.expect("toolbar", "g_ps.dxbc")
	if !strings.Contains(p.text, "42") || p.shows("dialog") != "" {
		t.Errorf("the text is %q and the dialog %q", p.text, p.shows("dialog"))
	}
}

func TestWhichPastesOpen(t *testing.T) {
	whole := hex.EncodeToString(encode(t, rootCBV).Bytes())
	const part = "Parts:\n  - Name: PRIV\n"
	for _, test := range []struct {
		before, pasted string
		opens          bool
	}{
		{"", whole, true},
		{rootCBV, whole, true},
		{strings.TrimSpace(rootCBV), whole, true},
		{part + "    Content: 00\n", whole, true},
		{part + "    Content: ", whole, false},
		{part + "    Content: |\n      00 01\n\n      ", whole, false},
		{"Patches:\n  - { Offset: 4, Bytes: ", whole, false},
		{"", "00 01 02 03", false},
		{"", rootCBV, false},
	} {
		p := newPage(t)
		p.edit(test.before + test.pasted)
		reply := p.send(Event{Action: actionPaste, Start: len(test.before), End: len(p.text)})
		if opens := len(effects(reply, effectOpenPaste)) > 0; opens != test.opens {
			t.Errorf("%.12q after %q: opens is %v", test.pasted, test.before, opens)
		}
	}
}

func TestPastedNearMissIsNamed(t *testing.T) {
	p := newPage(t)
	p.edit("float4 main(float4 p : SV_Position) : SV_Target {\n  return p;\n}\n")
	p.send(Event{Action: actionPaste, End: len(p.text)})
	p.expect("panel", "What you pasted", "HLSL")
}

func TestPastedLinks(t *testing.T) {
	link := "#" + codec.Link{Text: rootCBV, Field: registerPath}.Fragment()
	for _, test := range []struct{ before, pasted, followed, notice string }{
		{"", site + link + "&embed=1\n", link[1:], ""},
		{"Parts: [] # from ", site + link, "", ""},
		{"", site + link[:20], "", "cut short"},
		{"", site + "s/2rsi6vwjbmyhkec5", "", "address bar"},
	} {
		p := newPage(t)
		p.edit(test.before + test.pasted)
		followed := ""
		for _, effect := range effects(p.send(Event{Action: actionPaste, Start: len(test.before), End: len(p.text)}), effectFollowPaste) {
			followed = effect.Value
		}
		if followed != test.followed {
			t.Errorf("pasting %q led to %q", p.text, followed)
		}
		p.expect("panel", test.notice)
	}
}
