package rules

import (
	"bytes"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

var (
	// The file holds a whole 32-byte header, which starts with DXBC.
	headerCut = warning("header-cut", byFormat)
	// The container's major version is 1.
	headerVersion = warning("header-version", byReader)
	// FileSize is the size of the file. DXC's reader refuses a shorter file, but does not mind a longer one.
	fileSize = warning("file-size", byFormat)
	// No further container follows the end that the header gives. Only the first is checked.
	joined = warning("container-joined", byUs)
	// The header digest matches the bytes that it covers.
	digestStale = warning("digest-stale", byRuntime)
	// The header digest is computed, and not zero or a bypass value.
	digestUnsigned = note("digest-unsigned", byRuntime)
	// The part table has room for PartCount entries.
	partCount = warning("part-count", byFormat)
	// Each entry of the table points at a part of its own, in ascending order.
	partOffset = warning("part-offset", byReader)
	// Each part ends within the file, and before the next begins.
	partSize = warning("part-size", byReader)
	// The parts follow the table and each other without gaps, to the end of the file.
	partGap = warning("part-gap", byReader)
	// Parts start at multiples of four. Older DXC releases break this, and LLVM 22 then misreads PSV0.
	partUnaligned = note("part-unaligned", byFormat)
	// A part's name is one that compilers are known to use.
	partUnknown = note("part-unknown", byUs)
	// The counts, lengths and offsets in a part stay within it, and a signature's names follow its records. Only a part's
	// first fault is reported.
	partUnreadable = warning("part-unreadable", byFormat)
	// The container has at most 100,000 fields and 20,000 parts, and no chain of more than 64 offsets. What lies beyond is
	// not checked, and may be sound.
	partUnchecked = warning("part-unchecked", byUs)
)

// NotAContainer reports that patches have left a file without its magic.
func NotAContainer(problems *problem.List) {
	checker{problems: problems}.report(headerCut, nil, "the file no longer starts with DXBC, so nothing will take it for a container")
}

// checkHeader reports whether there is a header to go on from.
func (c checker) checkHeader() bool {
	h, size := &c.Header, len(c.Data)
	if size < container.HeaderSize {
		c.report(headerCut, nil, "the file ends after %d bytes, within its 32-byte header", size).
			Bytes = loc.Span{Start: size - 1, End: size}
		return false
	}
	if h.Major != 1 {
		c.report(headerVersion, &h.Major, "is %d, but readers know only version 1", h.Major).Suggest(1)
	}
	if where := c.whereCut(); where != "" {
		c.report(fileSize, &h.FileSize.Value, "is %d, but the file has %d bytes: it is cut short %s", h.FileSize.Value, size, where).Leads = true
	} else if h.FileSize.Value != uint32(size) {
		c.report(fileSize, &h.FileSize.Value, "is %d, but the file has %d bytes", h.FileSize.Value, size).Suggest(size)
		c.checkJoined(int(max(h.FileSize.Value, container.HeaderSize)))
	}
	switch mode := c.DigestMode(); mode {
	case container.DigestAuto, container.DigestDebug:
	case "":
		c.report(digestStale, &h.Hash, "is stale: the bytes give %x; auto keeps it up to date",
			c.Digest(container.DigestAuto)).Suggest(container.DigestAuto)
	default:
		c.report(digestUnsigned, &h.Hash, "is %s and not a checksum; only some runtimes accept that, and auto has one computed", mode).
			Suggest(container.DigestAuto)
	}
	return true
}

// whereCut says where a file ends that has lost its tail. It is "" for a whole
// file, even if that states too large a size.
func (c checker) whereCut() string {
	if c.Header.FileSize.Value <= uint32(len(c.Data)) {
		return ""
	}
	isMissing := c.Header.PartCount.Value > uint32(len(c.Parts))
	if len(c.Parts) == 0 {
		if isMissing && container.TableLength(c.Data) <= container.MaxParts {
			return "before its first part"
		}
		return ""
	}
	switch last := &c.Parts[len(c.Parts)-1]; {
	case last.Size.Value > uint32(len(last.Data)):
		return "within its " + problem.Quote(last.Name) + " part"
	case isMissing:
		return "after its " + problem.Quote(last.Name) + " part"
	}
	return ""
}

func (c checker) checkTable() {
	h := &c.Header
	entries := container.TableLength(c.Data)
	if uint32(entries) != h.PartCount.Value {
		c.report(partCount, &h.PartCount.Value, "is %d, but the table has room for %d", h.PartCount.Value, entries)
	}
	if entries > container.MaxParts {
		c.report(partUnchecked, &h.PartCount.Value, "is past the limit of 20,000 parts that are read, so none was checked")
		return
	}
	table := c.Tree.Lookup(&h.PartOffsets.Values).Children
	sound, previous := true, uint32(0)
	for i, offset := range h.PartOffsets.Values {
		switch p := c.PartAt(int(min(offset, container.MaxSize))); {
		case offset > uint32(len(c.Data)-container.PartHeaderSize):
			c.report(partOffset, table[i], "is %d, but the file ends at %d, with no room for a part there", offset, len(c.Data))
		case p == nil || uint32(p.Offset) != offset:
			c.report(partOffset, table[i], "is %d, which lies inside the header or another part", offset)
		case offset <= previous:
			c.report(partOffset, table[i], "is %d, but must be above the entry before it, %d", offset, previous)
		default:
			previous = offset
			continue
		}
		sound = false
	}
	if sound {
		c.checkGaps(container.HeaderSize + 4*entries)
	}
}

func (c checker) checkGaps(end int) {
	unaligned := false
	for i := range c.Parts {
		p := &c.Parts[i]
		if p.Offset > end {
			c.report(partGap, p, "starts at %d, which leaves a gap after %d; DXC's reader allows none", p.Offset, end).
				Bytes = loc.Span{Start: end, End: p.Offset}
		}
		if p.Offset%4 != 0 && !unaligned {
			c.report(partUnaligned, p, "starts at %d, which is not a multiple of 4", p.Offset)
			unaligned = true
		}
		end = p.Bytes().End
	}
	if end < len(c.Data) && uint32(end) < c.Header.FileSize.Value {
		c.report(partGap, nil, "the last part ends at %d, but the file goes on to %d", end, len(c.Data)).
			Bytes = loc.Span{Start: end, End: len(c.Data)}
	}
}

func (c checker) checkPart(p *container.Part) {
	switch {
	case p.Size.Value == uint32(len(p.Data)):
	case p.Bytes().End == len(c.Data):
		c.report(partSize, &p.Size.Value, "is %d, but the file ends after %d of those bytes", p.Size.Value, len(p.Data))
	default:
		c.report(partSize, &p.Size.Value, "is %d, but the next part starts after %d of those bytes", p.Size.Value, len(p.Data))
	}
	if !p.Row().Known() {
		c.report(partUnknown, &p.Name, "is %s, which no compiler is known to write", problem.Quote(p.Name))
	}
	if p.Fault != nil {
		c.reportFault(p.Fault)
		return
	}
	c.checkBody(p)
}

func (c checker) reportFault(fault *wire.Fault) {
	rule := partUnreadable
	if fault.OverBudget {
		rule = partUnchecked
	}
	p := c.report(rule, fault.Address, "%s", fault.Message)
	if f := c.Tree.Lookup(fault.Address); f == nil || f.Bytes.Len() == 0 { // it was never read, so point at where it would be
		start := min(fault.Offset, len(c.Data)-1)
		p.Bytes = loc.Span{Start: start, End: start + 1}
	}
}

func (c checker) reportReadOnlyFault(p *container.Part, fault *label.Fault) {
	switch {
	case fault == nil:
	case fault.OverBudget:
		c.report(partUnchecked, p, "%s", fault.Message)
	case fault.Field.FirstLeaf() == nil: // too short for any field
		c.report(partUnreadable, p, "%s", fault.Message)
	default:
		c.report(partUnreadable, fault.Field, "%s", fault.Message)
	}
}

// checkJoined looks past the end of the container for another.
func (c checker) checkJoined(end int) {
	end = min(end, len(c.Data))
	if at := bytes.Index(c.Data[end:], []byte(container.Magic)); at >= 0 && c.PartAt(end+at) == nil {
		c.report(joined, nil, "another container starts at byte %#x, and was not checked", end+at).Bytes = loc.Span{Start: end + at, End: len(c.Data)}
	}
}
