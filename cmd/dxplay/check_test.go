package main

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// TestCheckJSON pins the keys, which scripts rely on. The wording of messages may change.
func TestCheckJSON(t *testing.T) {
	container := containerOf(t, rootSignature)
	inDirectory(t, map[string]string{
		"good.yaml":  rootSignature,
		"wrong.yaml": "Parts:\n  - Name: TOOLONG\n",
		"two.h":      cArray("good", container) + cArray("stale", container[:80]+"\x08"+container[81:]),
		"shader.spv": "\x03\x02\x23\x07",
	})
	if got, want := run(t, nil, "check", "--json", "good.yaml"), (result{0, "{\n  \"diagnostics\": []\n}\n", ""}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}

	got := run(t, nil, "check", "--json", "wrong.yaml", "absent", "two.h", "shader.spv", "good.yaml")
	var printed, want map[string][]map[string]any
	must(t, json.Unmarshal([]byte(got.stdout), &printed))
	must(t, json.Unmarshal([]byte(`{"diagnostics": [
		{"file": "wrong.yaml", "level": "error", "path": "Parts[0].Name", "line": 2, "column": 11},
		{"file": "absent", "level": "error"},
		{"file": "two.h", "index": 2, "name": "stale", "level": "warning", "rule": "digest-stale", "path": "Header.Hash", "offset": 4, "size": 16},
		{"file": "shader.spv", "level": "error"}]}`), &want))
	for _, d := range printed["diagnostics"] {
		if message, _ := d["message"].(string); message == "" {
			t.Errorf("%v has no message", d)
		}
		delete(d, "message")
	}
	if got.status != exitRefused || got.stderr != "" || !reflect.DeepEqual(printed, want) {
		t.Errorf("got %+v", got)
	}
}

func TestSourceLine(t *testing.T) {
	tests := []struct{ text, want string }{
		{"Parts:\r\n  - Name: TOOLONG\r\n", "  2 |   - Name: TOOLONG\n    |           ^\n"},
		{"Parts: [ { Name: \u4e16,\tSiz: 1 } ]", "  1 | Parts: [ { Name: \u4e16,\tSiz: 1 } ]\n    |                     \t^\n"},
		{"Parts: 1 # \x1b[2J\u009b\u202e", "  1 | Parts: 1 # \ufffd[2J\ufffd\ufffd\n    |        ^\n"},
	}
	for _, test := range tests {
		var got strings.Builder
		writeSource(&got, codec.Encode(test.text, codec.Options{}).Diagnostics[0])
		if got.String() != test.want {
			t.Errorf("%q gives\n%s\nwant\n%s", test.text, &got, test.want)
		}
	}
}
