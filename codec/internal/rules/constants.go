package rules

import (
	"fmt"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rootsig"
	"example.com/dxplay/codec/internal/reflection"
)

// Root constants fill the constant buffer that they stand for, short of the padding in its last row. What the shader
// reads beyond them is undefined.
var bindingConstants = note("binding-constants", byUs)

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

// misfit says why the item that has a resource's registers does not suit it, or returns no rule.
// Only a constant buffer is asked for its size in bytes.
func misfit(claim *rootsig.Claim, needsAView bool, size func() uint32, rootName string) (rule *Rule, why string) {
	if claim.IsRoot && needsAView {
		return bindingRootView, "which " + rootName + " gives as a root descriptor; a typed resource or a counter needs a table"
	}
	if given, ok := claim.Item.(*rootsig.Constants); ok {
		const row = 16 // fxc rounds a buffer's size up to rows, so a part of the last one is enough
		if held, needed := uint64(given.Count)*4, uint64(size()); (held+row-1)/row*row < needed {
			return bindingConstants, fmt.Sprintf("a buffer of %d bytes, to root constants of %s that hold %d; it takes %d constants to fill it",
				needed, rootName, held, (needed+3)/4)
		}
	}
	return nil, ""
}
