package fxc

import "example.com/dxplay/codec/internal/printout/comment"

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

func (c *comments) features(bits uint64, earlyDepthStencil bool) {
	var notes []string
	for i := range uint32(featureCount) {
		switch {
		case 1<<i == rawBuffersInModel4: // fxc gives its place to a flag of the program
			if earlyDepthStencil {
				notes = append(notes, "      Early depth-stencil")
			}
		case bits>>i&1 != 0:
			notes = append(notes, "      "+comment.Features.Of(i))
		}
	}
	if notes != nil {
		c.Lines("", comment.FeaturesTitle)
		c.Lines(notes...)
		c.Lines("")
	}
}
