package codec_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestBuffersAndBindingsAreThoseOfDXC(t *testing.T) {
	tables := regexp.MustCompile(`(?s); Buffer Definitions:.*; Resource Bindings:\n;\n.*?\n;\n`)
	trailing := regexp.MustCompile(`(?m)[ \r]+$`) // which some projects trim
	for _, file := range testenv.Corpus(t, "programs/*/*.dxil") {
		listing, _ := os.ReadFile(strings.TrimSuffix(file.Path, "dxil") + "asm") // most have none
		if want := tables.FindString(trailing.ReplaceAllString(string(listing), "")); want != "" {
			t.Run(file.Name, func(t *testing.T) {
				text, _ := read(t, file.Data).Disassemble("")
				sameText(t, tables.FindString(trailing.ReplaceAllString(text, "")), want)
			})
		}
	}
}
