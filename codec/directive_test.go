//go:build !js

package codec_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var litDirective = regexp.MustCompile(`(RUN|XFAIL|REQUIRES|UNSUPPORTED|DEFINE|ALLOW_RETRIES|COM):|END\.|CHECK|%|\[\[|\{\{`)

func TestNamesDoNotBecomeLitDirectives(t *testing.T) {
	for _, name := range []string{
		"RUN: rm", "A XFAIL: *", "it's REQUIRES: x", "UNSUPPORTED:", `\ "DEFINE: %{a} = b"`, "END.", "CHECK-COUNT-x", "é CHECK: x",
		"\n# ALLOW_RETRIES: 9", "%s", "[[[A=b]]", "{{{.*}}",
	} {
		quoted := strings.ReplaceAll(strconv.Quote(name), "[", `\x5B`)
		data := encode(t, part("Name: ISG1, Signature: { Parameters: [ { Name: "+quoted+" } ] }"))
		text, losses := read(t, data).LitTest()
		if _, document, _ := strings.Cut(text, "\n\n"); len(losses) > 0 || litDirective.MatchString(document) {
			t.Errorf("%q gives %s and\n%s", name, show(losses), text)
		}
		if !testing.Short() {
			sameBytes(t, mustLLVM(t, "yaml2obj", []byte(text)), data)
		}
	}
	// A part's name also reaches the comments.
	for _, name := range []string{"END.", "RUN:", "COM:"} {
		text, _ := read(t, encode(t, part("Name: '"+name+"', Content: 01"))).LitTest()
		if _, rest, _ := strings.Cut(text, "\n"); litDirective.MatchString(rest) {
			t.Errorf("%q gives\n%s", name, text)
		}
	}
}

func TestFileNamesStayInsideTheCIdentifier(t *testing.T) {
	declaration := regexp.MustCompile(`^/\* A DXContainer of \d+ bytes\. \*/\nstatic const unsigned char g_\w+\[\] = \{\n[ 0-9a-fx,\n]*\};\n$`)
	for _, name := range []string{"a*/b", "a\n#include <x>", `a[]={0};"`, "??)", ""} {
		if header := read(t, encode(t, "Parts: []")).CHeader(name); !declaration.MatchString(header) {
			t.Errorf("%q gives\n%s", name, header)
		}
	}
}
