package main

import (
	"strings"
	"testing"
)

func TestListingCommandsTakeDXIL(t *testing.T) {
	const listing = "define void @main() {\n  ret void\n}\n!dx.shaderModel = !{!0}\n!0 = !{!\"cs\", i32 6, i32 2}\n"
	shader := run(t, strings.NewReader(listing), "assemble").stdout
	_, module, _ := strings.Cut(shader, "BC\xc0\xde")
	for _, c := range []struct {
		args   string
		status int
		says   string
	}{
		{"assemble a.ll -o new.dxil", exitDone, "a.ll:1:1: note: the other parts"},
		{"assemble a.bc", exitDone, shader},
		{"assemble a.bc --into a.dxil", exitDone, shader},
		{"assemble a.png", exitRefused, "a PNG image"},
		{"assemble bad.ll --into a.dxil", exitRefused, "bad.ll:2:3: error:"},
		{"disassemble a.dxil", exitDone, "define void @main() {\n"},
		{"disassemble a.dxil --part ILDB", exitRefused, "there is no part"},
		{"encode a.ll", exitRefused, "'dxplay assemble'"},
		{"summary a.ll", exitDone, "cs_6_2"},
		{"summary a.bc", exitDone, "cs_6_2"},
	} {
		t.Run(c.args, func(t *testing.T) {
			inDirectory(t, map[string]string{
				"a.ll": listing, "bad.ll": strings.Replace(listing, "ret", "rte", 1),
				"a.dxil": shader, "a.bc": "BC\xc0\xde" + module, "a.png": "\x89PNG\r\n\x1a\n",
			})
			if got := run(t, strings.NewReader(""), strings.Fields(c.args)...); got.status != c.status || !strings.Contains(got.stdout+got.stderr, c.says) {
				t.Errorf("got %+v, want status %d and %q", got, c.status, c.says)
			}
		})
	}
}
