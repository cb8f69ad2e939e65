package codec_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// withModule ends a list of parts with a program that has some metadata.
func withModule(others, header, metadata string) string {
	const code = "target triple = \"dxil-ms-dx\"\ndefine void @main() {\n  ret void\n}\n" +
		"!dx.version = !{!0}\n!dx.valver = !{!1}\n!dx.shaderModel = !{!2}\n!dx.entryPoints = !{!3}\n" +
		"!0 = !{i32 1, i32 0}\n!1 = !{i32 1, i32 8}\n"
	const indent = "\n        "
	return "Parts:\n" + others + "  - Name: DXIL\n    Program:\n      " + header + "\n      Assembly: |" +
		indent + strings.ReplaceAll(code+metadata, "\n", indent) + "\n"
}

var (
	soundCompute = withModule(`  - { Name: SFI0, Flags: { Doubles: false } }
  - { Name: ISG1, Signature: { Parameters: [] } }
  - { Name: OSG1, Signature: { Parameters: [] } }
  - { Name: PSV0, PSVInfo: { Version: 3, ShaderStage: Compute, NumThreadsX: 64, Resources: [ { Type: Sampler, Space: 2 } ] } }
  - { Name: HASH, Size: 20, Hash: { Digest: auto } }
  - { Name: PRIV }
`, "MinorVersion: 0", `!dx.resources = !{!6}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{void ()* @main, !"main", null, !6, !4}
!4 = !{i32 4, !5}
!5 = !{i32 64, i32 1, i32 1}
`+samplerMetadata)

	bareLibrary = withModule("  - { Name: RDAT, Content: 10000000 00000000 }\n", "ShaderKind: Library", `!unused = !{!6}
!2 = !{!"lib", i32 6, i32 3}
!3 = !{null, !"", null, null, null}
`+samplerMetadata)
)

const samplerMetadata = `!6 = !{null, null, null, !7}
!7 = !{!8}
!8 = !{i32 0, i32* undef, !"linear", i32 2, i32 0, i32 1, i32 0, null}`

func moduleCases() []ruleCase {
	return []ruleCase{
		{"module-header", soundCompute, "MinorVersion: 0", "MinorVersion: 1"},
		{"module-header", soundCompute, "MinorVersion: 0", "DXILMinorVersion: 1"},
		{"module-header", soundCompute, "MinorVersion: 0", "ShaderKind: Pixel"},
		{"module-features", soundCompute, "Doubles: false", "Doubles: true"},
		{"module-flags", soundCompute, "ret void", "%sum = add i64 1, 2\n          ret void"},
		{"module-raw-buffers", soundCompute, "!{i32 4, !5}", "!{i32 0, i64 16, i32 4, !5}"},
		{"module-signature", soundCompute, "Parameters: []", "Parameters: [ { Name: A } ]"},
		{"module-psv", soundCompute, "NumThreadsX: 64", "NumThreadsX: 32"},
		{"module-psv", soundCompute, "{ Type: Sampler, Space: 2 }", ""},
		{"module-unchecked", soundCompute, "!dx.entryPoints", "!other"},
		{"module-resources", bareLibrary, "!unused", "!dx.resources"},
		{"module-unchecked", bareLibrary, "!unused = !{!6}", "!dx.resources = !{!7}"},
		{"module-unchecked", parts("Name: DXIL, Program: { DXIL: 4243C0DE }"), "4243C0DE", "[]"},
		{"debug-damaged", soundCompute, "Name: PRIV", "Name: ILDB, Program: { ShaderKind: Compute, DXIL: 4243C0DE 01 }"},
		{"module-layout", soundCompute, "Name: OSG1,", "Name: OSG1, Size: 12,"},
		{"version-end", parts("Name: RDAT", "Name: VERS, Size: 20, CompilerVersion: {}"), "20", "24"},
		{"version-end", parts("Name: RDAT", "Name: VERS, Content: "+strings.Repeat("00", 12)+"02000000 0000 0000"), "0000 0000 }", "0000 0001 }"},
		{"part-foreign", soundCompute, "PRIV", "SRCI"},
		{"part-misplaced", soundCompute, "PRIV", "PSG1"},
		{"part-missing", soundCompute, "  - { Name: OSG1, Signature: { Parameters: [] } }\n", ""},
		{"part-oversized", soundCompute, "Size: 20", "Size: 24"},
		{"psv-too-new", soundCompute, "!dx.valver", "!other"},
		{"psv-unused-index", soundCompute, "Version: 3,", "Version: 3, SemanticIndices: [ 7 ],"},
	}
}

func TestAPartIsMendedFromTheModule(t *testing.T) {
	want := encode(t, soundCompute)
	for _, c := range []struct{ ok, bad, says string }{
		{"NumThreadsX: 64", "NumThreadsX: 32", "NumThreadsX is 32, but the module calls for 64"},
		{"NumThreadsX: 64, ", "", "NumThreadsX is 1, but the module calls for 64"},
		{"Space: 2", "Space: 3", "Resources[0].Space is 3, but the module calls for 2"},
		{"Version: 3,", "Version: 3, EntryName: other,", `EntryName is "other", but the module calls for "main"`},
		{"Version: 3,", "Version: 3, SigOutputVectors: [ 0, 0, 1, 0 ],", "has [1] at position 2, but the module calls for [0]"},
		{"{ Type: Sampler, Space: 2 }", "", "Resources has 0 items, but the module calls for 1"},
		{", Resources: [ { Type: Sampler, Space: 2 } ]", "", "Resources has 0 items"},
		{"{ Name: ISG1, Signature: { Parameters: [] } }", "Name: ISG1\n    Signature:\n      Parameters:\n      - Name: A # stray", "Parameters has 1 item"},
		{"Name: OSG1,", "Name: OSG1, Size: 12,", "not laid out"},
		{"Doubles: false", "Doubles: true", "Flags is 0x1 (Doubles), but the module calls for 0x0"},
	} {
		broken := strings.Replace(soundCompute, c.ok, c.bad, 1)
		found := mustEncode(t, broken).Diagnostics
		i := slices.IndexFunc(found, func(d codec.Diagnostic) bool { return d.Fix != nil && strings.Contains(d.Message, c.says) })
		if i < 0 {
			t.Errorf("%s: want a fix and %q, got %s", c.bad, c.says, show(found))
			continue
		}
		sameBytes(t, encode(t, codec.Apply(broken, found[i].Fix.Edits)), want)
	}
}

func TestLayoutIsNotComparedWithTheModule(t *testing.T) {
	for _, keys := range []string{"Version: 1,", "Version: 3, StringOrder: listed, NumThreadsX: 64,"} {
		text := strings.NewReplacer("Version: 3,", keys, "NumThreadsX: 64, ", "").Replace(soundCompute)
		if found := mustEncode(t, text).Diagnostics; mentions(found, codec.Warning) {
			t.Errorf("%s got %s", keys, show(found))
		}
	}
}
