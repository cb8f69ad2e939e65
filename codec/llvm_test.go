//go:build !js

package codec_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/goccy/go-yaml"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// llvm runs one of LLVM 22's tools. The error is the tool's refusal.
func llvm(t *testing.T, tool string, input []byte) ([]byte, error) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), testenv.Tool(t, tool+"-22"))
	cmd.Stdin = bytes.NewReader(input)
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return nil, fmt.Errorf("%s refuses: %.500s", tool, exit.Stderr)
	}
	if err != nil {
		t.Fatal(err)
	}
	return output, nil
}

func mustLLVM(t *testing.T, tool string, input []byte) []byte {
	t.Helper()
	output, err := llvm(t, tool, input)
	if err != nil {
		t.Fatal(err)
	}
	return output
}

// compareWithLLVM takes a container through obj2yaml and yaml2obj, and compares
// each step that they manage with ours.
func compareWithLLVM(t *testing.T, data []byte) {
	t.Helper()
	text, err := llvm(t, "obj2yaml", data)
	if err != nil {
		return
	}
	back, err := llvm(t, "yaml2obj", text)
	if err != nil {
		return
	}
	got, diagnostics := codec.DecodeLLVM(data)
	sameText(t, got, string(text))
	// yaml2obj shortens a gap after a body, against its own table. We fill it.
	if len(back) >= int(binary.LittleEndian.Uint32(back[24:])) {
		sameBytes(t, encode(t, string(text)), back)
	}
	if !bytes.Equal(back, data) && !mentions(diagnostics, codec.Warning) {
		t.Error("obj2yaml's text loses something, and there is no warning")
	}
}

func TestLLVMReadsWhatSamplesSay(t *testing.T) {
	for _, sample := range samples(t) {
		if path.Dir(sample.name) != "llvm" {
			continue
		}
		t.Run(sample.name, func(t *testing.T) {
			text := mustLLVM(t, "obj2yaml", encode(t, sample.text))
			mustLLVM(t, "yaml2obj", text)
			var got, want any
			text = bytes.TrimPrefix(text, []byte("--- !dxcontainer\n"))
			if err := errors.Join(yaml.Unmarshal(text, &got), yaml.Unmarshal([]byte(sample.text), &want)); err != nil {
				t.Fatal(err)
			}
			checkContains(t, "", got, want)
		})
	}
}

// checkContains checks that every value in one YAML tree is in another too.
func checkContains(t *testing.T, at string, got, want any) {
	t.Helper()
	list, isList := got.([]any)
	switch want := want.(type) {
	case map[string]any:
		mapping, _ := got.(map[string]any)
		for key, value := range want {
			checkContains(t, at+"."+key, mapping[key], value)
		}
	case []any:
		if len(list) < len(want) {
			t.Fatalf("%s: LLVM reads %v, want %v", at, got, want)
		}
		for i, value := range want {
			checkContains(t, at+"["+strconv.Itoa(i)+"]", list[i], value)
		}
	default:
		// LLVM has only a list for bytes that we write as hex or as auto.
		if _, isString := want.(string); (!isString || !isList) && fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%s: LLVM reads %v, want %v", at, got, want)
		}
	}
}

func TestSamplesAgainstLLVM(t *testing.T) {
	for _, sample := range samples(t) {
		t.Run(sample.name, func(t *testing.T) {
			t.Parallel()
			compareWithLLVM(t, encode(t, sample.text))
		})
	}
}

func TestOddContainersAgainstLLVM(t *testing.T) {
	texts := []string{
		parts("Name: DXIL, Size: 24"),
		parts("Name: PSV0, PSVInfo: { Version: 0, ShaderStage: Pixel }", "Name: DXIL, Size: 40"),
		parts("Name: DXIL, Program: { DXIL: 4243C0DE }") + `Patches: [ { Field: "Parts[0].Program.DXILOffset", Value: 8 } ]`,
	}
	// A PSV0 beside a program of another stage. The words count up, so that a shifted table shows.
	stages := []uint32{0, 2, 3, 4, 13}
	for _, stage := range stages {
		info := words(36, 0, 0, 0, 0, 0, 0, stage|1<<8|1<<16, 1<<24, 1, 0, 4, 0, 0) + words(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
		for _, kind := range stages {
			texts = append(texts, parts(content("PSV0", info), fmt.Sprintf("Name: DXIL, Program: { ShaderKind: %d }", kind)))
		}
	}
	for i, text := range texts {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			data := encode(t, text)
			mustLLVM(t, "yaml2obj", mustLLVM(t, "obj2yaml", data))
			compareWithLLVM(t, data)
		})
	}
}

func TestRealContainersAgainstLLVM(t *testing.T) {
	for _, file := range testenv.RealContainers(t) {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			compareWithLLVM(t, file.Data)
		})
	}
}

func TestRandomDocumentsAgainstLLVM(t *testing.T) {
	for seed := range uint64(150) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomDocument(seed, llvmDialect)
			want := mustLLVM(t, "yaml2obj", []byte(text))
			sameBytes(t, encode(t, text), want)
			compareWithLLVM(t, want)
			if t.Failed() {
				t.Log(text)
			}
		})
	}
}

func TestLLVMsOwnDocuments(t *testing.T) {
	for _, file := range testenv.Corpus(t, "llvm-yaml/*/*.yaml") {
		// yaml2obj drops an ILDB body in the first, and cuts the second short.
		if name := path.Base(file.Name); name == "copy-headers.yaml" || name == "reading-errs.yaml" {
			continue
		}
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			want, err := llvm(t, "yaml2obj", file.Data)
			if err == nil {
				sameBytes(t, encode(t, string(file.Data)), want)
				checkContainer(t, want)
			} else if codec.Encode(string(file.Data), codec.Options{}).File != nil {
				t.Errorf("encoded, although %v", err)
			}
		})
	}
}

func TestEveryCharacterIsEscapedAsByLLVM(t *testing.T) {
	var name strings.Builder
	for r := range rune(0x32400) { // the planes with letters
		if r >= 0x80 && utf8.ValidRune(r) {
			name.WriteRune(r)
		}
	}
	data := encode(t, part(fmt.Sprintf("Name: ISG1, Signature: { Parameters: [ { Name: %+q } ] }", name.String())))
	if got, _ := codec.DecodeLLVM(data); got != string(mustLLVM(t, "obj2yaml", data)) {
		t.Error("the texts differ")
	}
}
