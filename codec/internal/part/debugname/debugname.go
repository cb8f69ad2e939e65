// Package debugname is the ILDN part: the name of the shader's debug file.
package debugname

import (
	"math"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// A DebugName is a counted string that also ends with a NUL.
type DebugName struct {
	Flags  uint16
	Length wire.Auto[uint16]
	Name   string

	padding []byte
	context part.Context
}

// New returns an empty name.
func New(context part.Context) part.Body { return &DebugName{context: context} }

// Describe implements part.Body.
func (d *DebugName) Describe() schema.Value {
	return schema.Record(d, func(v *schema.Visitor) {
		v.Field("Flags", schema.Uint(&d.Flags), "Reserved; zero.")
		v.Field("NameLength", schema.Computed(&d.Length), "The length of the name in bytes, without its NUL.")
		v.Field("DebugName", schema.String(&d.Name), "The debug file's name. DXC's default is the HASH digest in hex, then .pdb.").Example = "shader.pdb"
		part.DescribePadding(v, &d.padding)
	})
}

// Place implements part.Body.
func (d *DebugName) Place(problems *problem.List) {
	if len(d.Name) > math.MaxUint16 {
		problems.Errorf(&d.Name, "has %d bytes, but NameLength counts at most %d", len(d.Name), math.MaxUint16)
	}
	part.CheckString(problems, &d.Name)
	d.Length.Fill(len(d.Name))
	d.padding = d.context.Padding(len(d.Name)+5, 0)
}

// Layout implements part.Body.
func (d *DebugName) Layout(w *wire.Walker) {
	wire.Uint(w, &d.Flags)
	wire.Computed(w, &d.Length)
	wire.String(w, &d.Name)
	part.WalkPadding(w, &d.padding)
}
