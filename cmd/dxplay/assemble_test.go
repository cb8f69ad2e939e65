package main

import (
	"os"
	"strings"
	"testing"
)

func TestListingCommands(t *testing.T) {
	const listing = "ps_5_0\ndcl_output o0.xyzw\nmov o0.xyzw, l(1.0, 0.5, 0.0, 1.0)\nret\n"
	shader := run(t, strings.NewReader(listing), "assemble").stdout
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"assemble a.asm -o new.dxbc", exitDone, "a.asm:1:1: note: reflection"},
		{"assemble bad.asm", exitRefused, "bad.asm:3:1: error:"},
		{"assemble odd.asm -o new.dxbc", exitDone, "odd.asm:3:14: warning:"},
		{"assemble odd.asm --into a.dxbc -o new.dxbc", exitDone, "odd.asm:3:14: warning:"},
		{"assemble a.dxbc", exitRefused, "'dxplay disassemble'"},
		{"assemble root.yaml", exitRefused, "'dxplay encode'"},
		{"assemble a.asm --into root.yaml", exitRefused, "root.yaml:0x0: error: the container has no program"},
		{"assemble a.asm --into a.dxbc -o a.asm", exitRefused, "it is also the input"},
		{"assemble a.asm --into a.h -o a.h", exitRefused, "it is also the input"},
		{"assemble a.asm --index 2", exitUsage, "--into"},
		{"assemble --into -", exitUsage, "only once"},
		{"disassemble a.h", exitDone, "// SV_Target "},
		{"disassemble a.dxbc --part ISGN", exitRefused, "has no listing"},
		{"disassemble a.dxbc -o a.dxbc", exitRefused, "it is also the input"},
		{"encode a.asm", exitRefused, "'dxplay assemble'"},
		{"decode a.asm", exitRefused, "'dxplay assemble'"},
		{"summary a.asm", exitDone, "ps_5_0"},
		{"link a.asm", exitDone, "#v1="},
		{"diff a.asm a.dxbc", exitDone, ""},
		{"check bad.asm", exitRefused, "bad.asm:3:1: error:"},
	} {
		t.Run(c.args, func(t *testing.T) {
			inDirectory(t, map[string]string{
				"a.asm": listing, "bad.asm": strings.Replace(listing, "mov", "mvo", 1),
				"odd.asm": strings.Replace(listing, "l(1.0, 0.5, 0.0, 1.0)", "r3.xyzw", 1),
				"a.dxbc":  shader, "a.h": "#if 0\n" + listing + "#endif\n" + cArray("a", shader), "root.yaml": rootSignature,
			})
			if got := run(t, strings.NewReader(""), strings.Fields(c.args)...); got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.says) {
				t.Errorf("got %+v, want status %d and %q", got, c.status, c.says)
			}
		})
	}

	inDirectory(t, map[string]string{"a.dxbc": shader})
	edited := strings.Replace(listing, "0.5", "0.25", 1)
	got := run(t, strings.NewReader(edited), "assemble", "--into", "a.dxbc", "-o", "a.dxbc")
	data, err := os.ReadFile("a.dxbc")
	must(t, err)
	if string(data) == shader || string(data) != run(t, strings.NewReader(edited), "assemble").stdout {
		t.Errorf("the file was not changed in place: %+v", got)
	}
}
