package codec_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// A lib lays out a library's RDAT.
type lib struct {
	t                                                         *testing.T
	strings, indices, bytes, resources, functions, subobjects string
	code                                                      string // the module, if it has one
}

func (l *lib) name(name string) uint32 {
	l.strings += name + strings.Repeat("\x00", 4-len(name)%4)
	return uint32(len(l.strings) - len(name)/4*4 - 4)
}

func (l *lib) array(values ...uint32) uint32 {
	l.indices += words(uint32(len(values))) + words(values...)
	return uint32(len(l.indices)/4 - len(values) - 1)
}

// shader adds a closest hit shader with a payload of 16 bytes and a constant buffer.
func (l *lib) shader(name string, register uint32) *lib {
	row := uint32(len(l.resources) / 32)
	l.resources += words(2, 13, row, 0, register, register, l.name(name+"Params"), 0)
	l.functions += words(l.name("?"+name), l.name(name), l.array(row), math.MaxUint32, 10, 16, 8, 0, 0, 0, 0)
	return l
}

func (l *lib) add(kind uint32, name string, fields ...uint32) *lib {
	record := words(kind, l.name(name)) + words(fields...)
	l.subobjects += record + strings.Repeat("\x00", 24-len(record))
	return l
}

func (l *lib) root(kind uint32, name, hlsl string) *lib {
	const headers = 44 // of a container and its only part
	data := compile(l.t, hlsl, codec.HLSLOptions{}).Bytes()[headers:]
	l.bytes += string(data)
	return l.add(kind, name, uint32(len(l.bytes)-len(data)), uint32(len(data)))
}

func (l *lib) global(hlsl string) *lib { return l.root(1, "G", hlsl) }

func (l *lib) local(name, hlsl string) *lib {
	return l.root(2, name, "RootFlags(LOCAL_ROOT_SIGNATURE), "+hlsl)
}

func (l *lib) associate(target string, exports ...string) *lib {
	var names []uint32
	for _, export := range exports {
		names = append(names, l.name(export))
	}
	return l.add(8, target+"Use", l.name(target), l.array(names...))
}

func (l *lib) group(anyHit, closestHit string) *lib {
	return l.add(11, "H", 0, l.name(anyHit), l.name(closestHit), l.name(""))
}

func (l *lib) String() string {
	table := func(records string, stride int) string {
		return words(uint32(len(records)/stride), uint32(stride)) + records
	}
	head, body := words(0x10, 6), ""
	for i, data := range []string{l.strings, l.indices, table(l.resources, 32), table(l.functions, 44), l.bytes, table(l.subobjects, 24)} {
		head, body = head+words(uint32(32+len(body))), body+words(uint32(i+1), uint32(len(data)))+data
	}
	if l.code != "" {
		return withModule("  - { "+content("RDAT", head+body)+" }\n", "ShaderKind: Library", l.code)
	}
	return parts(content("RDAT", head+body), "Name: DXIL, Program: { ShaderKind: Library }")
}

func hitLibrary(t *testing.T) *lib { return (&lib{t: t}).shader("Hit", 1) }

func libraryCases(t *testing.T) []ruleCase {
	hit := func() *lib { return hitLibrary(t) }
	beside := func(other, rule string, ok, bad *lib) ruleCase {
		return ruleCase{rule, ok.String() + other, ok.String(), bad.String()}
	}
	alone := func(rule string, ok, bad *lib) ruleCase { return beside("", rule, ok, bad) }
	b1 := "---\n" + parts(rts0("Parameters: [ { ParameterType: CBV, Descriptor: { ShaderRegister: 1 } } ]"))
	both := func() *lib { return hit().global("CBV(b0)").local("A", "CBV(b1)").local("B", "CBV(b2)") }
	return []ruleCase{
		alone("rootsig-overlap", hit().global("CBV(b1), CBV(b2)"), hit().global("CBV(b1), CBV(b1)")),
		alone("library-limit", hit().add(9, "C", 16, 32), hit().add(9, "C", 16, 36)),
		alone("library-limit", hit().add(10, "P", 31), hit().add(12, "P", 32)),
		alone("library-config", hit().add(9, "C", 16, 8), hit().add(9, "C", 12, 8)),
		alone("library-config", hit().add(9, "C", 16, 4).associate("C", "Other"), hit().add(9, "C", 16, 4)),
		alone("library-kind", hit().group("", "Hit"), hit().group("Hit", "")),
		alone("library-kind", hit().group("", "Hit"), hit().group("", "Hit").associate("H", "Hit")),
		alone("library-elsewhere", both().associate("A", "?Hit"), both().associate("A", "Hat")),
		alone("library-elsewhere", both().associate("A"), both().associate("Z")),
		alone("library-open", hit().global("CBV(b1)"), hit().global("CBV(b0)")),
		alone("library-overlap", hit().global("CBV(b0)").local("L", "CBV(b1)"), hit().global("DescriptorTable(CBV(b0, numDescriptors=3))").local("L", "CBV(b1)")),
		alone("library-unbound", both(), both().associate("B")),
		alone("library-unbound", both().associate("A", "Hit"), both().associate("A", "Other")),
		alone("library-unbound", both().associate("B").associate("Z", "Hit"), both().associate("B").associate("Z", "Other")),
		alone("library-unbound", both().associate("B").group("", "Hit").associate("A", "H"), both().associate("A").group("", "Hit").associate("B", "H")),
		beside(b1, "library-unbound", hit().global("CBV(b7)"), hit().shader("Far", 7).global("CBV(b7)")),
		beside(b1, "library-unassigned", hit(), hit().shader("Far", math.MaxUint32)),
		beside("---\n"+(&lib{t: t}).shader("Far", 0).String(), "library-undefined", hit().group("", "Far"), hit().group("", "Fur")),
	}
}

func TestSubobjectsAsHLSL(t *testing.T) {
	text, losses := mustEncode(t, hitLibrary(t).global("CBV(b0), SRV(t1)").local("a\nb", "CBV(b1)").String()).File.HLSL()
	sameText(t, text, "GlobalRootSignature G = { \"CBV(b0), SRV(t1)\" };\nLocalRootSignature a_b = { \"CBV(b1)\" };\n")
	if len(losses) != 1 || !strings.Contains(losses[0].Message, "cannot spell") {
		t.Errorf("got %s", show(losses))
	}
}

func TestSummaryOfSubobjects(t *testing.T) {
	text := hitLibrary(t).local("L", "CBV(b1)").group("", "Hit").associate("L", "H").add(9, "C", 16, 8).String()
	var got strings.Builder
	for _, fact := range mustEncode(t, text).File.Summary().Facts {
		if fact.Name == "Function" || fact.Name == "Subobject" {
			fmt.Fprintln(&got, fact.Value)
		}
	}
	sameText(t, got.String(), `Hit: ClosestHit, payload of 16 bytes, attributes of 8 bytes; uses HitParams; with L, C
L: LocalRootSignature
H: HitGroup of Hit
LUse: ExportAssociation of L with H
C: ShaderConfig, payload up to 16 bytes, attributes up to 8
`)
}
