package e2e

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const leakyText = `# A repro.
Parts:
  - Name: SFI0
#  - Name: ILDN
#    DebugName: { DebugName: SECRET.pdb }
  - Name: ILDN
    DebugName: { DebugName: SECRET.pdb }
Patches:
  - { Truncate: 56 }
`

func TestThePageStripsWhatTheCommandLineDoes(t *testing.T) {
	p := newTab(t)
	p.open("leaky.yaml", []byte(leakyText))
	p.click("#share")
	p.expect(".leaks", "ILDN", "Patches", "Comments", "line 4")
	link, _, err := codec.ParseLink(p.copyBy("#share-strip", "link"))
	want := codec.Link{Text: leakyText}.Stripped().Text
	if err != nil || link.Text != want || strings.Contains(link.Text, "SECRET") || !strings.Contains(link.Text, "# A repro.") {
		t.Errorf("the link holds %q (%v), want %q", link.Text, err, want)
	}
}

func TestWhatStrippingLeavesIsSaidAgain(t *testing.T) {
	p := newTab(t)
	p.open("leaky.yaml", []byte("Parts:\n  - { Name: Aon9, Content: 61 2E 68 6C 73 6C }\n  - Name: ILDN\n"))
	p.click("#share")
	p.click("#share-strip")
	p.expect("dialog", "inside the Aon9 part", "cannot remove")
	p.expectNo("#share-strip")
	p.expectNo("#share-link")
}

func TestThePartMenuSaysWhatItDrops(t *testing.T) {
	p := newTab(t)
	p.open("tail.yaml", []byte("Parts: [ { Name: PRIV, Size: 4 } ]\nPatches: [ { Offset: 48, Bytes: 01 02 03 04 05 } ]\n"))
	p.click("#part-actions")
	p.click(`[data-action="strip-parts"]`)
	p.expect("#panel", "drops 5 bytes after the end")
}
