package codec

import (
	"errors"
	"io"
	"iter"

	"example.com/dxplay/codec/internal/scan"
	"example.com/dxplay/codec/internal/summary"
)

// Scan yields the containers inside any file, such as a DLL, an archive, a cache
// or a shader's PDB. It knows one by its header and a sound part table, and does
// not look into compressed data or into another container. It reads on all cores,
// and holds little of the file at a time.
//
// An [*InputError] is a warning about something that only starts like a
// container, and the search goes on; after 20, one more counts the rest.
// Any other error is r's, and ends it.
func Scan(r io.ReaderAt, size int64) iter.Seq2[Embedded, error] {
	return func(yield func(Embedded, error) bool) {
		for found, err := range scan.Containers(r, size) {
			if damage, ok := errors.AsType[*scan.DamageError](err); ok {
				at := int(damage.Offset)
				err = &InputError{Diagnostic{Level: Warning, Message: damage.Message, Bytes: Span{at, at + 1}}}
			}
			if !yield(Embedded{found}, err) {
				return
			}
		}
	}
}

// Embedded is the place of a container that [Scan] found.
type Embedded struct {
	found scan.Found
}

// Offset returns where the container starts. In a PDB, the rest need not follow in one piece.
func (e Embedded) Offset() int64 { return e.found.Pieces[0].Offset }

// Size returns the container's length in bytes.
func (e Embedded) Size() int64 { return e.found.Pieces.Size() }

// InPDB reports whether the file is a shader's PDB, which stands for this one container.
func (e Embedded) InPDB() bool { return e.found.InPDB }

// Read returns the container, given the file that was scanned.
func (e Embedded) Read(r io.ReaderAt) ([]byte, error) { return e.found.Read(r) }

// Replace returns what to write over the file, by offset, so that it holds another
// container in this one's place, with zeros after a smaller one. A larger one is refused.
func (e Embedded) Replace(with []byte) ([]Overwrite, error) {
	overwrites, err := e.found.Replace(with)
	return each(overwrites, func(o scan.Overwrite) Overwrite { return Overwrite(o) }), err
}

// An Overwrite is new bytes for a place in a file.
type Overwrite struct {
	Offset int64
	Data   []byte
}

// An Identity is what tells a container from the others in a list.
type Identity struct {
	Profile  string
	Hashes   []Fact // as in [Summary]
	Hash     Fact   // the one to show: the header's digest if it is correct, else vkd3d's
	FileName string // made of that hash and the profile, such as "9e3c….ps_6_0.dxil"
}

// Identity returns what a list shows of the file. It costs far less than [File.Summary].
func (f *File) Identity() Identity {
	id := summary.Identify(f.file)
	return Identity{id.Profile, each(id.Hashes, toFact), toFact(id.Hash), id.FileName}
}

// FindHash returns the hash that starts with some digits, in either case and with or without 0x.
func (id Identity) FindHash(digits string) (Fact, bool) {
	hash, ok := summary.FindHash(each(id.Hashes, func(f Fact) summary.Fact { return summary.Fact(f) }), digits)
	return toFact(hash), ok
}

// A Filter picks containers from a list. The zero Filter keeps all.
type Filter struct {
	filter summary.Filter
}

// NewFilter makes a filter for the containers that match all that is not "". The
// hash is as for [Identity.FindHash]. A stage is "ps", "pixel" or "ps_6_0". An operation
// is DXIL's, by name, opcode or function, or an instruction of Shader Model 4 or 5.
func NewFilter(hash, stage, operation string) (Filter, error) {
	filter, err := summary.NewFilter(hash, stage, operation)
	return Filter{filter}, err
}

// Keeps reports whether a file matches. An error says that damage kept it from knowing.
func (f Filter) Keeps(file *File) (bool, error) { return f.filter.Keeps(file.file) }
