package change

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// A TailFate is what a change does with the bytes after the container's end.
type TailFate int

const (
	keepTail  TailFate = iota
	stripTail          // keep only joined containers, without their debug data
	dropTail
)

// HasStrayData reports whether more than padding lies outside every part.
func HasStrayData(f *document.File) bool {
	const harmless = 3 // what aligns a part
	stray := 0
	for _, gap := range gapsOf(f, len(f.Bytes())) {
		stray += gap.End - gap.Start - bytes.Count(f.Bytes()[gap.Start:gap.End], []byte{0})
	}
	return stray > harmless
}

// gapsOf returns the stretches before an offset that neither the header nor a part holds.
func gapsOf(f *document.File, limit int) (gaps []loc.Span) {
	end := container.HeaderSize + 4*len(f.Image.Parts)
	for _, p := range append(f.RawParts(), document.Part{Bytes: loc.Span{Start: limit, End: limit}}) {
		if end < p.Bytes.Start {
			gaps = append(gaps, loc.Span{Start: end, End: p.Bytes.Start})
		}
		end = p.Bytes.End
	}
	return gaps
}

// tailStart returns where the container ends, and what was appended to it begins.
func tailStart(f *document.File) int {
	data, end := f.Bytes(), container.HeaderSize
	for _, p := range f.RawParts() {
		end = p.Bytes.End
	}
	if size := statedSize(data); size >= end && (size < len(data) || !container.HasMagic(data[end:])) {
		return size
	}
	return min(end, len(data))
}

// statedSize returns a container's FileSize, as far as the data reaches.
func statedSize(data []byte) int {
	const offset = 24
	if len(data) < container.HeaderSize {
		return 0
	}
	return int(min(binary.LittleEndian.Uint32(data[offset:]), uint32(len(data))))
}

// tailOf returns what is to follow the changed container, and whether stripping left debug data in it.
func tailOf(f *document.File, fate TailFate) (kept []byte, doubtful bool) {
	switch tail := f.Bytes()[tailStart(f):]; fate {
	case keepTail:
		return tail, false
	case stripTail:
		return stripJoined(tail)
	default:
		return nil, false
	}
}

// maxJoined is how many joined containers are stripped. The rest stay as they are, with a warning.
const maxJoined = 20_000

// stripJoined returns the containers among some bytes, each without its debug parts.
func stripJoined(rest []byte) (kept []byte, doubtful bool) {
	for range maxJoined {
		start := bytes.Index(rest, []byte(container.Magic))
		if start < 0 {
			return kept, doubtful
		}
		size := statedSize(rest[start:])
		if size < container.HeaderSize {
			rest = rest[start+len(container.Magic):]
			continue
		}
		joined, _ := document.Read(rest[start:][:size]) // it has the magic, and is smaller than its file
		change := StripDebug(joined)
		change.Tail = dropTail
		if data, err := Apply(joined, change); err == nil {
			kept = append(kept, data...)
			doubtful = doubtful || slices.ContainsFunc(joined.RawParts(), func(p document.Part) bool { return Doubt(p) != "" })
		}
		rest = rest[start+size:]
	}
	return append(kept, rest...), len(rest) > 0
}

// Caveats warns of what a change does unasked, or leaves undone: the bytes
// outside every part that it drops, and the debug data that stripping leaves.
func Caveats(f *document.File, change Change) (caveats []document.Diagnostic) {
	warn := func(at loc.Span, format string, args ...any) {
		caveats = append(caveats, document.Diagnostic{Level: problem.Warning, Bytes: at, Message: fmt.Sprintf(format, args...)})
	}
	parts, tail := f.RawParts(), loc.Span{Start: tailStart(f), End: len(f.Bytes())}
	if change.Tail != keepTail {
		for i, p := range parts {
			if doubt := Doubt(p); doubt != "" && change.keeps(i, p) {
				warn(p.Bytes, "stripping leaves %s", doubt)
			}
		}
	}
	if !change.altersParts() {
		return caveats
	}
	if gaps := gapsOf(f, tail.Start); gaps != nil {
		warn(gaps[0], "the change drops %s", describeGaps(f, gaps))
	}
	if cutOff := f.Image.Parts[len(parts):]; len(cutOff) > 0 {
		warn(tail, "the change drops %s that Truncate cuts off, from %s on", problem.Count(len(cutOff), "part"), problem.Quote(cutOff[0].Name))
	}
	kept, doubtful := tailOf(f, change.Tail)
	switch dropped := tail.End - tail.Start - len(kept); {
	case change.Tail == stripTail && len(kept) > 0 && !bytes.Equal(kept, f.Bytes()[tail.Start:]):
		warn(tail, "the containers joined to this one are kept, but stripped too, which drops %s", problem.Count(dropped, "byte"))
	case dropped > 0:
		warn(tail, "the change drops %s after the end of the container, which may be debug data", problem.Count(dropped, "byte"))
	}
	if doubtful {
		warn(tail, "stripping may leave debug data in the joined containers: inside a part that one needs, or after the first 20,000")
	}
	return caveats
}

func describeGaps(f *document.File, gaps []loc.Span) string {
	size, hint := 0, ""
	for _, gap := range gaps {
		size += gap.End - gap.Start
		if name := catalog.NameWithin(f.Bytes()[gap.Start:gap.End]); name != "" && hint == "" {
			hint = ", among them what looks like a " + name + " part that the table does not list"
		}
	}
	return problem.Count(size, "byte") + " outside every part" + hint
}
