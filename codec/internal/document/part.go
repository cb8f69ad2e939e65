package document

import (
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/shader"
	"example.com/dxplay/codec/internal/wire"
)

// A Part is one of the named chunks of a container.
type Part struct {
	Name    string   // as stored, so it may hold any bytes
	Purpose string   // what a part of that name holds, or "" if it is unknown
	Bytes   loc.Span // with its 8-byte header
	Data    []byte   // without it; the caller must not change it
	Debug   bool     // it can hold the shader's source or its author's paths
	Field   Field
}

// Parts returns the parts in file order.
func (f *File) Parts() []Part {
	f.Image.Map()
	parts := f.RawParts()
	for i := range parts {
		parts[i].Field = Field{f.Image.Tree.Lookup(&f.Image.Parts[i]), f}
	}
	return parts
}

// RawParts is [File.Parts] without their fields, which spares labelling a program.
func (f *File) RawParts() (parts []Part) {
	for i := range f.Image.Parts {
		p := &f.Image.Parts[i]
		if p.Offset >= len(f.Bytes()) {
			break
		}
		end := min(p.Bytes().End, len(f.Bytes()))
		name := f.Image.StoredName(p)
		data := f.Bytes()[min(p.Offset+container.PartHeaderSize, end):end:end]
		parts = append(parts, Part{
			Name:    name,
			Purpose: catalog.Of(name).Purpose,
			Bytes:   loc.Span{Start: p.Offset, End: end},
			Data:    data,
			Debug:   shader.IsDebugPart(name, data) || len(f.Image.Patches) > 0 && shader.IsDebugPart(p.Name, p.Data),
		})
	}
	return parts
}

// Bitcode returns the LLVM bitcode in a DXIL or ILDB part, or in DXC's STAT.
func (p Part) Bitcode() ([]byte, bool) {
	var header program.Program
	if wire.Read(p.Data, 0, &wire.Ledger{}, header.Layout) != nil || header.Magic != program.Magic {
		return nil, false
	}
	return header.Bitcode, true
}

// Container returns a container that has only this part, with a correct digest.
func (p Part) Container() []byte {
	// It is no larger than the container that the part came from.
	data, _ := container.Assemble(container.Header{Major: 1}, container.DigestAuto, []container.RawPart{{Name: p.Name, Data: p.Data}})
	return data
}
