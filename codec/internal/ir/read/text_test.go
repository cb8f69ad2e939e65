package read_test

import (
	"testing"

	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
)

// The reader and the parser must make the same module, also of what no compiler emits.
func TestSoundStreamsSurviveText(t *testing.T) {
	for _, c := range sound {
		m, order, err := read.Module(stream(c.source))
		if err != nil {
			t.Fatal(err)
		}
		text, _ := printer.Module(m, nil)
		parsed, faults := parse.Module(text, nil, nil)
		if len(faults) > 0 {
			t.Errorf("for %s: %+v", c.want, faults)
			continue
		}
		want, _ := write.Module(m, order)
		if got, _ := write.Module(parsed, order); string(got) != string(want) {
			t.Errorf("for %s: the text gives other bytes", c.want)
		}
	}
}
