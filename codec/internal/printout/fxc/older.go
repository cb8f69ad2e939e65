package fxc

import "strings"

// asPrintedBy respells statements as the compiler that made the file had them,
// so that the listing can be compared with its own. All of these are read too.
func asPrintedBy(creator, statements string) string {
	_, version, _ := strings.Cut(creator, "Shader Compiler ")
	minor, isOlder := strings.CutPrefix(version, "9.")
	if !isOlder {
		return statements
	}
	var out strings.Builder
	for line := range strings.Lines(statements) {
		if operands, ok := strings.CutPrefix(line, "dcl_input_ps_sgv constant "); ok {
			line = "dcl_input_ps_sgv " + operands
		}
		if opcode, _, ok := strings.Cut(line, "("); ok && minor < "30" && strings.Contains(opcode, "_aoffimmi") {
			line = strings.Replace(line, "_aoffimmi", "", 1)
		}
		out.WriteString(line)
	}
	return out.String()
}
