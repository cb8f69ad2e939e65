package shader

import (
	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/part/signature"
)

// The names of the parts that can hold each of a shader's signatures.
var signatureParts = [...][]string{
	psv.Inputs:      catalog.With(catalog.Inputs),
	psv.Outputs:     catalog.With(catalog.Outputs),
	psv.PatchOrPrim: catalog.With(catalog.PatchOrPrim),
}

// Signature returns one side's signature, in whichever form the file has it, or nil.
func (s Shader) Signature(side int) *signature.Signature {
	for _, name := range signatureParts[side] {
		if records, ok := container.BodyOf[*signature.Signature](s.Container, name); ok {
			return records
		}
	}
	return nil
}

// HasSignature reports whether the file has a part for one side's signature, readable or not.
func (s Shader) HasSignature(side int) bool {
	return s.first(signatureParts[side]) != nil
}
