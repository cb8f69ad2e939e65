package components

import (
	"encoding/hex"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// rawPart is a container without a digest, so that one changed byte changes no other.
func rawPart(content []byte) string {
	return "Header: {Hash: zero}\nParts:\n  - Name: PRIV\n    Content: '" + hex.EncodeToString(content) + "'\n"
}

func TestEditDrawsOnlyTheRowsItChanged(t *testing.T) {
	content := make([]byte, 4000)
	p := newPage(t)
	p.edit(rawPart(content))
	content[3*blockBytes]++
	content[20*blockBytes]++ // out of the window
	if got := onlyEffect(t, p.edit(rawPart(content)), effectDrawRow).Offset; got/blockBytes != 3 {
		t.Errorf("drew the row at %d, want one in block 3", got)
	}
}

var cellMarkup = regexp.MustCompile(`data-offset="(\d+)"[^>]*>(..)<`)

func TestBlocksMatchTheBytesAfterAnyEditsAndScrolls(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	p := newPage(t)
	start, end := 0, 8
	for range 200 {
		if random.IntN(2) == 0 {
			start = random.IntN(12)
			end = start + random.IntN(6)
			p.send(Event{Action: actionScroll, Start: start, End: end})
		} else {
			content := make([]byte, 1+random.IntN(1500))
			content[random.IntN(len(content))] = 0xab
			p.edit(rawPart(content))
		}

		data := encode(t, p.text).Bytes()
		want := data[min(start*blockBytes, len(data)):min(end*blockBytes, len(data))]
		var got strings.Builder
		for _, index := range slices.Sorted(maps.Keys(p.blocks)) {
			for _, match := range cellMarkup.FindAllStringSubmatch(p.blocks[index], -1) {
				if offset := start*blockBytes + got.Len()/2; match[1] != strconv.Itoa(offset) {
					t.Fatalf("byte %d is labelled %s", offset, match[1])
				}
				got.WriteString(match[2])
			}
		}
		if got.String() != hex.EncodeToString(want) {
			t.Fatalf("blocks %d to %d show %s, want %x", start, end, &got, want)
		}
	}
}
