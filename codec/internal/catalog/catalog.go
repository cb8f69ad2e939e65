// Package catalog describes each kind of part in one row: what it is for, and
// which package knows its insides. Other packages ask it, and list no parts.
package catalog

import (
	"bytes"
	"cmp"
	"iter"
	"slices"

	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A Row is all that is known of the parts of one name.
type Row struct {
	Name    string
	Purpose string // in a few words; empty if the name is unknown
	Traits  Trait
	Size    int // of its data, if only one size is sound

	// Body is the named fields that the part has when the text gives only its
	// name, and that reading a file fills. Without one, the part is raw bytes.
	Body *Body

	// Readable is named fields that the text may give in place of raw bytes. It has the key and
	// the paths of Labels. Only decoding with assembly chooses it.
	Readable *Body

	Assembly *Assembly // nil unless the part can hold a program
	Labels   *Labels   // of the raw bytes
	Guest    *Guest

	ContentKey    string         // another key for Content
	BareWhenBlank schema.Dialect // which of LLVM's texts gives the part only a Size if it is all zeros
}

// A Body is a way to write a part's data as named fields, under a key.
type Body struct {
	Key string
	New func(part.Context) part.Body
	Doc string
	Run *Run // nil unless one of its fields has insides to name
}

// Assembly is the way to write a part's program as text.
type Assembly struct {
	Language *listing.Language
	Body     *Body // a part.Lister; it may be the row's own
	CodeIn   func(data []byte) (loc.Span, bool)
}

// A Run is a field of a body that the text gives as bytes. Its labels stand beside it.
type Run struct {
	Key string

	// Label returns a record whose spans count from the start of data, or nil.
	Label func(cache *memo.Cache, data []byte, ledger *wire.Ledger) *schema.Field
}

// Labels name the insides of raw bytes, under a key. The text cannot set them, except by a patch.
type Labels struct {
	Key  string
	Read func(*label.Reader) (says any) // returns what the part says of the shader, if anything
	Doc  string
}

// A Guest is another part's body that some compilers store under this name. It
// only labels the bytes.
type Guest struct {
	Body *Body
	IsIn func(data []byte) bool
	Doc  string
}

// A Trait is something that holds for several kinds of part.
type Trait uint16

// The traits.
const (
	Program       Trait = 1 << iota // the shader's code, which starts with its stage and model
	Inputs                          // the signature of the inputs
	Outputs                         // the signature of the outputs
	PatchOrPrim                     // the signature of the patch constants, or of a mesh's primitives
	Reflection                      // describes a program, and means nothing without one
	Bitcode                         // can hold a program header and LLVM bitcode
	Debug                           // can hold a shader's source or its author's paths
	HoldsAnything                   // even a whole container
	InLLVM                          // LLVM 22 has keys for it
	ReadFirst                       // other parts ask about it while they are read
	Superseded                      // counts only if the file has no other part of its traits

	Signature = Inputs | Outputs | PatchOrPrim
)

// Is reports whether the part has any of the traits.
func (r *Row) Is(traits Trait) bool { return r.Traits&traits != 0 }

// Known reports whether any compiler is known to write the part.
func (r *Row) Known() bool { return r.Purpose != "" }

// SizeGivesZeros reports whether a Size with no body stands for zeros. It does
// in yaml2obj, except for its signatures.
func (r *Row) SizeGivesZeros() bool { return !r.Is(InLLVM) || !r.Is(Signature) }

// A Form is a body, and the names of the parts that can hold it.
type Form struct {
	*Body
	Names     []string
	Condition string // on a part's name, in words
}

// Views of the rows. Nobody may change them.
var (
	Names   []schema.Name // with their purposes
	Forms   []Form
	Aliased []*Row // those with a ContentKey

	byName  = map[string]*Row{}
	unknown Row
)

func init() {
	for row := range Rows() {
		byName[row.Name] = row
		Names = append(Names, schema.Name{Name: row.Name, Doc: row.Purpose})
		if row.Body != nil {
			addForm(row.Body, row.Name)
		}
		if row.Assembly != nil && row.Assembly.Body != row.Body {
			addForm(row.Assembly.Body, row.Name)
		}
		if row.Readable != nil {
			addForm(row.Readable, row.Name)
		}
		if row.ContentKey != "" {
			Aliased = append(Aliased, row)
		}
	}
}

func addForm(body *Body, name string) {
	i := slices.IndexFunc(Forms, func(f Form) bool { return f.Body == body })
	if i < 0 {
		i, Forms = len(Forms), append(Forms, Form{Body: body})
	}
	Forms[i].Names = append(Forms[i].Names, name)
	Forms[i].Condition = "Name " + schema.Either(Forms[i].Names)
}

// Rows yields every row.
func Rows() iter.Seq[*Row] {
	return func(yield func(*Row) bool) {
		for i := range rows {
			if !yield(&rows[i]) {
				return
			}
		}
	}
}

// Of returns the row of a name. That of an unknown name is empty.
func Of(name string) *Row { return cmp.Or(byName[name], &unknown) }

// With returns the names of the parts that have any of the traits. Where a
// file has several of them, the first one counts.
func With(traits Trait) []string {
	var names, superseded []string
	for row := range Rows() {
		if row.Is(traits) && row.Is(Superseded) {
			superseded = append(superseded, row.Name)
		} else if row.Is(traits) {
			names = append(names, row.Name)
		}
	}
	return append(names, superseded...)
}

// NameWithin returns the first name of a known part in some bytes, or "".
func NameWithin(data []byte) (name string) {
	for row := range Rows() {
		if at := bytes.Index(data, []byte(row.Name)); at >= 0 {
			name, data = row.Name, data[:at]
		}
	}
	return name
}
