package explain

import (
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/sm4"
	"example.com/dxplay/internal/testenv"
)

// TestRealListingsAreExplained looks at the first line that fxc printed for each spelling of an opcode.
func TestRealListingsAreExplained(t *testing.T) {
	seen := map[string]bool{}
	for _, file := range testenv.Corpus(t, "programs/*/*.asm") {
		p := sm4.Assemble(string(file.Data), nil)
		if p.Code() == nil {
			continue // it is DXIL
		}
		for l := range lines(p.Text()) {
			if _, assembled := p.BitAt(l.start); !assembled || seen[l.opcode()] {
				continue
			}
			seen[l.opcode()] = true
			for i := range len(l.text) {
				if word := wordAt(l.text, i); word.Start != i || word.Len() == 0 || l.text[i] <= '9' {
					continue
				}
				if _, ok := Help(p, l.start+i); !ok {
					t.Errorf("%q has no help at %q", strings.TrimSpace(l.text), l.text[i:])
				}
				bit, _ := p.BitAt(l.start + i)
				if token, _ := Inspect(p.Code(), bit); !token.Bits.Contains(bit) || strings.HasPrefix(token.Name, "Word ") {
					t.Errorf("in %q, %q gives the token %q", strings.TrimSpace(l.text), l.text[i:], token.Name)
				}
			}
		}
	}
	if len(seen) < 150 {
		t.Errorf("saw only %d spellings", len(seen))
	}
}
