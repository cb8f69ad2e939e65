// Package program is the DXIL and ILDB parts: a header, then LLVM bitcode.
package program

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// Magic marks a program header, at MagicOffset. The bitcode's offset counts from it.
const (
	Magic       = "DXIL"
	MagicOffset = 8
	HeaderSize  = 24
)

// A Program is a program header and its bitcode.
type Program struct {
	Major, Minor         uint8
	ShaderKind           uint16
	Size                 wire.Auto[uint32] // in words
	Magic                string
	DXILMajor, DXILMinor uint8
	BitcodeOffset        wire.Auto[uint32]
	BitcodeSize          wire.Auto[uint32]
	Bitcode              []byte
	Derive               uint8 // 1 if the container is to fill other parts from the module

	assembly
	implied       *target // by the module that List read
	before, after []byte
	reservedByte  uint8
	reservedHalf  uint16
	context       part.Context
}

// New returns an empty program.
func New(context part.Context) part.Body { return &Program{context: context} }

// Describe implements part.Body.
func (p *Program) Describe() schema.Value { return schema.Record(p, p.describe) }

func (p *Program) describe(v *schema.Visitor) {
	major := v.Field("MajorVersion", schema.Uint(&p.Major).Bits(4).Or(6), "The shader model's major version: the 6 of ps_6_2.")
	minor := v.Field("MinorVersion", schema.Uint(&p.Minor).Bits(4), "The shader model's minor version: the 2 of ps_6_2.")
	v.Field("Reserved1", schema.Uint(&p.reservedByte), "Unused; zero.", schema.Hidden)
	kind := v.Field("ShaderKind", schema.Uint(&p.ShaderKind).Numbered(part.Stages), "The stage that the program is for.")
	v.Field("Size", schema.Computed(&p.Size), "The size of the whole program in 4-byte words, this header included.")
	v.Field("Magic", schema.String(&p.Magic).Or(Magic), `Always "DXIL".`, schema.Hidden)
	dxilMajor := v.Field("DXILMajorVersion", schema.Uint(&p.DXILMajor).Or(1), "The major version of DXIL.")
	dxilMinor := v.Field("DXILMinorVersion", schema.Uint(&p.DXILMinor).Or(uint64(p.Minor)),
		"The minor version of DXIL. Shader model 6.x pairs with DXIL 1.x, which is the default.")
	v.Field("Reserved2", schema.Uint(&p.reservedHalf), "Unused; zero.", schema.Hidden)
	v.Field("DXILOffset", schema.Computed(&p.BitcodeOffset),
		"Where the bitcode starts, counted from the header's magic: 16 except from Xbox compilers.", schema.Implied)
	v.Field("DXILSize", schema.Computed(&p.BitcodeSize), "The length of the bitcode in bytes.")
	v.Field("BeforeDXIL", schema.Bytes(&p.before), "Bytes between this header and the bitcode.", schema.Extension)
	v.When(p.context.Name == "DXIL", "Name DXIL", func() {
		v.Field("Derive", schema.Bool(&p.Derive),
			"Whether each of SFI0, ISG1, OSG1, PSG1 and PSV0 that is listed with no body is filled from the module.", schema.Extension)
	})
	p.describeCode(v)
	v.Field("AfterDXIL", schema.Bytes(&p.after), "Bytes between the bitcode and the end of the part.", schema.Extension)

	implied := p.implied
	if m := p.assemble(); m != nil { // now, since other parts are placed by what it says
		implied = headerOf(m)
	}
	if implied != nil {
		imply(v, major, &p.Major, implied.Major)
		imply(v, minor, &p.Minor, implied.Minor)
		imply(v, kind, &p.ShaderKind, implied.ShaderKind)
		imply(v, dxilMajor, &p.DXILMajor, implied.DXILMajor)
		imply(v, dxilMinor, &p.DXILMinor, implied.DXILMinor)
	}
}

// imply makes what the module says the default of a key: taken if the key is left out, and else not printed.
func imply[T uint8 | uint16](v *schema.Visitor, f *schema.Field, value *T, implied T) {
	if v.Binding() && f.Node == nil {
		*value = implied
	} else if !v.Binding() && *value == implied {
		f.Traits |= schema.Unlisted
	}
}

func (p *Program) describeCode(v *schema.Visitor) {
	bytes := func() {
		v.Field("DXIL", schema.Bytes(&p.Bitcode), "The program: an LLVM 3.7 bitcode module, which starts 42 43 C0 DE.")
	}
	if p.given = p.given || v.Has("Assembly"); p.given {
		v.When(false, "Assembly to be left out", bytes)
	} else {
		bytes()
	}
	p.assembly.describe(v)
}

// Place implements part.Body.
func (p *Program) Place(problems *problem.List) {
	earliest := HeaderSize - MagicOffset + len(p.before)
	p.BitcodeOffset.Fill(earliest)
	if p.BitcodeOffset.Value < uint32(earliest) {
		problems.Errorf(&p.BitcodeOffset.Value, "is %d, but what precedes the bitcode reaches to %d",
			p.BitcodeOffset.Value, earliest).Suggest(earliest)
	}
	if !p.BitcodeSize.Fill(len(p.Bitcode)) {
		problems.Warnf(&p.BitcodeSize.Value, "is %d, but DXIL has %s",
			p.BitcodeSize.Value, problem.Count(len(p.Bitcode), "byte")).Suggest(len(p.Bitcode))
	}
	words := wire.Align4(wire.Measure(p.Layout)) / 4
	if p.context.Size.Stated && !p.Size.Stated {
		p.Size.Value = HeaderSize + p.BitcodeSize.Value
		problems.Warnf(&p.Size.Value, "is left out under a stated part Size, so it is %d, counted in bytes as yaml2obj does; "+
			"the format counts words: state Size: %d here, or leave out the part's", p.Size.Value, words)
		return
	}
	p.Size.Fill(words)
}

// Layout implements part.Body.
func (p *Program) Layout(w *wire.Walker) {
	wire.Packed(w, wire.BitField{Value: &p.Major, Mask: 0xF0}, wire.BitField{Value: &p.Minor, Mask: 0x0F})
	wire.Uint(w, &p.reservedByte)
	wire.Uint(w, &p.ShaderKind)
	wire.Computed(w, &p.Size)
	wire.Chars(w, &p.Magic, len(Magic))
	wire.Uint(w, &p.DXILMinor)
	wire.Uint(w, &p.DXILMajor)
	wire.Uint(w, &p.reservedHalf)
	wire.Computed(w, &p.BitcodeOffset)
	wire.Computed(w, &p.BitcodeSize)
	asLLVM := p.context.Peers != nil && p.context.Peers.AsLLVM() // it follows any offset
	if p.BitcodeOffset.Value < HeaderSize-MagicOffset && !asLLVM {
		w.Failf(&p.BitcodeOffset.Value, "is %d, which points into the header; the bitcode starts at 16 or later", p.BitcodeOffset.Value)
	}
	end := w.Pos()
	w.Follow(&p.BitcodeOffset.Value, MagicOffset, func() {
		start := w.Pos()
		w.Seek(end)
		wire.Bytes(w, &p.before, max(start-end, 0))
		w.Seek(start)
		p.layoutBitcode(w)
		wire.Bytes(w, &p.after, w.Remaining())
	})
}

// layoutBitcode fails on bitcode that is cut short, but first reads what there is of it.
func (p *Program) layoutBitcode(w *wire.Walker) {
	start := w.Pos()
	code := &p.Bitcode
	if p.given {
		code = &p.source.Code
	}
	wire.Bytes(w, code, int(min(p.BitcodeSize.Value, uint32(w.Remaining()))))
	w.Seek(start)
	w.Fits(&p.BitcodeSize.Value, p.BitcodeSize.Value, 1)
	w.Seek(start + len(p.Bitcode))
}
