// Package comment is what fxc and DXC share of the comments above a listing.
package comment

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// maxSize bounds the tables in bytes, since shared types let a small part describe any number of members.
const maxSize = 8 << 20

// A Block gathers lines of comment.
type Block struct {
	strings.Builder
	Marker string // starts each line
}

// Full reports whether further lines are dropped.
func (b *Block) Full() bool { return b.Len() > maxSize }

// WarnIfFull says so if lines were dropped.
func (b *Block) WarnIfFull(problems *problem.List) {
	if b.Full() {
		problems.Warnf(nil, "the listing's tables are cut short at the limit of 8 MiB")
	}
}

// Lines writes each as a comment. Whatever a name holds, it stays on its line and steers no terminal.
func (b *Block) Lines(lines ...string) {
	for _, line := range lines {
		switch {
		case b.Full():
		case line == "":
			b.WriteString(b.Marker + "\n")
		default:
			b.WriteString(b.Marker + " " + strings.Map(visible, line) + "\n")
		}
	}
}

// Linef writes one formatted line.
func (b *Block) Linef(format string, args ...any) {
	if !b.Full() {
		b.Lines(fmt.Sprintf(format, args...))
	}
}

func visible(r rune) rune {
	if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
		return unicode.ReplacementChar
	}
	return r
}

// Words names the numbers from 0 up, with "|" between them.
type Words string

// Of spells a number without a name as itself.
func (w Words) Of(n uint32) string {
	if all := strings.Split(string(w), "|"); n < uint32(len(all)) && all[n] != "" {
		return all[n]
	}
	return strconv.FormatUint(uint64(n), 10)
}

// Number undoes Of.
func (w Words) Number(word string) (uint32, bool) {
	if i := slices.IndexFunc(strings.Split(string(w), "|"), func(s string) bool { return strings.EqualFold(s, word) }); i >= 0 && word != "" {
		return uint32(i), true
	}
	n, err := strconv.ParseUint(word, 10, 32)
	return uint32(n), err == nil
}

// FeaturesTitle stands above the Features that a shader needs.
const FeaturesTitle = "Note: shader requires additional functionality:"

// Features words the bits of SFI0 that both compilers set.
const Features Words = "Double-precision floating point|Raw and Structured buffers|UAVs at every shader stage|64 UAV slots|" +
	"Minimum-precision data types|Double-precision extensions for 11.1|Shader extensions for 11.1|" +
	"Comparison filtering for feature level 9|Tiled resources|PS Output Stencil Ref|PS Inner Coverage|" +
	"Typed UAV Load Additional Formats|Raster Ordered UAVs|" +
	"SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer"

// StoredFeatures returns the bits of SFI0.
func StoredFeatures(im *container.Image) uint64 {
	if p := im.Find("SFI0"); p != nil {
		return wire.Load(p.Data[:min(len(p.Data), 8)])
	}
	return 0
}

// SystemValues words those of a signature that both compilers store.
const SystemValues Words = "NONE|POS|CLIPDST|CULLDST|RTINDEX|VPINDEX|VERTID|PRIMID|INSTID|FFACE|SAMPLE|" +
	"QUADEDGE|QUADINT|TRIEDGE|TRIINT|LINEDET|LINEDEN"

// SignatureHeading starts the table of a signature.
func (b *Block) SignatureHeading(title string) {
	b.Lines("", title+" signature:", "",
		"Name                 Index   Mask Register SysValue  Format   Used",
		"-------------------- ----- ------ -------- -------- ------- ------")
}

// Mask keeps each component in its column, as in "x z ".
func Mask(mask uint8) string {
	letters := []byte("xyzw")
	for i := range letters {
		if mask>>i&1 == 0 {
			letters[i] = ' '
		}
	}
	return string(letters)
}
