package dxil

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxilop"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/internal/testenv"
)

func TestEveryDeclarationInTheCorpusCanBeLeftOut(t *testing.T) {
	classes, structs := map[*dxilop.Class]bool{}, map[string]bool{}
	for _, file := range testenv.Bitcodes(t) {
		m, _, err := read.Module(file.Data)
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		for _, f := range m.Functions {
			if !strings.HasPrefix(f.Name, dxilop.FunctionPrefix) {
				continue
			}
			class, _ := dxilop.ClassOf(f.Name)
			classes[class] = true
			// Older DXC makes this one readnone, and newer readonly.
			isOlder := f.Name == "dx.op.waveGetLaneIndex" && slices.Contains(f.Attributes.Group(ir.FunctionSlot).List, ir.Attribute{Kind: ir.AttrReadNone})
			if attributes, ok := Declare(m, f.Name, f.Type.Elem); !ok {
				t.Errorf("%s: %s is refused", file.Name, f.Name)
			} else if attributes != f.Attributes && !isOlder {
				t.Errorf("%s: %s has other attributes", file.Name, f.Name)
			}
		}
		for _, s := range m.Types {
			if strings.HasPrefix(s.Name, dxilop.StructPrefix) {
				if structs[s.Name] = true; !slices.Equal(Fields(m, s.Name), s.Fields) {
					t.Errorf("%s: %s has other fields", file.Name, s.Name)
				}
			}
		}
		if p := Target(m); !p.StageStated || p.Model.Major != 6 || !p.DXIL.Stated {
			t.Errorf("%s is for %+v", file.Name, p)
		}
	}
	t.Log(len(classes), "classes and", len(structs), "structs")
}
