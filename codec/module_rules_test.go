package codec_test

import "strings"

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
		{"module-resources", bareLibrary, "!unused", "!dx.resources"},
		{"module-unchecked", bareLibrary, "!unused = !{!6}", "!dx.resources = !{!7}"},
		{"module-unchecked", parts("Name: DXIL, Program: { DXIL: 4243C0DE }"), "4243C0DE", "[]"},
		{"part-foreign", soundCompute, "PRIV", "SRCI"},
		{"part-misplaced", soundCompute, "PRIV", "PSG1"},
		{"part-missing", soundCompute, "  - { Name: OSG1, Signature: { Parameters: [] } }\n", ""},
		{"part-oversized", soundCompute, "Size: 20", "Size: 24"},
		{"psv-too-new", soundCompute, "!dx.valver", "!other"},
		{"psv-unused-index", soundCompute, "Version: 3,", "Version: 3, SemanticIndices: [ 7 ],"},
	}
}
