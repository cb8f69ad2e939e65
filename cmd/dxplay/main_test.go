package main

import (
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const rootSignature = `Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          Descriptor: { ShaderRegister: 7 }
`

type result struct {
	status         int
	stdout, stderr string
}

func run(t *testing.T, stdin io.Reader, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	status := (&cli{stdin: stdin, stdout: &stdout, stderr: &stderr}).run(t.Context(), args)
	return result{status, stdout.String(), stderr.String()}
}

func containerOf(t *testing.T, text string) string {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	if doc.File == nil {
		t.Fatalf("cannot encode: %v", doc.Diagnostics)
	}
	return string(doc.File.Bytes())
}

func cArray(name, data string) string {
	return fmt.Sprintf("const BYTE %s[] = { %s };\n", name, strings.ReplaceAll(fmt.Sprintf("% #x", data), " ", ", "))
}

// inDirectory moves the test into a new directory that holds the given files.
func inDirectory(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		must(t, os.WriteFile(name, []byte(content), 0o600))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCommands(t *testing.T) {
	const (
		twoDocuments = "--- !dxcontainer\nParts: []\n--- !dxcontainer\nParts:\n  - Name: [[NAME=PRIV]]\n    [[BODY=Content: '00']]\n"
		miscounted   = "Header:\n  PartCount: 3\n" + rootSignature
	)
	var (
		container   = containerOf(t, rootSignature)
		private     = containerOf(t, "Parts: [ { Name: PRIV, Content: 01 02 03 04 } ]")
		decoded, _  = codec.Decode([]byte(container))
		lossy, _    = codec.DecodeLLVM([]byte(private))
		cutShort, _ = codec.Decode([]byte(container[:60]))
		second      = containerOf(t, "Parts: [ { Name: PRIV, Content: '00' } ]")
		defined     = containerOf(t, "Parts: [ { Name: ILDN, DebugName: { DebugName: 'a=,b' } } ]")
	)
	inDirectory(t, map[string]string{
		"rs.yaml":    rootSignature,
		"-docnum":    rootSignature,
		"two.yaml":   twoDocuments,
		"wrong.yaml": "Parts:\n  - Name: TOOLONG\n",
		"rs.bin":     container,
		"two.h":      cArray("g_private", private) + cArray("g_rs", container),
		"cut.h":      "BYTE a[] = {\n68, 88, 66, 67,",
		"shader.spv": "\x03\x02\x23\x07",
	})
	tests := []struct {
		args, stdin string
		want        result // stderr is how it starts; "" means that it is empty
	}{
		{"encode rs.yaml", "", result{0, container, ""}},
		{"encode", rootSignature, result{0, container, ""}},
		{"encode - -o -", rootSignature, result{0, container, ""}},
		{"encode -- -docnum", "", result{0, container, ""}},
		{"encode", "\ufeff" + strings.ReplaceAll(rootSignature, "\n", "\r\n"), result{0, container, ""}},
		{"encode", miscounted, result{0, container, "<stdin>:2:14: warning: Header.PartCount"}},
		{"encode wrong.yaml", "", result{1, "", "wrong.yaml:2:11: error: Parts[0].Name"}},
		{"encode", "", result{1, "", "<stdin>:1:1: error: "}},
		{"encode rs.bin", "", result{1, "", "rs.bin:0x0: error: this is a container already"}},
		{"encode absent.yaml", "", result{1, "", "dxplay: error: cannot read absent.yaml: "}},
		{"encode \x1b[2J", "", result{1, "", "dxplay: error: cannot read \ufffd[2J: "}},
		{"encode .", "", result{1, "", "dxplay: error: cannot read .: "}},
		{"encode rs.yaml -o absent/out", "", result{1, "", "dxplay: error: cannot write to absent/out: "}},

		{"encode two.yaml --docnum 2", "", result{0, second, ""}},
		{"encode two.yaml --docnum=2", "", result{0, second, ""}},
		{"encode two.yaml -docnum=2", "", result{0, second, ""}},
		{"encode -docnum 2 two.yaml", "", result{0, second, ""}},
		{"encode two.yaml --docnum 3", "", result{1, "", "two.yaml:"}},
		{"encode two.yaml --docnum 0", "", result{2, "", "dxplay: error: --docnum counts from 1"}},
		{"encode two.yaml --docnum 2 -D NAME=ILDN -DBODY=DebugName:\t{DebugName:\t'a=,b'}", "", result{0, defined, ""}},
		{"encode rs.yaml -D NAME", "", result{2, "", `dxplay: error: invalid syntax for -D: "NAME"`}},
		{"encode rs.yaml -D =1", "", result{2, "", `dxplay: error: invalid syntax for -D: "=1"`}},
		{"encode rs.yaml -D A=1 -D A=1", "", result{2, "", `dxplay: error: "A" redefined`}},

		{"decode rs.bin", "", result{0, decoded, ""}},
		{"decode", container, result{0, decoded, ""}},
		{"decode", container[:60], result{0, cutShort, "<stdin>:0x"}},
		{"decode --llvm", private, result{0, lossy, "<stdin>:0x"}},
		{"decode rs.yaml", "", result{1, "", "rs.yaml:0x0: error: "}},
		{"decode", "", result{1, "", "<stdin>:0x0: error: "}},

		{"decode", cArray("a", container), result{0, decoded, ""}},
		{"decode two.h --index 2", "", result{0, decoded, ""}},
		{"decode --llvm two.h", "", result{0, lossy, "dxplay: warning: taking the first container; --index picks another: two.h has 2 (1 is g_private, 2 is g_rs)\ntwo.h(1):0x"}},
		{"decode two.h --index 3", "", result{1, "", "dxplay: error: there is no container 3: two.h has 2 ("}},
		{"decode rs.bin --index 2", "", result{1, "", "dxplay: error: there is no container 2: rs.bin has 1\n"}},
		{"decode two.h --index 0", "", result{2, "", `dxplay: error: invalid argument "0" for "--index" flag: it counts from 1`}},
		{"decode cut.h", "", result{1, "", "cut.h:1:12: error: the array has no closing }"}},
		{"decode shader.spv", "", result{1, "", "shader.spv:0x0: error: this is SPIR-V"}},
		{"encode two.h", "", result{1, "", "two.h:0x0: error: this is a container already"}},

		{"check rs.yaml rs.bin two.h", "", result{0, "", ""}},
		{"check", miscounted, result{1, "", "<stdin>:2:14: warning: Header.PartCount"}},
		{"check", cArray("a", container) + cArray("b", container[:60]), result{1, "", "<stdin>(2):0x"}},
		{"check wrong.yaml rs.yaml", "", result{1, "", "wrong.yaml:2:11: error: "}},
		{"check absent.yaml rs.yaml", "", result{1, "", "dxplay: error: cannot read absent.yaml: "}},
		{"check two.yaml --docnum 2 -D NAME=TOOLONG", "", result{1, "", "two.yaml:5:11: error: Parts[0].Name"}},
		{"check - -", "", result{2, "", "dxplay: error: standard input can be read only once"}},

		{"explain two.yaml --index 2", "", result{1, "", "dxplay: error: two.yaml is YAML"}},
		{"explain wrong.yaml", "", result{1, "", "wrong.yaml:2:11: error: "}},
		{"serve --addr 8080", "", result{2, "", "dxplay: error: --addr takes HOST:PORT"}},

		{"encod", "", result{2, "", `dxplay: error: unknown command "encod"`}},
		{"decode --hex", "", result{2, "", "dxplay: error: unknown flag: --hex\nrun 'dxplay decode --help' for usage\n"}},
		{"decode rs.bin rs.bin", "", result{2, "", "dxplay: error: accepts at most 1 arg"}},
	}
	for _, test := range tests {
		t.Run(test.args, func(t *testing.T) {
			got, want := run(t, strings.NewReader(test.stdin), strings.Split(test.args, " ")...), test.want
			if got.status != want.status || got.stdout != want.stdout {
				t.Errorf("got status %d and %q, want %d and %q", got.status, got.stdout, want.status, want.stdout)
			}
			if !strings.HasPrefix(got.stderr, want.stderr) || want.stderr == "" && got.stderr != "" {
				t.Errorf("standard error is %q, want %q", got.stderr, want.stderr)
			}
		})
	}
}

func TestHelpShowsAnExample(t *testing.T) {
	for _, cmd := range new(cli).rootCommand().Commands() {
		got := run(t, nil, cmd.Name(), "--help")
		if got.status != exitDone || !strings.Contains(got.stdout, "Examples:\n  dxplay "+cmd.Name()) {
			t.Errorf("%s --help gives %+v", cmd.Name(), got)
		}
	}
}
