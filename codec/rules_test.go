package codec_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/internal/testenv"
)

// A ruleCase is a document that keeps a rule, and breaks it once ok is replaced
// by bad. Several documents are checked together.
type ruleCase struct{ rule, text, ok, bad string }

func parts(items ...string) string {
	return "Parts:\n  - { " + strings.Join(items, " }\n  - { ") + " }\n"
}

func rts0(keys string) string { return "Name: RTS0, RootSignature: { " + keys + " }" }

func ranges(items string) string {
	return rts0("Parameters: [ { ParameterType: DescriptorTable, Table: { Ranges: [ " + items + " ] } } ]")
}

func shader(stage, psvKeys string, more ...string) string {
	return parts(append([]string{"Name: SFI0", "Name: PSV0, PSVInfo: { ShaderStage: " + stage + ", " + psvKeys + " }",
		"Name: DXIL, Program: { ShaderKind: " + stage + " }"}, more...)...)
}

func signaturePart(name, parameter string) string {
	return "Name: " + name + ", Signature: { Parameters: [ { " + parameter + " } ] }"
}

func containerCases() []ruleCase {
	two := parts("Name: SFI0", "Name: PRIV, Size: 8")
	patched := func(rule, field string, ok, bad any) ruleCase {
		return ruleCase{rule, two + fmt.Sprintf("Patches: [ { Field: %q, Value: %v } ]", field, ok), fmt.Sprint("Value: ", ok), fmt.Sprint("Value: ", bad)}
	}
	return []ruleCase{
		{"header-cut", "Patches: [ { Truncate: 32 } ]", "32", "31"},
		{"header-version", "Header: { Version: { Major: 1 } }", "1", "2"},
		{"file-size", "Header: { FileSize: 32 }", "32", "33"},
		{"container-joined", "Parts: []\nPatches: [ { Offset: 32, Bytes: 00 58 42 43 } ]", "00 58", "44 58"},
		{"copy-outdated", counting + "  - Name: ILDB\n    Program:\n" + strings.Replace(countingModule, "41", "41 ; ILDB", 1), "41 ; ILDB", "42"},
		{"digest-stale", "Header: { Hash: auto }", "auto", strings.Repeat("AB", 16)},
		{"digest-unsigned", "Header: { Hash: debug }", "debug", "bypass"},
		patched("part-count", "Header.PartCount", 2, 3),
		patched("part-offset", "Header.PartOffsets[1]", 56, 40),
		patched("part-size", "Parts[0].Size", 8, 9),
		{"part-gap", "Header: { PartOffsets: [ 40, 56 ] }\n" + two, "56", "60"},
		{"part-unaligned", parts("Name: PRIV, Size: 4", "Name: SFI0"), "4", "5"},
		{"part-unknown", two, "PRIV", "ODD"},
		{"part-unreadable", parts("Name: SFI0, Size: 8"), "8", "4"},
		{"part-unreadable", parts(signaturePart("ISG1", "Name: AB")) + `Patches: [ { Field: "Parts[0].Signature.Parameters[0].NameOffset", Value: 40 } ]`, "40", "39"},
		{"part-unchecked", parts("Name: RTS0, Size: 400000") + `Patches: [ { Offset: 48, Bytes: 00 10 00 00 18 } ]`, "00 10", "00 70"},
		{"part-repeated", two, "PRIV", "SFI0"},
		{"part-missing", shader("0", ""), "SFI0", "PRIV"},
		{"part-misplaced", shader("0", "", "Name: PRIV"), "PRIV", "RDAT"},
		{"priv-not-last", shader("0", "", "Name: PRIV"), "PRIV", "PRIV }\n  - { Name: STAT"},
		{"stated-size", parts("Name: ILDN, DebugName: { DebugName: a, NameLength: 1 }"), "1", "2"},
		{"program-magic", shader("0", "") + `Patches: [ { Field: "Parts[2].Program.Magic", Value: DXIL } ]`, "Value: DXIL", "Value: DXBC"},
		{"debug-kind", shader("0", "", "Name: ILDB, Program: { ShaderKind: Pixel }"), "Pixel", "Vertex"},
		{"hash-mismatch", shader("0", "", "Name: HASH, Hash: { Digest: auto }"), "auto", strings.Repeat("AB", 16)},
		{"hash-unchecked", shader("0", "", "Name: HASH, Hash: { IncludesSource: true, Digest: auto }"), "auto", strings.Repeat("AB", 16)},
	}
}

func rootSignatureCases() []ruleCase {
	sampler := func(rule, keys, ok, bad string) ruleCase {
		return ruleCase{rule, parts(rts0("Version: 3, Samplers: [ { " + keys + " } ]")), ok, bad}
	}
	const texels = "SAMPLER_FLAG_NON_NORMALIZED_COORDINATES: on, Filter: MinMagMipPoint, AddressU: Clamp, AddressV: Border, MaxLOD: 0.0"
	return []ruleCase{
		{"rootsig-version", parts(rts0("Version: 3")), "3", "4"},
		{"rootsig-flags", parts(rts0("OtherFlags: 0x80000000")), "0x8", "0x4"},
		{"rootsig-enum", parts(ranges("{ RangeType: 3 }")), "3", "4"},
		{"rootsig-reserved-space", parts(ranges("{ RangeType: SRV, RegisterSpace: 0xFFFFFFEF }")), "EF", "F0"},
		{"rootsig-register", parts(ranges("{ RangeType: SRV, BaseShaderRegister: 0xFFFFFFFE }")), "FE", "FF"},
		{"rootsig-data-flags", parts(ranges("{ RangeType: SRV, DATA_STATIC: on }")), "SRV", "Sampler"},
		{"rootsig-data-flags", parts(ranges("{ RangeType: SRV, DATA_STATIC: on, DATA_VOLATILE: off }")), "off", "on"},
		{"rootsig-data-flags", parts(ranges("{ RangeType: SRV, DATA_STATIC: on, DESCRIPTORS_VOLATILE: off }")), "off", "on"},
		{"rootsig-mixed-table", parts(ranges("{ RangeType: SRV }, { RangeType: UAV }")), "UAV", "Sampler"},
		{"rootsig-empty-range", parts(ranges("{ RangeType: SRV, NumDescriptors: 1 }")), "1", "0"},
		{"rootsig-range-overflow", parts(ranges("{ RangeType: SRV, BaseShaderRegister: 0xFFFFFFFE, NumDescriptors: 2 }")), "2", "3"},
		{"rootsig-range-overflow", parts(ranges("{ RangeType: SRV, OffsetInDescriptorsFromTableStart: 0xFFFFFFFE }, { RangeType: UAV, NumDescriptors: 1 }")), "1", "2"},
		{"rootsig-append-unbounded", parts(ranges("{ RangeType: SRV, NumDescriptors: -1 }, { RangeType: UAV, OffsetInDescriptorsFromTableStart: 7 }")), "7", "-1"},
		{"rootsig-overlap", parts(ranges("{ RangeType: SRV, NumDescriptors: 4 }, { RangeType: SRV, BaseShaderRegister: 4 }")), "Register: 4", "Register: 3"},
		{"rootsig-overlap", parts(rts0("Samplers: [ { ShaderVisibility: Hull }, { ShaderVisibility: Pixel } ]")), "Pixel", "All"},
		{"rootsig-cost", parts(rts0("Parameters: [ { ParameterType: SRV }, { ParameterType: Constants32Bit, Constants: { Num32BitValues: 62 } } ]")), "62", "63"},
		sampler("sampler-enum", "Filter: 0x54", "54", "56"),
		sampler("sampler-new-filter", "Filter: 0x1D5", "D5", "D4"),
		sampler("sampler-enum", "Filter: 0x15, ComparisonFunc: 0", "0x15", "0x95"),
		sampler("sampler-unused-comparison", "ComparisonFunc: 8", "8", "9"),
		sampler("sampler-value", "MipLODBias: 15.99", "15.99", "16"),
		sampler("sampler-value", "MaxAnisotropy: 16", "16", "17"),
		sampler("sampler-value", "MaxLOD: inf", "inf", "nan"),
		sampler("sampler-flags", "OtherFlags: 0x0", "0x0", "0x4"),
		sampler("sampler-uint-border", "SAMPLER_FLAG_UINT_BORDER_COLOR: on, BorderColor: OpaqueWhiteUint", "Uint", ""),
		sampler("sampler-non-normalized", texels, "Clamp", "Wrap"),
		sampler("sampler-non-normalized", texels, "0.0", "0.5"),
	}
}

func shaderCases() []ruleCase {
	const element = "SigInputElements: [ { Name: A, Indices: [ 0 ], Cols: 2, Allocated: true } ]"
	const textures = "Resources: [ { Type: SRVTyped, LowerBound: 1, UpperBound: 2 } ]"
	table := ranges("{ RangeType: SRV, NumDescriptors: 3 }, { RangeType: SRV, BaseShaderRegister: 9 }")
	rootSRV := rts0("DenyPixelShaderRootAccess: off, Parameters: [ { ParameterType: SRV, ShaderVisibility: Pixel } ]")
	output := func(element, parameter string) string {
		return shader("0", "SigOutputElements: [ { Indices: [ 0 ], Cols: 1, "+element+" } ]", signaturePart("OSG1", "Mask: 1, "+parameter))
	}
	depth := output("Kind: DepthLessEqual }, { Indices: [ 0 ], Cols: 1, Kind: Coverage, ComponentType: UInt32",
		"Register: -1, SystemValue: Coverage, CompType: UInt32 }, { Mask: 1, Register: -1, SystemValue: DepthLE")
	stride := func(keys, field, ok, bad string) ruleCase {
		text := parts("Name: PSV0, Size: 200, PSVInfo: { ShaderStage: 0, "+keys+" }") + `Patches: [ { Field: "Parts[0].PSVInfo.` + field + `", Value: ` + ok + " } ]"
		return ruleCase{"psv-stride", text, "Value: " + ok, "Value: " + bad}
	}
	raw := shader("0", "Resources: [ { Type: SRVRaw } ]", rootSRV)
	return []ruleCase{
		{"psv-stage", shader("1", ""), "Stage: 1", "Stage: 5"},
		{"psv-resource", shader("0", textures), "UpperBound: 2", "UpperBound: 0"},
		{"psv-resource-order", shader("0", "Resources: [ { Type: Sampler }, { Type: UAVRaw } ]"), "UAVRaw", "CBV"},
		{"psv-mask-length", shader("0", "SigInputVectors: 1, SigOutputVectors: [ 1 ], InputOutputMap: [ [ 1, 2, 4, 8 ] ]"), ", 8", ""},
		{"psv-mask-length", parts("Name: PSV0, Size: 32, PSVInfo: { Version: 0, ShaderStage: 0 }"), "32", "36"},
		{"psv-vectors", shader("0", "SigInputVectors: 1, "+element), "Vectors: 1", "Vectors: 0"},
		{"psv-element-overlap", shader("0", strings.Replace(element, "} ]", "}, { Indices: [ 0 ], Cols: 1, StartCol: 2, Allocated: on } ]", 1)), "StartCol: 2", "StartCol: 1"},
		{"psv-signature", shader("0", element, signaturePart("ISG1", "Name: a, Mask: 3")), "Mask: 3", "Mask: 7"},
		{"psv-signature", shader("0", element, signaturePart("ISG1", "Name: a, Mask: 3")), "Name: a", "Name: b"},
		{"psv-signature", output("Kind: Target, Allocated: on", "SystemValue: Target"), "Value: Target", "Value: Position"},
		{"psv-signature", output("Allocated: on", "SystemValue: Undefined"), "Undefined", "Position"},
		{"psv-signature", output("Kind: TessFactor, Allocated: on", "SystemValue: FinalTriEdgeTessfactor"), "Edge", "Inside"},
		{"psv-signature", depth, "DepthLE", "DepthGE"},
		{"psv-signature", depth, "CompType: UInt32", "CompType: SInt32"},
		{"part-missing", shader("0", element, "Name: ISG1"), "ISG1", "OSG1"},
		{"part-missing", shader("3", strings.Replace(element, "Input", "PatchOrPrim", 1), "Name: PSG1"), "PSG1", "OSG1"},
		stride("Version: 0, "+textures, "ResourceStride", "16", "24"),
		stride("Version: 2, "+textures, "ResourceStride", "24", "28"),
		stride(element, "ElementStride", "16", "20"),
		{"psv-unused-string", shader("0", "Version: 3, StringOrder: listed, Strings: [ main ]"), "[ main", "[ main, idle"},
		{"psv-unused-string", shader("0", "Version: 2, StringOrder: listed, Strings: [ idle ]"), "Version: 2", "Version: 3"},
		{"psv-invalid-kind", shader("0", "SigInputElements: [ { Kind: CullPrimitive } ]"), "CullPrimitive", "Invalid"},
		{"signature-overlap", parts(signaturePart("ISGN", "Mask: 3 }, { Mask: 4")), "4", "6"},
		{"binding-unbound", shader("0", textures, table), "NumDescriptors: 3 }, { RangeType: SRV, BaseShaderRegister: 9", "NumDescriptors: 2 }, { RangeType: SRV, BaseShaderRegister: 2"},
		{"binding-unbound", shader("0", textures, table), "UpperBound: 2", "UpperBound: 3"},
		{"binding-unbound", shader("0", "Resources: [ { Type: SRVTyped, LowerBound: 2, UpperBound: -1 } ]") + "---\n" + parts(table), "LowerBound: 2", "LowerBound: 3"},
		{"binding-invisible", raw, "Visibility: Pixel", "Visibility: Vertex"},
		{"binding-root-descriptor", raw, "SRVRaw", "SRVTyped"},
		{"binding-denied", raw, "off", "on"},
		{"binding-heap", strings.Replace(raw, "SFI0", "SFI0, Flags: { SamplerDescriptorHeapIndexing: no }", 1), ": no", ": yes"},
		{"binding-unchecked", raw, "Name: PSV0, PSVInfo: { ShaderStage: 0, Resources: [ { Type: SRVRaw } ] }", "Name: PRIV"},
	}
}

func pipelineCases() []ruleCase {
	pair := shader("1", "", signaturePart("OSGN", "Name: COLOR, Register: 1, Mask: 7, ExclusiveMask: 8")) + "---\n" +
		shader("0", "", signaturePart("ISGN", "Name: color, Register: 0x1, Mask: 3, ExclusiveMask: 3, CompType: Float32"))
	streams := shader("2", "", signaturePart("OSG5", "Name: A }, { Name: C, Register: 1 }, { Stream: 1, Name: B }, { Stream: 1, Name: A, Register: 1")) + "---\n" +
		shader("0", "", signaturePart("ISGN", "Name: a }, { Name: c, Register: 0x1"))
	primitive := shader("1", "", signaturePart("OSGN", "Name: A")) + "---\n" + shader("0", "", signaturePart("ISGN", "Name: SV_PrimitiveID, SystemValue: PrimitiveID, Register: 1"))
	patch := shader("3", "", signaturePart("OSGN", "Name: A")) + "---\n" + shader("4", "", signaturePart("ISGN", "Name: a"))
	vertex := shader("1", "", signaturePart("ISGN", "Name: POSITION")) + "---\n" + parts(rts0("AllowInputAssemblerInputLayout: true"))
	embedded := shader("1", "", rts0("")) + "---\n" + shader("0", "", rts0("Version: 2"))
	constants := withModule("  - { Name: PSV0, PSVInfo: { ShaderStage: Compute, Resources: [ { Type: CBV } ] } }\n", "ShaderKind: Compute", `!dx.resources = !{!4}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, !4, null}
!4 = !{null, null, !5, null}
!5 = !{!6}
!6 = !{i32 0, i32* undef, !"", i32 0, i32 0, i32 1, i32 32, null}`) + "---\n" +
		parts(rts0("Parameters: [ { ParameterType: Constants32Bit, Constants: { Num32BitValues: 5 } } ]"))
	mesh := "---\n" + shader("13", "", signaturePart("OSG1", "Name: Color"))
	return []ruleCase{
		{"binding-constants", constants, "Values: 5", "Values: 4"},
		{"link-missing", pair, "color", "normal"},
		{"link-missing", pair + mesh, "Color", "Normal"},
		{"link-missing", streams, "Name: a", "Name: b"},
		{"link-missing", primitive, "ShaderKind: 1", "ShaderKind: 2"},
		{"link-place", pair[strings.Index(pair, "---\n")+4:] + "---\n" + shader("13", "", signaturePart("OSG1", "Name: Color, Mask: 0x3")), "0x3", "0x7"},
		{"link-undeclared", patch, "Name: A", "Name: A }, { Name: B, Register: 1"},
		{"link-place", strings.NewReplacer("Name: A", "Name: A, Mask: 15", "Name: a", "Name: a, Mask: 0xF").Replace(patch), "0xF", "0x3"},
		{"link-input-layout", vertex, "Layout: true", "Layout: false"},
		{"link-local", vertex, "AllowInputAssemblerInputLayout", "LocalRootSignature"},
		{"link-roots", embedded, "Version: 2", "Version: 1"},
		{"link-place", streams, "Name: c, Register: 0x1", "Name: c, Register: 2"},
		{"link-skipped", shader("0", "") + "---\n" + parts(rts0("")), "ShaderKind: 0", "ShaderKind: Library"},
		{"link-place", pair, "0x1", "0x2"},
		{"link-place", pair, ", Mask: 3", ", Mask: 15"},
		{"link-type", pair, "Float32", "UInt32"},
		{"link-unwritten", pair, "ExclusiveMask: 8", "ExclusiveMask: 10"},
		{"link-stages", shader("3", "OutputControlPointCount: 4") + "---\n" + shader("4", "InputControlPointCount: 0x4"), "0x4", "3"},
		{"link-unchecked", pair, "ShaderKind: 1", "ShaderKind: 5"},
	}
}

func checkAll(t *testing.T, text string) (diagnostics []codec.Diagnostic) {
	t.Helper()
	var members []codec.Member
	for document := range strings.SplitSeq(text, "---\n") {
		doc := mustEncode(t, document)
		members, diagnostics = append(members, codec.Member{Name: "other", File: doc.File}), append(diagnostics, doc.Diagnostics...)
	}
	if len(members) > 1 {
		diagnostics = append(diagnostics, slices.Concat(codec.CheckTogether(members)...)...)
	}
	return diagnostics
}

func TestRules(t *testing.T) {
	tested := map[string]bool{}
	for _, c := range slices.Concat(containerCases(), rootSignatureCases(), shaderCases(), pipelineCases(), libraryCases(t), stateObjectCases(t), codeCases(), bitcodeCases(t), moduleCases()) {
		tested[c.rule] = true
		t.Run(c.rule, func(t *testing.T) {
			breaks := func(d codec.Diagnostic) bool { return d.Rule == c.rule }
			if found := checkAll(t, c.text); slices.ContainsFunc(found, breaks) {
				t.Errorf("%s\nbreaks it: %s", c.text, show(found))
			}
			broken := strings.Replace(c.text, c.ok, c.bad, 1)
			found := checkAll(t, broken)
			if i := slices.IndexFunc(found, breaks); i < 0 {
				t.Errorf("%s\nkeeps it: %s", broken, show(found))
			} else if d := found[i]; d.Line == 0 || d.Level == codec.Warning && d.Bytes.End == 0 {
				t.Errorf("%+v lacks a place", d)
			}
		})
	}
	for _, rule := range rules.All {
		if !tested[rule.Name] {
			t.Errorf("%s has no test", rule.Name)
		}
	}
}

func TestFindingsFollowSortedRecords(t *testing.T) {
	const text = "Parts:\n  - Name: ISG1\n    Signature:\n      Parameters:\n" +
		"        - { Name: A, Register: 5, Mask: 1 }\n        - { Name: B, Register: 5, Mask: 1 }\n        - { Name: C, Register: 0, Mask: 1 }\n"
	if found := mustEncode(t, text).Diagnostics; len(found) != 1 || found[0].Line != 6 || found[0].Path != "Parts[0].Signature.Parameters[1]" {
		t.Errorf("got %s", show(found))
	}
}

func TestFindingsTellRecordsOfOneNameApart(t *testing.T) {
	const element = "        - { Name: A, Indices: [ 0 ], StartRow: 0, Allocated: true }\n"
	const text = "Parts:\n  - Name: PSV0\n    PSVInfo:\n      Version: 1\n      ShaderStage: Vertex\n"
	found := mustEncode(t, text+"      SigInputElements:\n"+element+element+
		"      SigOutputElements:\n"+element+strings.Replace(element, "StartRow: 0", "StartRow: 1", 1)).Diagnostics
	if len(found) != 1 || found[0].Path != "Parts[0].PSVInfo.SigInputElements[1]" {
		t.Errorf("got %s", show(found))
	}
}

func TestRealCompilersStayQuiet(t *testing.T) {
	for _, real := range testenv.RealContainers(t) {
		if found := read(t, real.Data).Check(); mentions(found, codec.Warning) {
			t.Errorf("%s: %s", real.Name, show(found))
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	b.Run("corpus", func(b *testing.B) {
		corpus := testenv.RealContainers(b)
		for b.Loop() {
			for _, real := range corpus {
				read(b, real.Data).Check()
			}
		}
	})
	for _, count := range []int{1000, 10_000} {
		var items []string
		for i := range count {
			items = append(items, fmt.Sprintf("{ RangeType: SRV, BaseShaderRegister: %d }", i*7919%count))
		}
		data := encode(b, parts(ranges(strings.Join(items, ","))))
		b.Run(fmt.Sprint(count, "-ranges"), func(b *testing.B) {
			for b.Loop() {
				read(b, data).Check()
			}
		})
	}
}
