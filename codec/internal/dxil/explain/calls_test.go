package explain

import (
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir/parse"
)

func TestEveryCallThatIsOfferedAssembles(t *testing.T) {
	for _, line := range []string{
		"^", "%x = ^", "%x = call ^", "call void @^", "%x = call half @^", "%x = call i64 @^", "%x = call i1 @^", "%x = call %dx.types.ResRet.i16 @^",
	} {
		p, caret := atCaret(inMain(line + "\nret void"))
		word, all := Complete(p.text, caret)
		calls := 0
		for _, c := range all {
			if !strings.Contains(c.Text, "@dx.op.") {
				continue
			}
			calls++
			text := p.text[:word.Start] + c.Text + p.text[word.End:]
			if _, faults := parse.Module(text, dxil.Declare, dxil.Fields); faults != nil {
				t.Errorf("%s%+v", text, faults)
			}
		}
		if calls == 0 {
			t.Errorf("no call is offered at %s", line)
		}
	}
}
