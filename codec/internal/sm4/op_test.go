package sm4

import (
	"strings"
	"testing"
)

func TestTableIsWhole(t *testing.T) {
	if len(Ops()) != Opcodes+3 || len(Registers) != int(InnerCoverage)+1 {
		t.Fatalf("%d ops and %d kinds of register", len(Ops()), len(Registers))
	}
	for _, op := range Ops() {
		if Lookup(op.Name) != op || !strings.HasSuffix(op.Doc, ".") || op.Model < 0x40 {
			t.Errorf("the row of %s is wrong: %+v", op.Name, op)
		}
		for _, param := range op.Params {
			if param.Type > ReturnType {
				t.Errorf("%s's %s has no type", op.Name, param.Name)
			}
		}
	}
}
