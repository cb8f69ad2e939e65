// Package dxc is the comments that DXC prints above a module.
package dxc

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part/debugname"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/printout/comment"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/reflection"
	"example.com/dxplay/codec/internal/shader"
)

type comments struct{ comment.Block }

// Comments returns what a container's parts and its module of reflection say. It warns of what it leaves out.
func Comments(im *container.Image, m *ir.Module, problems *problem.List) string {
	c := comments{comment.Block{Marker: ";"}}
	c.features(comment.StoredFeatures(im))
	c.signature("Input", im.Find("ISG1"), problems)
	c.signature("Output", im.Find("OSG1"), problems)
	c.signature("Patch Constant", im.Find("PSG1"), problems)
	if name, ok := container.BodyOf[*debugname.DebugName](im.Container, "ILDN"); ok && name.Name != "" {
		c.Lines("shader debug name: " + name.Name)
	}
	if hash, ok := container.BodyOf[*shaderhash.Hash](im.Container, "HASH"); ok {
		if hash.Flags&shaderhash.IncludesSource != 0 {
			c.Linef("shader hash: %x (includes source)", hash.Digest)
		} else {
			c.Linef("shader hash: %x", hash.Digest)
		}
	}
	if m.NamedMetadata("dx.version") != nil {
		description := shader.Describe(m)
		layouts := reflection.OfModule(description)
		c.buffers(layouts.Buffers)
		c.bindings(description.Resources)
		if slices.Contains(layouts.Missing, reflection.TooMany) {
			problems.Warnf(nil, "the buffers have too many members, or nest them too deeply, so the listing's tables leave some out")
		}
	}
	c.WarnIfFull(problems)
	return c.String()
}

const features = comment.Features + "|Wave level operations|64-Bit integer|View Instancing|Barycentrics|Use native low precision|" +
	"Shading Rate|Raytracing tier 1.1 features|Sampler feedback|64-bit Atomics on Typed Resources|64-bit Atomics on Group Shared|" +
	"Derivatives in mesh and amplification shaders|Resource descriptor heap indexing|Sampler descriptor heap indexing|Wave Matrix|" +
	"64-bit Atomics on Heap Resources|Advanced Texture Ops|Writeable MSAA Textures|SampleCmp with gradient or bias|Extended command info|" +
	"Linear Algebra"

func (c *comments) features(bits uint64) {
	if bits == 0 {
		return
	}
	c.Lines("", comment.FeaturesTitle)
	for i, name := range strings.Split(string(features), "|") {
		if bits>>i&1 != 0 {
			c.Lines("      " + name)
		}
	}
	c.Lines("")
}

const (
	systemValues                 = comment.SystemValues + "|||||||BARYCEN|SHDINGRATE|CULLPRIM"
	pixelValues    comment.Words = "TARGET|DEPTH|COVERAGE|DEPTHGE|DEPTHLE|STENCILREF|INNERCOV"
	componentTypes comment.Words = "unknown|uint|int|float|uint16|int16|fp16|uint64|int64|double"

	firstPixelValue, lastPixelValue = 64, 70
	primitiveID                     = 7
)

func (c *comments) signature(title string, p *container.Part, problems *problem.List) {
	if p == nil {
		return
	}
	body, ok := p.Body.(*signature.Signature)
	if !ok || p.Fault != nil {
		problems.Warnf(p, "is damaged or too large, so the listing has no table of it")
		return
	}
	c.SignatureHeading(title)
	if len(body.Parameters) == 0 {
		c.Lines("no parameters")
		return
	}
	hasStreams := slices.ContainsFunc(body.Parameters, func(p signature.Parameter) bool { return p.Stream != 0 })
	for _, row := range body.Parameters {
		name, used := row.Name, row.ExclusiveMask
		if hasStreams {
			name = "m" + decimal(row.Stream) + ":" + name
		}
		if p.Name != "ISG1" { // DXC takes the patch constants for written, even in a domain shader
			used = ^used
		}
		maskText, register, usedText := comment.Mask(row.Mask), decimal(row.Register), comment.Mask(used)
		if row.Register == signature.NoRegister {
			if maskText, register, usedText = "N/A", specialRegister(row), "YES"; used == 0 {
				usedText = "NO"
			}
		}
		c.Linef("%-20s %5d %6s %8s%9s%8s %6s", name, row.Index, maskText, register,
			systemValue(row.SystemValue), componentTypes.Of(row.ComponentType), usedText)
	}
	c.Lines("")
}

func systemValue(n uint32) string {
	if firstPixelValue <= n && n <= lastPixelValue {
		return pixelValues.Of(n - firstPixelValue)
	}
	return systemValues.Of(n)
}

func specialRegister(p signature.Parameter) string {
	const (
		semantics comment.Words = "SV_Depth|SV_DepthGreaterEqual|SV_DepthLessEqual|SV_Coverage|SV_StencilRef"
		registers comment.Words = "oDepth|oDepthGE|oDepthLE|oMask|   oStencilRef"
	)
	if i, ok := semantics.Number(p.Name); ok {
		return registers.Of(i)
	}
	if p.SystemValue == primitiveID {
		return "primID"
	}
	return "special"
}

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }
