package change

import (
	"bytes"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/shader"
)

// Doubt describes the debug data in a part that the shader needs, or returns "".
func Doubt(p document.Part) string {
	if p.Debug {
		return ""
	}
	if shader.HoldsDebugData(p.Data) {
		return "debug information or paths inside the " + p.Name + " part itself"
	}
	if hasUnreadableBitcode(p) {
		return "bitcode in the " + p.Name + " part that is too damaged to be checked for debug information"
	}
	return ""
}

func hasUnreadableBitcode(p document.Part) bool {
	const harmless = 256 // room for a test's stand-in
	start := bytes.Index(p.Data, []byte(bitstream.Magic))
	if len(p.Data) <= harmless || start < 0 && p.Name != "DXIL" {
		return false
	}
	// Entry points are named after the debug information, if there is any.
	module := outline.Read(p.Data[max(start, 0):])
	return module.Fault != nil && module.EntryPoints == nil && len(bytes.Trim(p.Data[harmless:], "\x00")) > 0
}

// HidesData reports whether the file, or the text that it was built from, may
// hold debug data that removing whole parts would leave behind.
func HidesData(f *document.File) bool {
	if HasStrayData(f) {
		return true
	}
	if f.Source == nil || len(f.Image.Patches) == 0 {
		return false
	}
	parts := f.Parts()
	for i := range f.Image.Parts { // what is cut off or overwritten is still in the text
		written := &f.Image.Parts[i]
		if i < len(parts) && (parts[i].Debug || Doubt(parts[i]) != "") {
			continue
		}
		if shader.IsDebugPart(written.Name, written.Data) || shader.HoldsDebugData(written.Data) {
			return true
		}
	}
	return patchesHoldData(f) || debugParts(f.AsRead()) > debugParts(f.Image)
}

func debugParts(im *container.Image) (count int) {
	for i := range im.Parts {
		if p := &im.Parts[i]; catalog.Of(im.StoredName(p)).Is(catalog.Debug) {
			count++
		}
	}
	return count
}

func patchesHoldData(f *document.File) bool {
	const (
		harmless     = 64 // room for lies about fields, but not for a source file
		longestValue = 4  // of what may be overwritten or cut off unseen
	)
	var held []byte
	for _, p := range f.Image.Patches {
		held = append(held, p.Bytes...)
		if len(p.Bytes) > longestValue && !bytes.HasPrefix(f.Bytes()[min(int(p.Offset.Value), len(f.Bytes())):], p.Bytes) {
			return true
		}
		if value := p.Value.Node; value != nil && LooksLikeDebugData(value.Raw) {
			return true
		}
	}
	return len(held) > harmless || shader.NamesSource(held)
}

// scrub is the change for a link, which keeps nothing that follows the container.
func scrub(d *document.Document) Change {
	change := StripDebug(d.File)
	change.Tail = dropTail
	return change
}

// Scrubbed returns the stripped bytes, or an empty container if too little is left to have parts.
func Scrubbed(d *document.Document) []byte {
	data, err := Apply(d.File, scrub(d))
	if err != nil {
		data, _ = container.Assemble(container.Header{Major: 1}, container.DigestAuto, nil)
	}
	return data
}

// StripEdits returns the edits that make a text give its [Scrubbed] bytes.
func StripEdits(d *document.Document) []document.Edit {
	edits, err := Edits(d, scrub(d))
	if err != nil {
		return rewrite(d, Scrubbed(d))
	}
	return edits
}
