package codec

import (
	"example.com/dxplay/codec/internal/change"
)

// A Change alters whole parts of a container. The other parts keep their bytes.
type Change struct {
	Remove []int         // indices of [File.Parts]
	Set    []Replacement // each takes the place of the first part of its name, or is added

	// Digest is a word that Header.Hash takes. If it is "", a digest that was
	// correct is computed again, and any other stays.
	Digest string

	repack bool
	tail   change.TailFate
}

// StripDebug returns the change that removes every part marked Debug, and
// whatever the file has outside its parts if [File.HasStrayData]. Containers
// that are joined to its end are kept, and stripped too.
func (f *File) StripDebug() Change { return toChange(change.StripDebug(f.file)) }

// HasStrayData reports whether more than padding lies outside every part. A
// damaged part table leaves whole parts there, so it may be debug data.
func (f *File) HasStrayData() bool { return change.HasStrayData(f.file) }

// Caveats warns of what a change does unasked, or leaves undone: the bytes
// outside every part that it drops, and the debug data that stripping leaves.
func (f *File) Caveats(c Change) (caveats []Diagnostic) {
	return toDiagnostics(change.Caveats(f.file, fromChange(c)))
}

// Change returns the bytes of the changed container. If any part changes, all
// are laid out afresh, so bytes between them are dropped, as [File.Caveats]
// says. What follows the end of the container is kept.
func (f *File) Change(c Change) ([]byte, error) {
	data, err := change.Apply(f.file, fromChange(c))
	return data, toError(err)
}

// Change returns the edits that make the text give the changed container. They
// touch only the parts concerned. Patches that would then go astray are written
// into the parts that they alter. If even that is not enough, the edits replace
// the whole document but for its Lesson.
func (d *Document) Change(c Change) ([]Edit, error) {
	edits, err := change.Edits(d.inner(), fromChange(c))
	return each(edits, toEdit), toError(err)
}

// A Replacement is new data for a part.
type Replacement struct {
	Name string

	// Data is the part's own, or a container that has a part of that name:
	// binary, as text, as YAML, or for RTS0 as HLSL. DXIL, ILDB and STAT also take
	// bare bitcode, which gets the program header that the container has.
	Data []byte
}

// IsHLSL reports whether Data would be compiled as a root signature in HLSL.
func (r Replacement) IsHLSL() bool { return change.Replacement(r).IsHLSL() }

// CheckReplacement says what [File.Change] would pass over in making a
// replacement, or with an [Error] why it would refuse. Lines are those of r.Data.
// Rules that the changed container breaks are left to [File.Check].
//
// Raw data that cannot be read as the part does not fit. Change still takes it,
// for those who damage a file on purpose, so that is only a [Warning].
func (f *File) CheckReplacement(r Replacement) (diagnostics []Diagnostic, fits bool) {
	found, fits := change.CheckReplacement(f.file, change.Replacement(r))
	return toDiagnostics(found), fits
}
