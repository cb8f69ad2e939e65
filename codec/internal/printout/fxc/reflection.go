package fxc

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/wire"
)

// The values of D3D_SHADER_VARIABLE_CLASS.
const (
	classScalar = iota
	classVector
	classRowMajor
	classColumnMajor
	classObject
	classStruct
	classClass
	classInterface
)

// fxc's words for the values of d3dcommon.h, in order.
const (
	bufferTitles words = "cbuffer|tbuffer|interfaces|Resource bind info for"
	baseTypes    words = "void|bool|int|float|string|texture|Texture1D|Texture2D|Texture3D|TextureCube|SamplerState|||||||||" +
		"uint|uint8|||||Buffer|cbuffer|tbuffer|Texture1DArray|Texture2DArray|||Texture2DMS|Texture2DMSArray|TextureCubeArray|||" +
		"interface||double|RWTexture1D|RWTexture1DArray|RWTexture2D|RWTexture2DArray|RWTexture3D|RWBuffer|ByteAddressBuffer|" +
		"RWByteAddressBuffer|StructuredBuffer|RWStructuredBuffer|AppendStructuredBuffer|ConsumeStructuredBuffer|" +
		"min8float|min10float|min16float|min12int|min16int|min16uint"
	texelFormats words = "NA|unorm|snorm|sint|uint|float|mixed|double|continued"
	dimensions   words = "NA|buf|1d|1darray|2d|2darray|2dMS|2darrayMS|3d|cube|cubearray|bufex"
)

// resourceColumns has the Type, Format and Dim of each D3D_SHADER_INPUT_TYPE. A texture has its own last two.
var resourceColumns = [...][3]string{
	{"cbuffer", "NA", "NA"}, {"tbuffer", "NA", "NA"}, {"texture"}, {"sampler", "NA", "NA"}, {"UAV"},
	{"texture", "struct", "r/o"}, {"UAV", "struct", "r/w"}, {"texture", "byte", "r/o"}, {"UAV", "byte", "r/w"},
	{"UAV", "struct", "append"}, {"UAV", "struct", "consume"}, {"UAV", "struct", "r/w+cnt"},
}

func (c *comments) buffers(buffers []rdef.Buffer) {
	if len(buffers) == 0 {
		return
	}
	c.Lines("Buffer Definitions: ")
	for _, b := range buffers {
		c.Lines("", bufferTitles.Of(b.Type)+" "+b.Name, "{", "")
		for i, v := range b.Variables {
			if v.Type.Class == classStruct && i > 0 {
				c.Lines("  ")
			}
			c.variable(v)
		}
		c.Lines("", "}")
	}
	c.Lines("", "")
}

func (c *comments) variable(v rdef.Variable) {
	const indent = "  "
	declaration, unused := c.declare(indent, v, v.Start), ""
	if !v.Used {
		unused = " [unused]"
	}
	if v.Start == math.MaxUint32 { // a texture or a sampler
		c.Linef("%-37s// Offset:  N/A Size:   N/A%s", declaration, unused)
	} else {
		c.Linef("%-37s// Offset: %4d Size: %5d%s", declaration, v.Start, v.Size, unused)
	}
	c.heldRegisters(v)
	for rest, lead := v.Default, "     = "; len(rest) >= 4 && !c.Full(); lead = "       " {
		format, row := lead, []any{}
		for ; len(rest) >= 4 && len(row) < 4; rest = rest[4:] {
			format, row = format+"0x%08x ", append(row, wire.Load(rest[:4]))
		}
		c.Linef(format, row...)
	}
}

// heldRegisters prints the textures and samplers in a struct, on a line whose slashes are under those of its offset.
func (c *comments) heldRegisters(v rdef.Variable) {
	var held []string
	add := func(r rdef.Registers, title, letter string, width int) {
		label, run := title+":", letter+decimal(r.First)
		if r.Count > 1 {
			label, run = title+"s:", run+"-"+letter+decimal(r.First+r.Count-1)
		}
		if r.Count > 0 && r.First != math.MaxUint32 {
			held = append(held, fmt.Sprintf("%-*s %s", width, label, run))
		}
	}
	add(v.Textures, "Texture", "t", 10)
	add(v.Samplers, "Sampler", "s", 0)
	if held != nil && !c.Full() {
		c.WriteString(strings.Repeat(" ", 40))
		c.Lines(strings.Join(held, ", "))
	}
}

// declare returns the line that names a variable. For a struct, it first prints the lines before that one.
func (c *comments) declare(indent string, v rdef.Variable, offset uint32) string {
	name := v.Name
	if v.Type.Elements > 1 { // fxc shows an array of one as its element
		name += "[" + strconv.Itoa(v.Type.Elements) + "]"
	}
	if v.Type.Class != classStruct {
		return indent + typeName(v.Type) + " " + name + ";"
	}
	inner := indent + "    "
	c.Lines(indent+strings.TrimSpace("struct "+v.Type.Name), indent+"{", inner)
	for i, member := range v.Type.Members {
		if c.Full() {
			break
		}
		if member.Type.Class == classStruct && i > 0 {
			c.Lines(inner)
		}
		c.Linef("%-37s// Offset: %4d", c.declare(inner, member, offset+member.Start), offset+member.Start)
	}
	c.Lines("")
	return indent + "} " + name + ";"
}

func typeName(t rdef.Type) string {
	base, rows, columns := baseTypes.Of(uint32(t.Base)), strconv.Itoa(t.Rows), strconv.Itoa(t.Columns)
	switch t.Class {
	case classVector:
		return base + columns
	case classRowMajor:
		return "row_major " + base + rows + "x" + columns
	case classColumnMajor:
		return base + rows + "x" + columns
	case classClass:
		return "class " + t.Name
	case classInterface:
		return "interface " + t.Name
	}
	return base
}

// bindings prints the table of resources, which from model 5.1 on has the IDs of their ranges.
func (c *comments) bindings(records []rdef.Record, hasRanges bool) {
	if len(records) == 0 {
		return
	}
	row := func(name string, kind [3]string, id, bind, count string) {
		if hasRanges {
			c.Linef("%-30s %10s %7s %11s %7s %14s %s", name, kind[0], kind[1], kind[2], id, bind, count)
		} else {
			c.Linef("%-30s %10s %7s %11s %14s %s", name, kind[0], kind[1], kind[2], bind, count)
		}
	}
	rule := func(width int) string { return strings.Repeat("-", width) }
	c.Lines("Resource Bindings:", "")
	row("Name", [3]string{"Type", "Format", "Dim"}, "ID", "HLSL Bind", " Count")
	row(rule(30), [3]string{rule(10), rule(7), rule(11)}, rule(7), rule(14), rule(6))
	for _, r := range records {
		letters := string(rune(r.Class()))
		if r.Class() == part.CBV {
			letters = "cb"
		}
		bind, count := letters+decimal(r.Register), decimal(r.Count)
		if r.Space != 0 {
			bind += ",space" + decimal(r.Space)
		}
		if r.Count == 0 { // but an unbounded ConstantBuffer has -1, which fxc prints unsigned
			count = "unbounded"
		}
		row(r.Name, resourceKind(r), strings.ToUpper(letters)+decimal(r.RangeID), bind, strings.Repeat(" ", max(6-len(count), 0))+count+" ")
	}
	c.Lines("", "")
}

func resourceKind(r rdef.Record) [3]string {
	if r.Type >= uint32(len(resourceColumns)) {
		return [3]string{decimal(r.Type), "NA", "NA"}
	}
	kind := resourceColumns[r.Type]
	if r.Compares() {
		kind[0] = "sampler_c"
	}
	if kind[1] != "" {
		return kind
	}
	kind[1], kind[2] = texelFormats.Of(r.ReturnType), dimensions.Of(r.Dimension)
	if r.Components() > 1 {
		kind[1] += strconv.Itoa(r.Components())
	}
	if strings.HasSuffix(kind[2], "MS") && int32(r.Samples) > 0 {
		kind[2] += decimal(r.Samples)
	}
	return kind
}
