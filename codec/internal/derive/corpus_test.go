package derive_test

import (
	"bytes"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/internal/testenv"
)

// isSigned reports whether a validator has compared the parts with the module.
func isSigned(data []byte) bool {
	return bytes.Equal(data[4:20], container.Digest(data, container.DigestAuto))
}

func TestRealShaders(t *testing.T) {
	same := 0
	for _, file := range append(testenv.RealContainers(t), testenv.Corpus(t, "programs/*/*.*")...) {
		f, err := document.Read(file.Data)
		if err != nil || !bytes.HasPrefix(file.Data, []byte("DXBC")) || f.AsRead().Find("DXIL") == nil || !isSigned(file.Data) {
			continue
		}
		im := f.AsRead()
		at, _ := program.CodeIn(im.Find("DXIL").Data)
		code := im.Find("DXIL").Data[at.Start:at.End]
		m, _, err := read.Module(code)
		if err != nil {
			continue
		}
		parts, err := derive.Parts(m, code)
		if err != nil {
			t.Errorf("%s: %v", file.Name, err)
		}
		for _, p := range parts {
			switch stored := im.Find(p.Name); {
			case stored == nil:
			case p.Name == "HASH" && (stored.Data[0] != 0 || strings.Contains(file.Name, "Xbox")): // not of this bitcode
			case p.Name == "PSV0" && stored.Data[0] == 36 && p.Data[0] == 48: // some builds said validator 1.6, and wrote as for 1.5
			case bytes.Equal(stored.Data, p.Data):
				same++
			default:
				t.Errorf("%s: %s is\n%x, and not\n%x", file.Name, p.Name, stored.Data, p.Data)
			}
		}
	}
	if same == 0 {
		t.Error("no part was compared")
	}
}
