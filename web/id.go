package web

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// Ids have no punctuation, which chat programs cut off the end of a link, and
// no capitals, which some file systems confuse with small letters.
const (
	idAlphabet = "abcdefghijklmnopqrstuvwxyz234567"
	idLength   = 16
)

var idEncoding = base32.NewEncoding(idAlphabet)

// snippetID returns the first 80 bits of text's SHA-256. Every short link ever
// made depends on it, so it can never change.
func snippetID(text []byte) string {
	sum := sha256.Sum256(text)
	return idEncoding.EncodeToString(sum[:])[:idLength]
}

func wellFormed(id string) bool {
	return len(id) == idLength && strings.Trim(id, idAlphabet) == ""
}
