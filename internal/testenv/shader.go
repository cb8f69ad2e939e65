package testenv

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Call is a call of a DXIL operation, with the opcode as its only argument.
type Call struct {
	Opcode   uint32
	Function string // after "dx.op.", as in "threadId.i32"
}

// Calling returns, as a quoted YAML scalar, the assembly of a compute shader that makes some calls.
// It is named blur, has 8 x 4 x 1 threads, and was made "by hand" for validator 1.minor.
func Calling(minor int, calls ...Call) string {
	var body, declarations []string
	for _, call := range calls {
		body = append(body, fmt.Sprintf("  call i32 @\"dx.op.%s\"(i32 %d)\n", call.Function, int32(call.Opcode)))
		if declaration := "declare i32 @\"dx.op." + call.Function + "\"(i32)\n"; !slices.Contains(declarations, declaration) {
			declarations = append(declarations, declaration)
		}
	}
	return strconv.Quote(fmt.Sprintf(`target triple = "dxil-ms-dx"
define void @blur() {
%s  ret void
}
%s!llvm.ident = !{!0}
!dx.version = !{!1}
!dx.valver = !{!2}
!dx.shaderModel = !{!3}
!dx.entryPoints = !{!4}
!0 = !{!"by hand"}
!1 = !{i32 1, i32 0}
!2 = !{i32 1, i32 %d}
!3 = !{!"cs", i32 6, i32 0}
!4 = !{void ()* @blur, !"blur", null, null, !5}
!5 = !{i32 4, !6}
!6 = !{i32 8, i32 4, i32 1}
`, strings.Join(body, ""), strings.Join(declarations, ""), minor))
}
