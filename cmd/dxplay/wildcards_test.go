package main

import (
	"slices"
	"strings"
	"testing"
)

func TestExpandWildcards(t *testing.T) {
	inDirectory(t, map[string]string{"a.cso": "", "[b].cso": "", "c.h": ""})
	got := expandWildcards([]string{"*.cso", "[b].*", "-", "*.none", "http://x/?a#v1=b"})
	if want := []string{"[b].cso", "a.cso", "[b].cso", "-", "*.none", "http://x/?a#v1=b"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestVersionAndCompletion(t *testing.T) {
	for args, want := range map[string]string{
		"--version":                  "dxplay version ",
		"completion powershell":      "Register-ArgumentCompleter",
		"__complete export --as l":   "llvm-test",
		"__complete edit --digest p": "preview-bypass",
	} {
		if got := run(t, nil, strings.Fields(args)...); got.status != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%s: got %+v", args, got)
		}
	}
}
