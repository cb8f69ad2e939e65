package codec

import (
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/printout"
	"example.com/dxplay/codec/internal/textform"
)

// IsListing reports whether a text is a shader as fxc or DXC prints it, sound or not.
// A C header that has a listing before its array is not.
func IsListing(text string) bool { return textform.IsListing(document.PlainText(text)) }

// IsBitcode reports whether data is a bare module of LLVM, which [Assemble] takes in place of a listing.
func IsBitcode(data string) bool { return textform.IsBitcode(data) }

// DecodeListing returns YAML for the container that [Assemble] makes. The
// listing is its Assembly, errors and all, less the tables that have become parts.
// It takes bare bitcode too.
func DecodeListing(text string) (yaml string) { return printout.Decode(text) }

// Assemble turns a listing into a whole container with a correct digest. Of
// fxc's, the signatures come from its tables, or else from its declarations. Of
// DXC's, or of bare bitcode, SFI0, the signatures, PSV0 and HASH come from the module.
// The file is nil if any diagnostic is an [Error].
func Assemble(listing string) (*File, []Diagnostic) {
	file, found := printout.Assemble(listing)
	return toFile(file), toDiagnostics(found)
}

// Assemble returns the container with its program replaced by a listing's, or
// nil if any diagnostic is an [Error]. A digest or HASH that was correct is
// computed again, and the other parts are kept. A module with debug information
// replaces ILDB if there is one, and one that defines no function DXC's STAT.
//
// Diagnostics with a Line are about the listing. Of the rest, those with a Rule
// are about the new container, and the others about this one.
func (f *File) Assemble(listing string) (*File, []Diagnostic) {
	file, found := printout.Into(f.file, listing)
	return toFile(file), toDiagnostics(found)
}

// Disassemble returns the compiler's listing of the program in the part of a
// name, or for "" of the container's own, which like DXC it takes from ILDB if
// there is one. With an [Error] there is no text.
func (f *File) Disassemble(part string) (listing string, diagnostics []Diagnostic) {
	return withDiagnostics(printout.Disassemble(f.file, part))
}
