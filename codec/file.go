package codec

import (
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
)

// A File is a container's bytes and the fields that they make up.
type File struct {
	file *document.File
}

// Bytes returns the container. The caller must not change it.
func (f *File) Bytes() []byte { return f.file.Bytes() }

// Check returns what a runtime, validator or reader would object to, in the
// order of the bytes, except that a file that is cut short is told so first. It
// does not judge the program itself.
func (f *File) Check() []Diagnostic { return toDiagnostics(f.file.Check()) }

// Profile returns the target that the file was compiled for, such as "ps_6_0"
// or "rootsig_1_1", or "" if it does not say.
func (f *File) Profile() string { return f.file.Profile() }

// Digest returns the state of the header's checksum: "correct",
// "correct (debug)", "zero", "bypass", "preview-bypass" or "stale".
func (f *File) Digest() string { return f.file.Digest() }

// Root returns the top of the tree of fields. Its path is "".
func (f *File) Root() Field { return toField(f.file.Root()) }

// Fields returns the fields that have bytes of their own, by offset. They cover
// every byte, and may overlap.
func (f *File) Fields() []Field { return each(f.file.Fields(), toField) }

// Owners returns, for each byte of a span that the file has, the one field that
// it most belongs to: the last patch that wrote it, or else the smallest.
func (f *File) Owners(bytes Span) []Field { return each(f.file.Owners(loc.Span(bytes)), toField) }

// Find returns the field at a path, if the file has bytes for it.
func (f *File) Find(path string) (Field, bool) {
	found, ok := f.file.Find(path)
	return toField(found), ok
}

// Parts returns the parts in file order.
func (f *File) Parts() []Part { return each(f.file.Parts(), toPart) }

// A Part is one of the named chunks of a container.
type Part struct {
	Name    string // as stored, so it may hold any bytes
	Purpose string // what a part of that name holds, or "" if it is unknown
	Bytes   Span   // with its 8-byte header
	Data    []byte // without it; the caller must not change it
	Debug   bool   // it can hold the shader's source or its author's paths
	Field   Field
}

// Bitcode returns the LLVM bitcode in a DXIL or ILDB part, or in DXC's STAT.
func (p Part) Bitcode() ([]byte, bool) { return fromPart(p).Bitcode() }

// Container returns a container that has only this part, with a correct digest.
func (p Part) Container() []byte { return fromPart(p).Container() }

// A Field is a value, a record or a list in a [File]. Fields are comparable.
// The zero Field is no field, and its methods must not be called.
type Field struct {
	field document.Field
}

// Path returns the way to the field, such as "Parts[2].PSVInfo.Resources[0].Space".
// Some paths have no key in the YAML.
func (f Field) Path() string { return f.field.Path() }

// Name returns the end of the path: "Space", or "Resources[0]" for an item.
func (f Field) Name() string { return f.field.Name() }

// Doc says in a sentence or two what the field means.
func (f Field) Doc() string { return f.field.Doc() }

// Type names the field's type for people, such as "u32", "string" or "record".
func (f Field) Type() string { return f.field.Type() }

// Value shows what the field's bytes hold, such as "2 (CBV)", on one short line
// without control characters. It is "" for a record or a list.
func (f Field) Value() string { return f.field.Value() }

// Bytes returns the span from the field's first byte to its last.
func (f Field) Bytes() Span { return Span(f.field.Bytes()) }

// Spans returns exactly the field's bytes, in order. A record can have several
// spans, since its offsets may point elsewhere.
func (f Field) Spans() []Span { return each(f.field.Spans(), toSpan) }

// Parent returns the record or list that holds the field. The root has none.
func (f Field) Parent() (Field, bool) {
	parent, ok := f.field.Parent()
	return toField(parent), ok
}

// Children returns the fields directly under this one that have bytes, in YAML order.
func (f Field) Children() []Field { return each(f.field.Children(), toField) }
