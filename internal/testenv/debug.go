package testenv

import (
	"fmt"
	"strings"
)

// DebugBuild returns the YAML of a shader whose ILDB holds files, given as names and texts in turn.
// Its instructions are an add from line 2 of main.hlsl, a mul and a sub from a
// line of lib/util.hlsli, and a ret from line 3 of main.hlsl.
func DebugBuild(utilLine int, files ...string) string {
	var list []string
	var nodes strings.Builder
	for i := 0; i < len(files); i += 2 {
		list = append(list, fmt.Sprint("!", 100+i))
		fmt.Fprintf(&nodes, "!%d = !{%s, %s}\n", 100+i, metadataString(files[i]), metadataString(files[i+1]))
	}
	const plain = `target triple = "dxil-ms-dx"
define void @main(i32 %n) {
  %a = add i32 %n, 1
  %b = mul i32 %a, 2
  %c = sub i32 %b, 3
  ret void
}
`
	debug := strings.NewReplacer(", 1", ", 1, !dbg !5", ", 2", ", 2, !dbg !6", ", 3", ", 3, !dbg !6", "ret void", "ret void, !dbg !7").Replace(plain) +
		fmt.Sprintf(`!dx.source.contents = !{%s}
!dx.source.defines = !{!8}
!dx.source.mainFileName = !{!9}
!dx.source.args = !{!10}
!1 = !DIFile(filename: "main.hlsl", directory: "")
!2 = !DIFile(filename: ".\5Clib\5Cutil.hlsli", directory: "")
!3 = !DISubprogram(name: "main", scope: !1, file: !1, line: 1)
!4 = distinct !DILexicalBlock(scope: !3, file: !2, line: 1)
!5 = !DILocation(line: 2, column: 1, scope: !3)
!6 = !DILocation(line: %d, column: 1, scope: !4)
!7 = !DILocation(line: 3, column: 1, scope: !3)
!8 = !{!"FAST=1", !"TAPS=4"}
!9 = !{!"main.hlsl"}
!10 = !{!"-E", !"main", !"-DFAST"}
%s`, strings.Join(list, ", "), utilLine, &nodes)
	part := func(name, module string) string {
		return "  - Name: " + name + "\n    Program:\n      Assembly: |" + strings.ReplaceAll("\n"+strings.TrimSpace(module), "\n", "\n        ") + "\n"
	}
	return "Parts:\n" + part("DXIL", plain) + part("ILDB", debug)
}

func metadataString(text string) string {
	var escaped strings.Builder
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			fmt.Fprintf(&escaped, `\%02X`, b)
		} else {
			escaped.WriteByte(b)
		}
	}
	return `!"` + escaped.String() + `"`
}
