package codec_test

import (
	"testing"

	"example.com/dxplay/codec"
)

func FuzzEncode(f *testing.F) {
	for _, sample := range samples(f) {
		decoded, _ := codec.Decode(encode(f, sample.text))
		f.Add(sample.text)
		f.Add(decoded)
	}
	f.Fuzz(checkText)
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples(f) {
		f.Add(encode(f, sample.text)[len("DXBC"):])
	}
	f.Fuzz(func(t *testing.T, rest []byte) {
		checkContainer(t, append([]byte("DXBC"), rest...))
	})
}
