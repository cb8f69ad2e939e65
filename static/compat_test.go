package static_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

const compatScript = `
import { checkBrowsers } from "./compat/check.mjs";

const [styles, ...scripts] = process.argv.slice(1);
console.log((await checkBrowsers(styles, scripts)).join("\n"));
`

// A use is one line of a file, and what the check says of it, if anything.
type use struct{ line, want string }

var uses = map[string][]use{
	"page.css": {
		{"a { position-area: bottom }", "position-area is not in Chrome 123 or Firefox 125 or Safari 17.5"},
		{"b { --row: round(1.4em, 1px) }", "round() is not in Chrome 123"},
		{"i { & > * { zoom: 1.35 } }", "zoom is not in Firefox 125"},
		{"p { @supports (zoom: 2) { zoom: 2 } }", ""},
		{"q { @supports not (zoom: 3) { zoom: 3 } }", "zoom is not in Firefox 125"},
		{"s { @supports (color: red) { zoom: 4 } }", "zoom is not in Firefox 125"},
		{"u { user-select: none }", ""}, // esbuild adds the prefix
		{"em { text-decoration: underline wavy }", "text-decoration: wavy is not in Safari 17.5"},
		{"details:open { color: light-dark(red, blue) }", ":open is not in Chrome 123 or Firefox 125 or Safari 17.5"},
		{"@starting-style { dd { opacity: 0 } }", "@starting-style is not in Firefox 125"},
		{`dt { content: "round(" }`, ""},
	},
	"shell.ts": {
		{"new Set([1]).union(new Set([2]));", "union is not in Firefox 125"},
		{"[1].values().map(String);", "map is not in Firefox 125 or Safari 17.5"},
		{"[1].map(String);", ""},
		{"({ union() {} }).union();", ""},
		{`URL.parse("");`, "parse is not in Chrome 123 or Firefox 125 or Safari 17.5"},
		{"requestIdleCallback(() => {});", "requestIdleCallback is not in Safari 17.5"},
		{`addEventListener("scrollend", () => {});`, "scrollend is not in Safari 17.5"},
	},
	"library.js": {
		{"export const f = (a, b) => a.isSubsetOf(b);", "isSubsetOf is not in Firefox 125"},
		{"export const g = (range) => range.to;", ""},
	},
}

func runNode(t *testing.T, script string, args ...string) string {
	t.Helper()
	if _, err := os.Stat(filepath.Join(testenv.Root(t), "node_modules", "@mdn")); err != nil {
		testenv.Missing(t, "node_modules; run ./build.sh")
	}
	// go test runs this again when the scripts change only if it sees them looked at.
	if _, err := os.ReadDir("compat"); err != nil {
		t.Fatal(err)
	}
	args = append([]string{"--input-type=module", "-e", script}, args...)
	return output(t, exec.CommandContext(t.Context(), testenv.Tool(t, "node"), args...))
}

func TestTheBuildFindsWhatOldBrowsersLack(t *testing.T) {
	// This style sheet has not been through esbuild, and so has no prefix.
	const unprefixed = `
import { styleGaps } from "./compat/styles.mjs";

for (const { name, browsers } of styleGaps("a { user-select: none }")) console.log(name, ...browsers);
`
	dir := t.TempDir()
	var paths []string
	want := []string{"user-select Safari 17.5"}
	for _, name := range []string{"page.css", "shell.ts", "library.js"} {
		var text strings.Builder
		for i, use := range uses[name] {
			text.WriteString(use.line + "\n")
			if use.want != "" {
				want = append(want, name+":"+strconv.Itoa(i+1)+": "+use.want)
			}
		}
		paths = append(paths, filepath.Join(dir, name))
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var got []string
	for line := range strings.SplitSeq(runNode(t, compatScript+unprefixed, paths...), "\n") {
		got = append(got, filepath.Base(line))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("the check says\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}
