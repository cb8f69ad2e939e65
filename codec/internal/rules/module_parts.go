package rules

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/part/psv"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

var (
	// SFI0 has the flags that the module calls for, and no others.
	moduleFeatures = warning("module-features", byValidator)
	// ISG1, OSG1 and PSG1 have the records that the module calls for.
	moduleSignature = warning("module-signature", byValidator)
	// A signature or an RDAT with the right records also stores and pads them as DXC does for the module's validator
	// version. LLVM's own layout of signatures differs.
	moduleLayout = note("module-layout", byValidator)
	// PSV0 has the values that the module calls for, in each field that both its version and the module's have, and zeros
	// where its stage has no field.
	modulePSV = warning("module-psv", byValidator)
)

// layoutKeys say how a part is stored and not what it means. Other rules judge them.
var layoutKeys = []string{"Size", "Version", "ResourceStride"}

const deriveHint = "to have it filled in, leave this part's body out and give the program Derive: true"

// derivedImage returns a container of the parts that a module calls for.
func derivedImage(m *ir.Module, bitcode []byte) (*container.Image, error) {
	derived, err := derive.Parts(m, bitcode)
	if err != nil {
		return nil, err
	}
	// Version 0 of PSV0 is read by the stage in a program header.
	header := make([]byte, program.HeaderSize)
	header[2] = uint8(dxil.Target(m).Stage)
	parts := []container.RawPart{{Name: "DXIL", Data: header}}
	for _, p := range derived {
		parts = append(parts, container.RawPart(p))
	}
	// A shader that needs no PSG1 may have an empty one. Only the first of a name is looked at.
	parts = append(parts, container.RawPart{Name: "PSG1", Data: []byte{0, 0, 0, 0, 8, 0, 0, 0}})
	data, err := container.Assemble(container.Header{Major: 1}, container.DigestZero, parts)
	if err != nil {
		return nil, err
	}
	return container.Read(data)
}

func (c checker) checkDerivedParts(p *program.Program, m *ir.Module) {
	type result struct {
		image *container.Image
		err   error
	}
	derived := memo.Get(c.Cache, "derived image", p.Bitcode, func(bitcode []byte) result {
		image, err := derivedImage(m, bitcode)
		return result{image, err}
	})
	if derived.err != nil {
		c.report(moduleUnchecked, &p.Bitcode, "was not compared with SFI0, the signatures or PSV0: %v", derived.err)
		return
	}
	c.checkShaderFlags(p, m, part.Stage(dxil.Target(m).Stage))
	var stale []string // mending one alone would set it against the others
	for _, name := range slices.Concat([]string{"SFI0"}, signatureNames[:], []string{"PSV0"}) {
		if got, want := c.Find(name), derived.image.Find(name); got != nil && want != nil && !bytes.Equal(got.Data, want.Data) {
			stale = append(stale, name)
		}
	}
	compare := func(name string, rule *Rule) {
		switch got, want := c.Find(name), derived.image.Find(name); {
		case got == nil || want == nil || got.Fault != nil: // other rules say so
		case want.Fault != nil:
			c.report(moduleUnchecked, got, "was not compared with the module, which calls for more than can be read")
		default:
			before := c.problems.Warnings()
			comparison{c, rule, got, derived.image, stale}.fields(c.Tree.Lookup(got), derived.image.Tree.Lookup(want))
			switch {
			case c.problems.Warnings() != before || !slices.Contains(stale, name):
			case rule == modulePSV:
				c.checkSpareBits(got)
			case rule == moduleSignature:
				c.report(moduleLayout, &got.Name, "is %s, whose bytes are not laid out as DXC's validator demands; %s", name, deriveHint).Rederive = []string{name}
			}
		}
	}
	compare("SFI0", moduleFeatures)
	for _, name := range signatureNames {
		compare(name, moduleSignature)
	}
	compare("PSV0", modulePSV)
}

// checkSpareBits looks between PSV0's fields, since the validator compares its records byte for byte.
func (c checker) checkSpareBits(p *container.Part) {
	info, ok := p.Body.(*psv.Info)
	if !ok || info.IsTooNew() {
		return
	}
	spare := slices.Clone(p.Data[:min(wire.Measure(info.Layout), len(p.Data))])
	for f := range c.Tree.Lookup(info).All() {
		for at := max(f.Bytes.Start-p.DataOffset(), 0); at < min(f.Bytes.End-p.DataOffset(), len(spare)); at++ {
			spare[at] &^= cmp.Or(f.Mask, 0xFF)
		}
	}
	for at, bits := range spare {
		if bits != 0 {
			found := c.report(modulePSV, p, "has the bits %#x in byte %d of its data, where no field lies and the validator demands zeros", bits, at)
			found.Bytes, found.Rederive = loc.Span{Start: at, End: at + 1}.Shift(p.DataOffset()), []string{p.Name}
			return
		}
	}
}

// A comparison walks the fields of a part beside those of the part that the module calls for.
type comparison struct {
	checker
	rule    *Rule
	part    *container.Part
	derived *container.Image
	stale   []string // the parts that differ from the derived ones
}

func (c comparison) fields(got, want *schema.Field) {
	if leaf, ok := got.Value.(schema.Leaf); ok {
		c.values(leaf, got, want)
		return
	}
	if got.IsList() {
		c.items(got, want)
		return
	}
	for _, f := range got.Children {
		if other := want.Child(f.Key); other != nil && c.hasMeaning(f) {
			c.fields(f, other)
		}
	}
}

func (c comparison) hasMeaning(f *schema.Field) bool {
	if f.Key == "PatchOrPrimMasks" { // an extension only because LLVM overlooks it in mesh shaders
		return true
	}
	if f.Key == "Reserved" && c.rule == modulePSV { // the validator compares these elements byte for byte
		return true
	}
	return !f.Is(schema.Hidden|schema.Extension|schema.Implied) && !slices.Contains(layoutKeys, f.Key)
}

// items stops at a difference in length, since every item after a missing one would differ.
func (c comparison) items(got, want *schema.Field) {
	if len(got.Children) != len(want.Children) {
		p := c.report(c.rule, got, "has %s, but the module calls for %d; %s", problem.Count(len(got.Children), "item"), len(want.Children), deriveHint)
		p.Bytes, p.Rederive = c.part.Bytes(), c.stale
		return
	}
	for i, item := range got.Children {
		c.fields(item, want.Children[i])
	}
}

func (c comparison) values(leaf schema.Leaf, got, want *schema.Field) {
	gotData, wantData := c.Data[got.Bytes.Start:got.Bytes.End], c.derived.Data[want.Bytes.Start:want.Bytes.End]
	stated, _ := got.Spell(gotData)
	needed, _ := want.Spell(wantData)
	if stated == needed {
		return
	}
	if names := want.FlagNames(); names != nil {
		needed = flagKeys(names, schema.Extract(wantData, want.Mask))
	}
	if _, isWords := leaf.(*schema.WordList); isWords && len(gotData) == len(wantData) { // shown whole, they might be cut before they differ
		size, at := got.CellSize(), 0
		for gotData[at] == wantData[at] {
			at++
		}
		at -= at % size
		c.report(c.rule, got, "has %s at position %d, but the module calls for %s",
			leaf.Format(gotData[at:at+size], 0), at/size, leaf.Format(wantData[at:at+size], 0)).Suggest(needed)
		return
	}
	c.report(c.rule, got, "is %s, but the module calls for %s", leaf.Format(gotData, got.Mask), leaf.Format(wantData, want.Mask)).Suggest(needed)
}

// flagKeys spells a flags word by its names, which every bit that is derived has.
func flagKeys(names []schema.Name, value uint64) string {
	var keys []string
	for _, name := range names {
		if value&name.Value != 0 {
			keys = append(keys, name.Name+": true")
		}
	}
	if keys == nil {
		return "{}"
	}
	return "{ " + strings.Join(keys, ", ") + " }"
}
