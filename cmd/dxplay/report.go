package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"example.com/dxplay/codec"
)

// errReported refuses a command whose diagnostics have already said why.
var errReported = errors.New("the input has errors")

// report prints the diagnostics of the named input. It returns errReported if
// one of them is an error.
func (c *cli) report(name string, diagnostics ...codec.Diagnostic) error {
	var refusal error
	w, showSource := bufio.NewWriter(c.stderr), isTerminal(c.stderr)
	for _, d := range diagnostics {
		fmt.Fprintf(w, "%s:%s: %s: %s\n", printable(name), position(d), d.Level, printable(d.Message))
		if showSource && d.Source != "" {
			writeSource(w, d)
		}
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

// writeSource shows a diagnostic's line of text, with a caret under its column.
func writeSource(w io.Writer, d codec.Diagnostic) {
	line := []rune(printable(strings.TrimRight(d.Source, "\r")))
	var indent strings.Builder
	for _, r := range line[:min(max(d.SourceColumn-1, 0), len(line))] {
		indent.WriteString(blank(r))
	}
	number := strconv.Itoa(d.Line)
	fmt.Fprintf(w, "  %s | %s\n  %*s | %s^\n", number, string(line), len(number), "", indent.String())
}

// blank returns white space that takes as many cells of a terminal as r does.
func blank(r rune) string {
	switch kind := width.LookupRune(r).Kind(); {
	case r == '\t':
		return "\t"
	case unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf):
		return ""
	case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
		return "  "
	}
	return " "
}

// say prints a message on one line, whatever the names in it hold.
func (c *cli) say(level codec.Level, format string, args ...any) {
	fmt.Fprintf(c.stderr, "dxplay: %s: %s\n", level, printable(fmt.Sprintf(format, args...)))
}

// printError prints a failure that has no place in the input.
func (c *cli) printError(err error) {
	if errors.Is(err, errReported) {
		return
	}
	// Only cobra's suggestions are meant to take several lines.
	message, suggestions, suggests := strings.Cut(err.Error(), "\n\nDid you mean this?\n")
	if suggests {
		message += "; did you mean " + strings.Join(strings.Fields(suggestions), " or ") + "?"
	}
	c.say(codec.Error, "%s", message)
}

// printable keeps a file name, an argument or a line of text from steering the terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, s)
}
