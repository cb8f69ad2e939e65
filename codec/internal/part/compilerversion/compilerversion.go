// Package compilerversion is the VERS part: which compiler made a library.
package compilerversion

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

const headerSize = 16

var flagNames = []schema.Name{
	{Value: 1, Name: "IsDebugBuild", Doc: "The compiler was a debug build."},
	{Value: 2, Name: "IsValidated", Doc: "The compiler's internal validator was used."},
}

// A Version is a compiler's version and the commit it was built from.
type Version struct {
	Major, Minor uint16
	Flags        uint32
	CommitCount  uint32
	StringsSize  wire.Auto[uint32]
	Commit       string
	Custom       string

	padding []byte
	context part.Context
}

// New returns an empty version.
func New(context part.Context) part.Body { return &Version{context: context} }

// Describe implements part.Body.
func (c *Version) Describe() schema.Value {
	return schema.Record(c, func(v *schema.Visitor) {
		v.Field("Major", schema.Uint(&c.Major), "The compiler's major version.")
		v.Field("Minor", schema.Uint(&c.Minor), "The compiler's minor version.")
		v.Field("Flags", schema.Flags(&c.Flags, flagNames), "How the compiler was built.", schema.Inline)
		v.Field("CommitCount", schema.Uint(&c.CommitCount), "The number of commits in the compiler's history.")
		v.Field("ContentSizeInBytes", schema.Computed(&c.StringsSize),
			"The length of the two strings with their NULs. An empty string past it is not stored.")
		v.Field("CommitSha", schema.String(&c.Commit), "The commit that the compiler was built from.")
		v.Field("CustomVersionString", schema.String(&c.Custom), "The compiler's full version, as text.")
		part.DescribePadding(v, &c.padding)
	})
}

// Place implements part.Body.
func (c *Version) Place(problems *problem.List) {
	part.CheckString(problems, &c.Commit)
	part.CheckString(problems, &c.Custom)
	c.StringsSize.Fill(len(c.Commit) + len(c.Custom) + 2)
	c.padding = nil
	c.padding = c.context.Padding(wire.Measure(c.Layout), 0)
}

// StoredStringsSize returns the number of bytes that the strings take.
func (c *Version) StoredStringsSize() int {
	return wire.Measure(c.Layout) - headerSize - len(c.padding)
}

// Layout implements part.Body.
func (c *Version) Layout(w *wire.Walker) {
	wire.Uint(w, &c.Major)
	wire.Uint(w, &c.Minor)
	wire.Uint(w, &c.Flags)
	wire.Uint(w, &c.CommitCount)
	wire.Computed(w, &c.StringsSize)
	w.Fits(&c.StringsSize.Value, c.StringsSize.Value, 1)
	if c.StringsSize.Value > 0 || c.Commit+c.Custom != "" {
		wire.String(w, &c.Commit)
	}
	if c.StringsSize.Value > uint32(w.Pos()-headerSize) || c.Custom != "" {
		wire.String(w, &c.Custom)
	}
	part.WalkPadding(w, &c.padding)
}
