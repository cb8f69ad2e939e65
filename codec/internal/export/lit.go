package export

import (
	"bytes"
	"crypto/md5"
	"fmt"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/decode"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/problem"
)

// LitTest returns a test for LLVM's lit. It builds the container with yaml2obj 22,
// and checks the fields that obj2yaml 22 reads back.
func LitTest(f *document.File) (text string, diagnostics []document.Diagnostic) {
	var losses, limits problem.List
	image, yaml, err := decode.ForYAML2Obj(f.Bytes(), &losses)
	if err != nil {
		return "", document.Refusal(err)
	}
	in := newLitInput(image, yaml, &losses)
	built := in.build()
	if len(losses.Items) == 0 && !bytes.Equal(built, f.Bytes()) {
		losses.Warnf(nil, "yaml2obj does not give these bytes for any text that obj2yaml's keys allow")
	}
	checks := checksFor(in.readBack(built, &limits), &limits)

	var out strings.Builder
	out.WriteString("# RUN: yaml2obj %s -o %t\n")
	if len(losses.Items) == 0 {
		out.WriteString("# RUN: md5sum < %t | FileCheck %s --check-prefix=CHECK-MD5\n")
	}
	if checks != "" {
		out.WriteString("# RUN: yaml2obj " + in.defines + "%s | obj2yaml | FileCheck %s --match-full-lines\n")
	}
	tell := func(heading string, problems *problem.List) {
		for i, d := range document.DiagnoseBytes(image, problems) {
			if i == 0 {
				out.WriteString("\n## " + heading + ":\n")
			}
			out.WriteString("## - " + inert.Replace(strings.ReplaceAll(d.Message, ":", ";")) + "\n")
			diagnostics = append(diagnostics, d)
		}
	}
	tell("LLVM 22 cannot express all of this container, so its bytes will differ", &losses)
	tell("Not every field below is checked as it stands", &limits)
	out.WriteString("\n" + in.header + strings.Join(in.parts, "") + documentEnd + "\n")
	if len(losses.Items) == 0 {
		fmt.Fprintf(&out, "# CHECK-MD5: %x\n\n", md5.Sum(f.Bytes()))
	}
	return strings.TrimRight(out.String()+checks, "\n") + "\n", diagnostics
}

// checksFor returns a directive for each line that obj2yaml prints, except
// that the first row of the bitcode stands for all of it.
func checksFor(fields string, limits *problem.List) string {
	const anywhere, next = "# CHECK:      ", "# CHECK-NEXT: "
	var out strings.Builder
	directive, inBitcode := anywhere, false
	for line := range strings.Lines(fields) {
		line = strings.TrimRight(line, " \n")
		if inBitcode {
			if inBitcode = strings.HasSuffix(line, ","); !inBitcode {
				out.WriteString("## The rest of the bitcode is passed over.\n")
			}
			directive = anywhere
			continue
		}
		inBitcode = strings.HasPrefix(line, "      DXIL: ") && strings.HasSuffix(line, ",")
		key, name := cutString(line)
		out.WriteString(directive + key + namePattern(name, limits) + "\n")
		directive = next
	}
	return out.String()
}

// namePattern returns what FileCheck matches with a string as obj2yaml quotes it.
func namePattern(name string, limits *problem.List) string {
	// Each LLVM has newer Unicode tables, and so prints some characters that the last one escaped.
	at := strings.IndexByte(rareEscapes.Replace(name), 0)
	if at < 0 || name[0] != '"' {
		return literal.Replace(name)
	}
	limits.Warnf(nil, "a name has a rare character that LLVM may or may not escape, so only what comes before it is checked")
	return literal.Replace(name[:at]) + "{{.+}}"
}

// rareEscapes turns the first escape of a character beyond ASCII into NUL, and moves nothing before it.
var rareEscapes = strings.NewReplacer(`\\`, `\\`, `\u`, "\x00", `\U`, "\x00")

// lit, FileCheck and yaml2obj look for their syntax anywhere in a line. Every
// directive but END. and CHECK-COUNT has a colon.
var (
	// inert hides that syntax behind YAML's escapes.
	inert = strings.NewReplacer(":", `\x3A`, "END.", `END\x2E`, "CHECK", `CHEC\x4B`, "%", `\x25`, "[[", `\x5B\x5B`, "{{", `\x7B\x7B`)
	// literal hides it behind FileCheck's patterns, each of which matches one character.
	literal = strings.NewReplacer(":", "{{:}}", "END.", `END{{\.}}`, "CHECK", "CHEC{{K}}", "[", `{{\[}}`, "{", `{{\{}}`, "\x7F", "{{.}}")
)

// cutString splits a line of YAML before its value, if that is a string from the file.
func cutString(line string) (key, value string) {
	if key, value, _ = strings.Cut(line, ": "); !strings.HasSuffix(key, "Name") {
		return line, ""
	}
	value = strings.TrimLeft(value, " ")
	return strings.TrimSuffix(line, value), value
}

// inertLine writes the string on a line of YAML with escapes, if it needs any.
func inertLine(line string) string {
	key, value := cutString(strings.TrimSuffix(line, "\n"))
	if inert.Replace(value) == value {
		return line
	}
	switch value[0] {
	case '"':
	case '\'':
		value = strconv.Quote(strings.ReplaceAll(value[1:len(value)-1], "''", "'")) // only ASCII gets single quotes
	default:
		value = `"` + value + `"`
	}
	return key + inert.Replace(value) + "\n"
}
