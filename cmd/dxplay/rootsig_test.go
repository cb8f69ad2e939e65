package main

import "testing"

func TestRootsigDefines(t *testing.T) {
	const text = "#if WIDE == 1\n#define RS \"CBV(b7)\"\n#else\n#define RS \"SRV(t0)\"\n#endif"
	root := containerOf(t, rootSignature)
	runSteps(t, []step{
		{args: "rootsig -D WIDE=1", stdin: text, stdout: root},
		{args: "rootsig -D WIDE", stdin: text, stdout: root},
		{args: "rootsig -D =1", stdin: text, status: 2, stderr: "NAME=VALUE"},
		{args: "rootsig", stdin: "#define A \"\"\n#define B \"\"", status: 1, stderr: "-E chooses"},
	})
}
