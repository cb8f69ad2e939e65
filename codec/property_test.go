package codec_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

var rounds = testenv.Rounds[uint64]

func TestRandomDocumentsRoundTripWithNamedFields(t *testing.T) {
	for seed := range rounds(300) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			text := randomDocument(seed, ownDialect)
			doc := mustEncode(t, text)
			checkDocument(t, text, doc)
			checkNamedFields(t, checkContainer(t, doc.File.Bytes()))
			if t.Failed() {
				t.Log(text)
			}
		})
	}
}

func TestDamagedContainersRoundTrip(t *testing.T) {
	for _, sample := range samples(t) {
		t.Run(sample.name, func(t *testing.T) {
			t.Parallel()
			intact := encode(t, sample.text)
			for seed := range rounds(200) {
				data := damage(rand.New(rand.NewPCG(seed, uint64(len(intact)))), intact)
				if !t.Run(fmt.Sprint(seed), func(t *testing.T) { checkContainer(t, data) }) {
					t.Fatalf("container: %x", data)
				}
			}
		})
	}
}

// damage does one to three harms to a copy of a container, sparing its magic.
func damage(r *rand.Rand, intact []byte) []byte {
	data := bytes.Clone(intact)
	for range 1 + r.IntN(3) {
		at := 4 + r.IntN(len(data)-3)
		switch harm := r.IntN(8); {
		case harm == 0:
			data = data[:at]
		case harm == 1 || at+4 > len(data):
			data = append(data, byte(r.Uint32()))
		case harm < 4:
			data[at] ^= 1 << r.IntN(8)
		default:
			values := []uint32{0, 1, r.Uint32N(64), r.Uint32N(uint32(len(data))), 1<<31 - 1, 1<<32 - 1}
			binary.LittleEndian.PutUint32(data[at&^3:], values[r.IntN(len(values))])
		}
	}
	return data
}

func TestEveryTruncationWarnsAndRoundTrips(t *testing.T) {
	intact := encode(t, randomDocument(1, ownDialect))
	step := 1
	if testing.Short() {
		step = 5
	}
	for size := len("DXBC"); size < len(intact) && !t.Failed(); size += step {
		checkContainer(t, intact[:size])
		if _, diagnostics := codec.Decode(intact[:size]); !mentions(diagnostics, codec.Warning) {
			t.Errorf("no warning for %d of %d bytes", size, len(intact))
		}
	}
}

// TestHalfTypedDocuments encodes what an editor holds in the middle of an edit.
func TestHalfTypedDocuments(t *testing.T) {
	for _, sample := range samples(t) {
		t.Run(sample.name, func(t *testing.T) {
			t.Parallel()
			decoded, _ := codec.Decode(encode(t, sample.text))
			g := &generator{Rand: rand.New(rand.NewPCG(uint64(len(decoded)), 0))}
			for range rounds(200) {
				text := pick(g, sample.text, decoded)
				from := g.IntN(len(text))
				to := pick(g, from, from+1, from+g.IntN(len(text)-from), len(text))
				text = text[:from] + pick(g, strings.Split(",,\n,\t,\r,- ,: ,? ,[,],{,},',\",#,|,>,&a ,*a,!t ,é,\n---\n", ",")...) + text[to:]
				if checkText(t, text); t.Failed() {
					t.Fatalf("text: %q", text)
				}
			}
		})
	}
}

// checkText encodes any text, and looks around in the result as an editor does.
func checkText(t *testing.T, text string) {
	t.Helper()
	doc := codec.Encode(text, codec.Options{})
	checkDocument(t, text, doc)
	if doc.File == nil {
		return
	}
	checkFields(t, doc.File)
	for offset := 0; offset <= len(text); offset += 1 + len(text)/64 {
		if field, at, ok := doc.FieldAt(offset); ok {
			if span := doc.Locate(field, at); utf8.ValidString(text) && !within(span, len(text)) {
				t.Errorf("%s is located at %v in %d bytes of text", field.Path(), span, len(text))
			}
		}
	}
}

func TestSpellingChangesNothing(t *testing.T) {
	lineEnds := func(end string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, "\n", end) }
	}
	spellings := map[string]func(string) string{
		"CRLF":            lineEnds("\r\n"),
		"trailing spaces": lineEnds("  \n"),
		"blank lines":     lineEnds("\n\n"),
		"comments":        func(text string) string { return strings.ReplaceAll(text, ":\n", ": # it's [ {\n# \"\n") },
		"no last newline": strings.TrimSpace,
		"byte order mark": func(text string) string { return "\ufeff" + text },
		"UTF-16LE":        func(text string) string { return inUTF16(binary.LittleEndian, text) },
		"UTF-16BE":        func(text string) string { return inUTF16(binary.BigEndian, text) },
	}
	for _, sample := range testenv.Sample(samples(t)) {
		for name, respell := range spellings {
			t.Run(sample.name+"/"+name, func(t *testing.T) {
				want := encode(t, sample.text)
				decoded, _ := codec.Decode(want)
				sameBytes(t, encode(t, respell(sample.text)), want)
				sameBytes(t, encode(t, respell(decoded)), want)
			})
		}
	}
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}
