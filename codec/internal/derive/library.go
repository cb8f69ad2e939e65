package derive

import (
	"math"
	"slices"

	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
)

// The tags of an entry point's properties in a library.
const (
	tagRayPayload    = 6
	tagRayAttributes = 7
	tagStage         = 8
)

// Library returns what a library's metadata says of RDAT: its resources, and the
// mangled name, stage and sizes of each entry point. The error is a *Fault.
func Library(m *ir.Module) (c rdat.Contents, err error) {
	s := &shader{reader: reader{module: m}}
	lists := s.named("dx.resources")
	var records []node
	for _, class := range [...]int{2, 3, 0, 1} { // in the order of s.resources
		records = slices.Concat(records, lists.child(class, "resources").items(maxResources))
	}
	for i, bound := range s.resources() {
		n := records[i]
		r := rdat.Resource{Name: n.text(2, "name"), Kind: bound.Kind, Space: bound.Space, First: bound.LowerBound, Last: bound.UpperBound}
		if r.Class, _ = bound.Class(); r.Class == part.UAV {
			r.GloballyCoherent, r.HasCounter, r.RasterizerOrdered = n.word(7, "coherence flag") != 0, n.word(8, "counter flag") != 0, n.word(9, "order flag") != 0
		}
		c.Resources = append(c.Resources, r)
	}
	for _, md := range m.NamedMetadata("dx.entryPoints") {
		entry := node{&s.reader, md, "!dx.entryPoints"}
		if function := entry.operand(0, "function"); function != nil && function.Kind == ir.MDValue {
			properties := entry.child(4, "properties")
			c.Functions = append(c.Functions, rdat.Export{
				MangledName:   function.Value.Name,
				Stage:         part.Stage(properties.option(tagStage, "stage", math.MaxUint8)),
				PayloadSize:   properties.option(tagRayPayload, "payload size", math.MaxUint32),
				AttributeSize: properties.option(tagRayAttributes, "attribute size", math.MaxUint32),
			})
		}
	}
	if s.fault != nil {
		return c, s.fault
	}
	return c, nil
}

// NeedsAView reports whether a library's resource is typed or has a counter, as PSV0 would say of it.
func NeedsAView(r *rdat.Resource) bool {
	untyped := r.Kind == kindRawBuffer || r.Kind == kindStructuredBuffer || r.Kind == kindAccelerationStructure
	return r.HasCounter || !untyped && (r.Class == part.SRV || r.Class == part.UAV)
}
