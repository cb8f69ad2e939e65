package document

import (
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// PlainText returns text as UTF-8 without a byte order mark.
func PlainText(text string) string {
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text) // bad input becomes U+FFFD, never an error
	// YAML also ends lines with a bare CR.
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}
