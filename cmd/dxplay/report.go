package main

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"example.com/dxplay/codec"
)

// errReported refuses a command whose diagnostics have already said why.
var errReported = errors.New("the input has errors")

// report prints the diagnostics of the named input. It returns errReported if
// one of them is an error.
func (c *cli) report(name string, diagnostics ...codec.Diagnostic) error {
	var refusal error
	w := bufio.NewWriter(c.stderr)
	for _, d := range diagnostics {
		fmt.Fprintf(w, "%s:%s: %s: %s\n", printable(name), position(d), d.Level, d.Message)
		if d.Level == codec.Error {
			refusal = errReported
		}
	}
	_ = w.Flush() // There is nowhere left to say that this failed.
	return refusal
}

func position(d codec.Diagnostic) string {
	if d.Line > 0 {
		return fmt.Sprintf("%d:%d", d.Line, d.Column)
	}
	return fmt.Sprintf("%#x", d.Bytes.Start)
}

// printError prints a failure that has no place in the input.
func (c *cli) printError(err error) {
	if !errors.Is(err, errReported) {
		fmt.Fprintf(c.stderr, "dxplay: error: %s\n", printable(strings.TrimSpace(err.Error())))
	}
}

// printable keeps a file name or an argument from steering the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
