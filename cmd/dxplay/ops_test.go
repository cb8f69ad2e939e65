package main

import (
	"fmt"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestOps(t *testing.T) {
	shader := func(stage, function string) string {
		call := testenv.Call{Opcode: 93, Function: function}
		return fmt.Sprintf("Parts: [ { Name: SFI0 }, { Name: PSV0, PSVInfo: { ShaderStage: %s } }, { Name: DXIL, Program: { ShaderKind: %[1]s, Assembly: %s } } ]",
			stage, testenv.Calling(8, call, call))
	}
	const listed = "Opcode  Operation  Calls  Overload\n93      ThreadId   2      "
	runSteps(t, []step{
		{args: "ops", stdin: shader("Compute", "threadId.i32"), stdout: listed + "i32\n"},
		{args: "ops", stdin: shader("Pixel", "threadId.i32"), stdout: listed + "i32\n", stderr: "calls ThreadId, which the pixel stage may not"},
		{args: "ops", stdin: shader("Compute", `threadId.\1B[2J`), stdout: listed + "\uFFFD[2J\n", stderr: `the overload "\x1b[2J"`},
		{args: "extract --part DXIL --bitcode", stdin: shader("Compute", "threadId.i32") + "\nPatches: [ { Truncate: 300 } ]", status: 1, stderr: `"DXIL" is cut short`},
		{args: "ops", stdin: rootSignature, stdout: "No calls of DXIL operations were found.\n"},
		{args: "ops --json", stdin: rootSignature, stdout: "{\n  \"ops\": []\n}\n"},
		{args: "ops --json", stdin: shader("Compute", "threadId.i32"), stdout: `{
  "ops": [
    {
      "opcode": 93,
      "name": "ThreadId",
      "overload": "i32",
      "calls": 2,
      "offsets": [
        932,
        941
      ]
    }
  ]
}
`},
	})
}
