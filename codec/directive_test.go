//go:build !js

package codec_test

import (
	"regexp"
	"testing"
)

func TestFileNamesStayInsideTheCIdentifier(t *testing.T) {
	declaration := regexp.MustCompile(`^/\* A DXContainer of \d+ bytes\. \*/\nstatic const unsigned char g_\w+\[\] = \{\n[ 0-9a-fx,\n]*\};\n$`)
	for _, name := range []string{"a*/b", "a\n#include <x>", `a[]={0};"`, "??)", ""} {
		if header := read(t, encode(t, "Parts: []")).CHeader(name); !declaration.MatchString(header) {
			t.Errorf("%q gives\n%s", name, header)
		}
	}
}
