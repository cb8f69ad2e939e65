package codec

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/bitcode"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
)

// leaks returns what one document that builds could give away.
func (d *Document) leaks() (leaks []Leak) {
	parts := d.File.Parts()
	for i := range d.image.Parts {
		written := &d.image.Parts[i]
		switch {
		case i < len(parts) && parts[i].Debug, container.IsDebugPart(written.Name, written.Data):
			name := written.Name
			if stored := d.image.StoredName(written); slices.Contains(container.DebugParts, stored) {
				name = stored
			}
			leaks = append(leaks, Leak{What: describeDebugPart(name, len(written.Data))})
		case i < len(parts):
			if doubt := parts[i].doubt(); doubt != "" {
				leaks = append(leaks, Leak{What: doubt, Stays: true})
			}
		}
	}
	if d.File.hidesData() {
		leaks = append(leaks, Leak{What: "Patches or bytes outside every part, which may hide parts"})
	}
	return leaks
}

func describeDebugPart(name string, size int) string {
	if purpose := container.Purpose(name); purpose != "" {
		return fmt.Sprintf("%s (%s, %s)", name, purpose, problem.Count(size, "byte"))
	}
	return fmt.Sprintf("%s (an unknown part that shows signs of debug data, %s)", problem.Quote(name), problem.Count(size, "byte"))
}

// doubt describes the debug data in a part that the shader needs, or returns "".
func (p Part) doubt() string {
	if p.Debug {
		return ""
	}
	if container.HoldsDebugData(p.Data) {
		return "debug information or paths inside the " + p.Name + " part itself"
	}
	if p.hasUnreadableBitcode() {
		return "bitcode in the " + p.Name + " part that is too damaged to be checked for debug information"
	}
	return ""
}

func (p Part) hasUnreadableBitcode() bool {
	const harmless = 256 // room for a test's stand-in
	start := bytes.Index(p.Data, []byte(bitcode.Magic))
	if len(p.Data) <= harmless || start < 0 && p.Name != "DXIL" {
		return false
	}
	// Entry points are named after the debug information, if there is any.
	module := bitcode.Read(p.Data[max(start, 0):])
	return module.Fault != nil && module.EntryPoints == nil && len(bytes.Trim(p.Data[harmless:], "\x00")) > 0
}

// hidesData reports whether the file, or the text that it was built from, may
// hold debug data that removing whole parts would leave behind.
func (f *File) hidesData() bool {
	if f.HasStrayData() {
		return true
	}
	if f.source == nil || len(f.image.Patches) == 0 {
		return false
	}
	parts := f.Parts()
	for i := range f.image.Parts { // what is cut off or overwritten is still in the text
		written := &f.image.Parts[i]
		if i < len(parts) && (parts[i].Debug || parts[i].doubt() != "") {
			continue
		}
		if container.IsDebugPart(written.Name, written.Data) || container.HoldsDebugData(written.Data) {
			return true
		}
	}
	return f.patchesHoldData() || debugParts(f.asRead()) > debugParts(f.image)
}

func debugParts(im *container.Image) (count int) {
	for i := range im.Parts {
		if p := &im.Parts[i]; slices.Contains(container.DebugParts, im.StoredName(p)) {
			count++
		}
	}
	return count
}

func (f *File) patchesHoldData() bool {
	const (
		harmless     = 64 // room for lies about fields, but not for a source file
		longestValue = 4  // of what may be overwritten or cut off unseen
	)
	var held []byte
	for _, p := range f.image.Patches {
		held = append(held, p.Bytes...)
		if len(p.Bytes) > longestValue && !bytes.HasPrefix(f.Bytes()[min(int(p.Offset.Value), len(f.Bytes())):], p.Bytes) {
			return true
		}
		if value := p.Value.Node; value != nil && looksLikeDebugData(value.Raw) {
			return true
		}
	}
	return len(held) > harmless || container.NamesSource(held)
}

// scrub is the change for a link, which keeps nothing that follows the container.
func (d *Document) scrub() Change {
	change := d.File.StripDebug()
	change.tail = dropTail
	return change
}

// scrubbed returns the stripped bytes, or an empty container if too little is left to have parts.
func (d *Document) scrubbed() []byte {
	data, err := d.File.Change(d.scrub())
	if err != nil {
		data, _ = container.Assemble(container.Header{Major: 1}, container.DigestAuto, nil)
	}
	return data
}

func (d *Document) stripEdits() []Edit {
	edits, err := d.Change(d.scrub())
	if err != nil {
		return d.rewrite(d.scrubbed())
	}
	return edits
}
