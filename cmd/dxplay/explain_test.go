package main

import (
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func TestExplainDump(t *testing.T) {
	const golden = "testdata/explain.golden"
	text, err := os.ReadFile("testdata/explain.yaml")
	must(t, err)
	for _, stdin := range []string{string(text), containerOf(t, string(text))} {
		got := run(t, strings.NewReader(stdin), "explain")
		if *update {
			must(t, os.WriteFile(golden, []byte(got.stdout), 0o666))
		}
		wantFile(t, golden, got.stdout)
	}
}

func TestExplainJSON(t *testing.T) {
	got := run(t, strings.NewReader(rootSignature), "explain", "--json")
	var parsed map[string][]map[string]any
	must(t, json.Unmarshal([]byte(got.stdout), &parsed))
	if !slices.ContainsFunc(parsed["fields"], func(field map[string]any) bool {
		return field["path"] == "Parts[0].RootSignature.Parameters[0].Descriptor.ShaderRegister" &&
			field["offset"] == 80.0 && field["size"] == 4.0 && field["value"] == "7"
	}) {
		t.Errorf("the register is missing from %s", got.stdout)
	}
}

func TestExplainEveryTruncation(t *testing.T) {
	container := containerOf(t, rootSignature)
	for size := len("DXBC"); size < len(container); size++ {
		got := run(t, strings.NewReader(container[:size]), "explain")
		if got.status != exitDone || !strings.Contains(got.stdout, "44 58 42 43") || !strings.Contains(got.stderr, ": warning: ") {
			t.Fatalf("%d bytes give %+v", size, got)
		}
	}
}
