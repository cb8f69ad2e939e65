package components

import (
	"bytes"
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
		{"empty.yaml", nil, "not a container"},
		{"notes.txt", []byte("Dear diary"), "not a container"},
		{"spirv.yaml", []byte("\x03\x02\x23\x07\x00\x00\x01\x00"), "not a container"},
		{"huge.cso", append([]byte("DXBC"), make([]byte, codec.MaxContainerSize)...), "32 MiB"},
		{"huge.yaml", make([]byte, maxFileRead), "128 MiB"},
	} {
		p := newPage(t)
		if reply := p.open(test.name, test.data); len(reply.Effects) > 0 {
			t.Errorf("%s had effects", test.name)
		}
		p.expect("panel", test.name, test.reason)
		p.expect("toolbar", exampleName)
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
