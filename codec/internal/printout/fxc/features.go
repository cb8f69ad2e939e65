package fxc

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/wire"
)

// The bits of SFI0 that fxc sets.
const (
	doubles = 1 << iota
	rawBuffersInModel4
	uavsAtEveryStage
	manyUAVs
	minimumPrecision
	doubleExtensions
	shaderExtensions
	level9Comparison
	tiledResources
	stencilRef
	innerCoverage
	typedUAVLoads
	orderedViews
	earlyArrayIndex

	featureCount = iota
)

const featuresTitle = "Note: shader requires additional functionality:"

// featureNotes words those bits.
const featureNotes words = "Double-precision floating point|Raw and Structured buffers|UAVs at every shader stage|64 UAV slots|" +
	"Minimum-precision data types|Double-precision extensions for 11.1|Shader extensions for 11.1|" +
	"Comparison filtering for feature level 9|Tiled resources|PS Output Stencil Ref|PS Inner Coverage|" +
	"Typed UAV Load Additional Formats|Raster Ordered UAVs|" +
	"SV_RenderTargetArrayIndex or SV_ViewportArrayIndex from any shader feeding rasterizer"

func storedFeatures(im *container.Image) uint64 {
	if p := im.Find("SFI0"); p != nil {
		return wire.Load(p.Data[:min(len(p.Data), 8)])
	}
	return 0
}

func (c *comments) features(bits uint64, earlyDepthStencil bool) {
	var notes []string
	for i := range uint32(featureCount) {
		switch {
		case 1<<i == rawBuffersInModel4: // fxc gives its place to a flag of the program
			if earlyDepthStencil {
				notes = append(notes, "      Early depth-stencil")
			}
		case bits>>i&1 != 0:
			notes = append(notes, "      "+featureNotes.of(i))
		}
	}
	if notes != nil {
		c.lines("", featuresTitle)
		c.lines(notes...)
		c.lines("")
	}
}
