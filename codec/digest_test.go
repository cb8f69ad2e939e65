package codec_test

import (
	"crypto/md5"
	"encoding"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestDigestModes(t *testing.T) {
	tests := []struct{ mode, digest, state, decoded string }{
		{"auto", "fe86074c402fc2e90e0f4fa3bf065bc0", "correct", "auto"},
		{"fe86074c 402fc2e9 0e0f4fa3 bf065bc0", "fe86074c402fc2e90e0f4fa3bf065bc0", "correct", "auto"},
		{"debug", "d3307ec168d83f5ab733de378aabb9ad", "correct (debug)", "debug"},
		{"zero", strings.Repeat("00", 16), "zero", "zero"},
		{"bypass", strings.Repeat("01", 16), "bypass", "bypass"},
		{"preview-bypass", strings.Repeat("02", 16), "preview-bypass", "preview-bypass"},
		{"[" + strings.Repeat(" 0xAB,", 16) + " ]", strings.Repeat("ab", 16), "stale", "(?i).*ab.*"},
	}
	for _, test := range tests {
		t.Run(test.mode, func(t *testing.T) {
			file := mustEncode(t, "Header: { Hash: "+test.mode+" }\nParts: []").File
			if got := hex.EncodeToString(file.Bytes()[4:20]); got != test.digest || file.Digest() != test.state {
				t.Errorf("got %s (%s), want %s (%s)", got, file.Digest(), test.digest, test.state)
			}
			if text := checkContainer(t, file.Bytes()); !regexp.MustCompile(`Hash: +` + test.decoded + `\n`).MatchString(text) {
				t.Errorf("want Hash: %s in:\n%s", test.decoded, text)
			}
			if warned := mentions(file.Check(), codec.Warning); warned != (test.state == "stale") {
				t.Errorf("diagnostics:\n%s", show(file.Check()))
			}
		})
	}
}

// retailDigest is MD5 with DXBC's own ending, written apart from the codec's.
func retailDigest(t *testing.T, message string) string {
	t.Helper()
	n := uint32(len(message))
	whole, tail := message[:n&^63], message[n&^63:]+"\x80"
	pad := func(s string, size int) string { return s + strings.Repeat("\x00", size-len(s)) }
	var ending string
	if n%64 < 56 {
		ending = pad(words(n<<3)+tail, 60)
	} else {
		ending = pad(tail, 64) + pad(words(n<<3), 60)
	}
	hash := md5.New()
	hash.Write([]byte(whole + ending + words(n<<1|1)))
	state, err := hash.(encoding.BinaryMarshaler).MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	word := binary.BigEndian.Uint32
	return fmt.Sprintf("%x", words(word(state[4:]), word(state[8:]), word(state[12:]), word(state[16:])))
}

func TestDigestOfEveryLength(t *testing.T) {
	for message, want := range map[string]string{
		"":                      "140d60f6b775e2ba4e4abed401b2e9a1",
		"abc":                   "fbf0ffb01d1f9d12864dff8830d1b4a3",
		strings.Repeat("a", 56): "7d6225a164b12eea0af60115a6279783",
		strings.Repeat("a", 64): "05ff5ba08392b825f860a7ae74f148a9",
	} {
		if got := retailDigest(t, message); got != want {
			t.Fatalf("the reference gives %s for %q, want %s", got, message, want)
		}
	}
	for size := range 130 {
		data := encode(t, part("Name: PRIV, Content: '"+strings.Repeat("a7", size)+"'"))
		if got, want := hex.EncodeToString(data[4:20]), retailDigest(t, string(data[20:])); got != want {
			t.Errorf("%d bytes of content give %s, want %s", size, got, want)
		}
	}
}

func TestDigestFollowsPatches(t *testing.T) {
	tests := []struct {
		patch string
		end   int // of the bytes that the digest covers
	}{
		{"{ Offset: 44, Bytes: FF }", 48},
		{"{ Offset: 60, Bytes: FF }", 48},
		{"{ Truncate: 40 }", 40},
		{"{ Field: Header.FileSize, Value: 46 }", 46},
		{"{ Field: Header.FileSize, Value: 1000 }", 48},
	}
	for _, test := range tests {
		data := encode(t, part("Name: PRIV, Size: 4")+"Patches: [ "+test.patch+" ]")
		if got, want := hex.EncodeToString(data[4:20]), retailDigest(t, string(data[20:test.end])); got != want {
			t.Errorf("%s gives %s, want %s", test.patch, got, want)
		}
	}
}

func TestEditingBitcodeKeepsBothDigestsCorrect(t *testing.T) {
	const shader = "Parts:\n  - { Name: HASH, Hash: { Digest: auto } }\n  - { Name: DXIL, Program: { ShaderKind: 5, DXIL: 4243c0de aaaaaaaa } }\n"
	decoded, _ := codec.Decode(encode(t, shader))
	file := mustEncode(t, regexp.MustCompile(`(?i)aa`).ReplaceAllString(decoded, "bb")).File
	want := md5.Sum([]byte("BC\xc0\xde\xbb\xbb\xbb\xbb"))
	sameBytes(t, file.Bytes()[52:68], want[:])
	if file.Digest() != "correct" {
		t.Errorf("the header's digest is %s", file.Digest())
	}
}
