package change

import (
	"encoding/hex"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/shader"
)

// debugSigns are the keys of debug parts, the start of a container in base64, and that of a link.
var debugSigns = []string{"DebugName:", "SourceInfo:", "PrivateData:", "RFhCQ", "#v1="}

// LooksLikeDebugData judges text that gives no bytes, and so can only be guessed at.
func LooksLikeDebugData(text string) bool {
	if shader.NamesSource([]byte(text)) || hasWindowsPath(text) ||
		slices.ContainsFunc(debugSigns, func(sign string) bool { return strings.Contains(text, sign) }) {
		return true
	}
	const (
		shortestRun = 16 // of digits: fewer may be a number or a word
		harmless    = 96 // in all: three digests
	)
	var run []byte
	digits, key := 0, ""
	words := strings.FieldsFuncSeq(text+" .", func(r rune) bool { return r <= ' ' || strings.ContainsRune(`#,-|[]{}'"`, r) })
	for word := range words {
		if number := strings.TrimPrefix(word, "0x"); strings.Trim(number, "0123456789ABCDEFabcdef") == "" {
			run = append(run, number...)
			continue
		}
		if len(run) >= shortestRun {
			digits += len(run)
		}
		decoded, _ := hex.AppendDecode(nil, run) // as far as it goes
		if digits > harmless || shader.NamesSource(decoded) || len(run) >= shortestRun && (key == "Content:" || key == "Bytes:") ||
			key == "Name:" && catalog.Of(word).Is(catalog.Debug) {
			return true
		}
		run, key = run[:0], word
	}
	return false
}

func hasWindowsPath(text string) bool {
	for word := range strings.FieldsSeq(text) {
		if word = strings.TrimLeft(word, `'"(`); len(word) > 3 && word[1:3] == `:\` {
			return true
		}
	}
	return false
}
