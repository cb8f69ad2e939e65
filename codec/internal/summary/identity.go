package summary

import (
	"cmp"
	"strings"

	"example.com/dxplay/codec/internal/document"
)

// An Identity is what tells a container from the others in a list.
type Identity struct {
	Profile  string
	Hashes   []Fact
	Hash     Fact
	FileName string
}

// Identify names a container by a hash of its bytes. The header's digest is one only if it is correct.
func Identify(f *document.File) Identity {
	id := Identity{Profile: f.Profile(), Hashes: Hashes(f.AsRead())}
	key, extension := "vkd3d", ".dxbc"
	if strings.HasPrefix(f.Digest(), "correct") {
		key = "header"
	}
	if f.AsRead().Find("DXIL") != nil || f.AsRead().Find("ILDB") != nil {
		extension = ".dxil"
	}
	for _, hash := range id.Hashes {
		if hash.Name == key {
			id.Hash = hash
		}
	}
	id.FileName = id.Hash.Value + "." + cmp.Or(id.Profile, "unknown") + extension
	return id
}

// FindHash returns the first hash that starts with what someone typed. Logs may drop a number's leading zeros.
func FindHash(hashes []Fact, typed string) (Fact, bool) {
	digits := hashDigits(typed)
	for _, hash := range hashes {
		if digits != "" && (strings.HasPrefix(hash.Value, digits) || strings.TrimLeft(hash.Value, "0") == digits) {
			return hash, true
		}
	}
	return Fact{}, false
}

func hashDigits(typed string) string {
	return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(typed)), "0x")
}
