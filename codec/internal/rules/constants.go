package rules

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/reflection"
	"example.com/dxplay/codec/internal/shader"
)

var bindingConstants = note("binding-constants", byUs,
	"Root constants fill the constant buffer that they stand for, short of the padding in its last row. What the shader reads beyond them is undefined.")

// A slot is where a constant buffer is bound.
type slot struct{ space, register uint32 }

// constantBufferSizes returns the sizes in bytes that the shader's module or RDEF gives.
func (c checker) constantBufferSizes() map[slot]uint32 {
	sizes := map[slot]uint32{}
	if c.Find("RDEF") == nil {
		module, _ := c.Description()
		for _, r := range module.Resources {
			if r.Class == part.CBV {
				sizes[slot{r.Space, r.Register}] = r.Size
			}
		}
		return sizes
	}
	reflected, named := reflection.Of(c.Shader), map[string]uint32{}
	for _, b := range reflected.Buffers {
		if b.IsConstant() {
			named[b.Name] = b.Size
		}
	}
	for _, r := range reflected.Resources {
		if r.Class == part.CBV {
			sizes[slot{r.Space, r.Register}] = named[r.Name]
		}
	}
	return sizes
}

// checkConstants holds a constant buffer of size bytes against the root constants that serve it.
func (c checker) checkConstants(b shader.Binding, size uint32, given *rootsig.Constants, rootName string) {
	const row = 16 // fxc rounds a buffer's size up to rows, so a part of the last one is enough
	if rows := (uint64(given.Count)*4 + row - 1) / row; rows*row < uint64(size) {
		c.report(bindingConstants, b.Subject, "binds %s, a buffer of %d bytes, to root constants of %s that hold %d; it takes %d constants to fill it",
			b.Describe(), size, rootName, uint64(given.Count)*4, (uint64(size)+3)/4).Bytes = b.RecordBytes
	}
}
