package reflection_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/dxil/asm"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/reflection"
	"example.com/dxplay/codec/internal/shader"
	"example.com/dxplay/internal/testenv"
)

const module = `target triple = "dxil-ms-dx"
%hostlayout.Scene = type { [2 x [3 x <4 x float>]], [2 x %struct.Light], i32 }
%struct.Light = type { <3 x float>, double }
%"class.StructuredBuffer<Light>" = type { %struct.Light }
%"class.RWTexture2D<vector<float, 4> >" = type { <4 x float> }
!dx.resources = !{!0}
!dx.typeAnnotations = !{!10}
!0 = !{!1, !2, !3, null}
!1 = !{!4}
!2 = !{!5}
!3 = !{!6}
!4 = !{i32 0, %"class.StructuredBuffer<Light>"* undef, !"lights", i32 1, i32 2, i32 1, i32 12, i32 0, !7}
!5 = !{i32 0, [0 x %"class.RWTexture2D<vector<float, 4> >"]* undef, !"targets", i32 0, i32 3, i32 -1, i32 2, i1 false, i1 false, i1 false, !8}
!6 = !{i32 0, %hostlayout.Scene* undef, !"Scene", i32 0, i32 0, i32 1, i32 156, null}
!7 = !{i32 1, i32 24}
!8 = !{i32 0, i32 14}
!10 = !{i32 0, %hostlayout.Scene undef, !11, %struct.Light undef, !16}
!11 = !{i32 156, !12, !14, !15}
!12 = !{i32 6, !"bones", i32 2, !13, i32 3, i32 0, i32 7, i32 9}
!13 = !{i32 4, i32 3, i32 2}
!14 = !{i32 6, !"suns", i32 3, i32 96}
!15 = !{i32 6, !"lit", i32 3, i32 152, i32 7, i32 1}
!16 = !{i32 24, !17, !18}
!17 = !{i32 6, !"at", i32 3, i32 0, i32 7, i32 9}
!18 = !{i32 6, !"power", i32 3, i32 16, i32 7, i32 10}
`

var stripped = strings.NewReplacer("!dx.typeAnnotations = !{!10}", "", `!"lights"`, `!""`, `!"targets"`, `!""`, `!"Scene"`, `!""`).Replace(module)

func partOf(t *testing.T, name, text string) container.RawPart {
	t.Helper()
	p := asm.Assemble(text, ir.Order{})
	if len(p.Faults()) > 0 {
		t.Fatal(p.Faults())
	}
	return container.RawPart{Name: name, Data: program.Wrap(p.Module(), p.Code())}
}

func ofData(t *testing.T, data []byte) reflection.Shader {
	t.Helper()
	image, err := container.Read(data)
	if err != nil {
		t.Fatal(err)
	}
	return reflection.Of(shader.Of(image))
}

func ofParts(t *testing.T, parts ...container.RawPart) reflection.Shader {
	t.Helper()
	data, err := container.Assemble(container.Header{Major: 1, Hash: container.Digest(nil, container.DigestZero)}, "", parts)
	if err != nil {
		t.Fatal(err)
	}
	return ofData(t, data)
}

func spell(members []reflection.Member) (text string) {
	for _, m := range members {
		text += fmt.Sprintf(" %s %s[%d] %d+%d", m.Type, m.Name, m.Elements, m.Offset, m.Size)
		if m.IsStruct() {
			text += " {" + spell(m.Members) + " }"
		}
	}
	return text
}

func linesOf(r reflection.Shader) (lines []string) {
	for _, resource := range r.Resources {
		lines = append(lines, fmt.Sprintf("%s %q %s", resource.Type, resource.Name, resource.Registers()))
	}
	for _, b := range r.Buffers {
		lines = append(lines, fmt.Sprintf("%s %d:%s", b.Kind, b.Size, spell(b.Members)))
	}
	return append(lines, r.Missing...)
}

func TestModules(t *testing.T) {
	whole := []string{
		`cbuffer "Scene" b0`, `StructuredBuffer<Light> "lights" t2, space1`, `RWTexture2D<unorm float4> "targets" u3 and up`,
		"cbuffer 156: float4x3 bones[2] 0+96 Light suns[2] 96+56 { float3 at[0] 96+12 double power[0] 112+8 } bool lit[0] 152+4",
		"StructuredBuffer 24: Light $Element[0] 0+24 { float3 at[0] 0+12 double power[0] 16+8 }",
	}
	bare := []string{
		`cbuffer "" b0`, `StructuredBuffer<Light> "" t2, space1`, `RWTexture2D<unorm float4> "" u3 and up`, "cbuffer 156:", "StructuredBuffer 24:",
		"The names of resources were stripped from the module.", "The members of buffers were stripped from the module.",
	}
	damaged := partOf(t, "STAT", module)
	clear(damaged.Data[40:])
	for _, c := range []struct {
		name, source string
		parts        []container.RawPart
		want         []string
	}{
		{"older", "DXIL", []container.RawPart{partOf(t, "DXIL", module)}, whole},
		{"newer", "STAT", []container.RawPart{partOf(t, "DXIL", stripped), partOf(t, "STAT", module)}, whole},
		{"debug", "ILDB", []container.RawPart{partOf(t, "DXIL", stripped), partOf(t, "ILDB", module)}, whole},
		{"stripped", "", []container.RawPart{partOf(t, "DXIL", stripped)}, bare},
		{"damaged", "DXIL", []container.RawPart{partOf(t, "DXIL", module), damaged},
			append(slices.Clone(whole), "The module in STAT cannot be read, so names and members may be missing.")},
	} {
		r := ofParts(t, c.parts...)
		if got := linesOf(r); !slices.Equal(got, c.want) || r.Source != c.source {
			t.Errorf("%s: from %q, got\n%s", c.name, r.Source, strings.Join(got, "\n"))
		}
	}
}

func TestStructsThatDoubleAreCutShort(t *testing.T) {
	text, annotated := strings.Replace(module, "{ <3 x float>, double }", "{ %s0, %s0 }", 1), ""
	for i := range 50 {
		text += fmt.Sprintf("%%s%d = type { %%s%d, %%s%[2]d }\n", i, i+1)
		annotated += fmt.Sprintf(", %%s%d undef, !16", i)
	}
	text = strings.Replace(text, "undef, !16", "undef, !16"+annotated, 1) + "%s50 = type { i32 }\n"
	if r := ofParts(t, partOf(t, "DXIL", text)); !slices.Contains(r.Missing, reflection.TooMany) {
		t.Errorf("says only %q", r.Missing)
	}
}

func TestMalformedMetadataKeepsTheOtherResources(t *testing.T) {
	_, entries, _ := strings.Cut(module, "!3 = !{!6}\n")
	for line := range strings.Lines(entries) {
		id, _, _ := strings.Cut(line, " ")
		for _, wrong := range []string{"!{}", "!{null, null}", `!{!"x", i32 6, !0}`, "distinct !{" + id + ", " + id + "}"} {
			if r := ofParts(t, partOf(t, "DXIL", strings.Replace(module, line, id+" = "+wrong+"\n", 1))); len(r.Resources) != 3 {
				t.Errorf("with %s = %s, got %q", id, wrong, linesOf(r))
			}
		}
	}
}

// The compilers store each buffer's size, which the sizes that are worked out here must agree with.
func TestRealMembersFillTheirBuffers(t *testing.T) {
	for _, file := range append(testenv.RealContainers(t), testenv.Corpus(t, "programs/*/*.dx[bi][cl]")...) {
		for _, b := range ofData(t, file.Data).Buffers {
			end := endOf(t, file.Name, b.Members)
			if end > b.Size || end > 0 && b.Size-end >= reflection.RowSize {
				t.Errorf("%s: %s has %d bytes, but%s", file.Name, b.Name, b.Size, spell(b.Members))
			}
		}
	}
}

func endOf(t *testing.T, file string, members []reflection.Member) (end uint32) {
	t.Helper()
	for _, m := range members {
		if end = max(end, m.Offset+m.Size); endOf(t, file, m.Members) > m.Offset+m.Size {
			t.Errorf("%s: %s is smaller than its members", file, m.Name)
		}
	}
	return end
}

func TestRealResourcesAreAllDescribed(t *testing.T) {
	types := map[string]bool{}
	for _, file := range testenv.Corpus(t, "programs/*/*.dx[bi][cl]") {
		r := ofData(t, file.Data)
		for _, resource := range r.Resources {
			types[file.Path[len(file.Path)-4:]+" "+resource.Type] = true
			if resource.Name == "" && len(r.Missing) == 0 {
				t.Errorf("%s: nothing says why %s has no name", file.Name, resource.Registers())
			}
		}
		if said := strings.Join(r.Missing, " "); strings.Contains(said, "does not describe") {
			t.Errorf("%s: %s", file.Name, said)
		}
	}
	for _, want := range []string{"dxbc Texture2D<float4>", "dxil Texture2D<float4>", "dxbc StructuredBuffer<Foo>", "dxil StructuredBuffer<PerObject>",
		"dxil RaytracingAccelerationStructure", "dxil RWStructuredBuffer<uint>"} {
		if !types[want] {
			t.Errorf("found no %s", want)
		}
	}
}
