package container

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
	"example.com/dxplay/codec/internal/yamlio"
)

const (
	rawPartTokens = 7    // - Name : X Content : bytes
	spareTokens   = 2000 // for the header, and the patches of a damaged file
)

// Decode returns text that encodes to the image's bytes. Nothing is taken on
// trust: each attempt is parsed, encoded and compared, and a plainer one
// follows if it differs. It uses up the image's model.
func (im *Image) Decode(notes *problem.List) (string, error) {
	im.settleHeader()
	tokens := yamlio.MaxTokens - spareTokens - rawPartTokens*len(im.Parts)
	for i := range im.Parts {
		tokens -= im.settlePart(&im.Parts[i], tokens, notes)
	}
	if text, ok := im.printWithPatches(); ok {
		return text, nil
	}
	for i := range im.Parts {
		im.Parts[i].makeRaw()
	}
	if text, ok := im.printWithPatches(); ok {
		notes.Notef(nil, "every part is written as Content, since named fields would pass a limit on the text")
		return text, nil
	}
	im.Parts, im.Header.PartOffsets = nil, wire.AutoTable{}
	if text, ok := im.printWithPatches(); ok {
		notes.Notef(nil, "the parts are written as Patches, since listing them would pass a limit on the text")
		return text, nil
	}
	return "", errors.New("no text gives this file back, which is a bug in dxplay; please report it with the file")
}

// settleHeader leaves out what can be computed. A false size or count comes
// back as a patch.
func (im *Image) settleHeader() {
	h := &im.Header
	if h.hashMode = im.DigestMode(); h.Hash == nil {
		h.hashMode, h.Hash = DigestZero, Digest(nil, DigestZero)
	}
	h.FileSize.Stated, h.PartCount.Stated = false, false
	h.PartOffsets = wire.AutoTable{}
	next := HeaderSize + 4*len(im.Parts)
	for i := range im.Parts {
		p := &im.Parts[i]
		h.PartOffsets.Values = append(h.PartOffsets.Values, uint32(p.Offset))
		h.PartOffsets.Stated = h.PartOffsets.Stated || p.Offset != next
		next = p.Bytes().End
	}
}

// settlePart keeps a part's named fields if they give its bytes back within a
// number of further tokens, and returns how many they took.
func (im *Image) settlePart(p *Part, tokensLeft int, notes *problem.List) int {
	p.Name = strings.TrimRight(p.Name, "\x00")
	if p.Body == nil || p.Fault != nil { // a fault has been reported already
		p.makeRaw()
		return 0
	}
	p.settleBody()
	root, tokens := parse(schema.Outline(im.describePart(p)).Print(schema.Lossless, nil))
	if tokens -= rawPartTokens; root == nil || tokens > tokensLeft {
		notes.Notef(p, "is written as Content, since its fields would pass the limit of 250,000 tokens")
		p.makeRaw()
		return 0
	}
	var again Part
	var problems problem.List
	schema.Bind(im.describePart(&again), root, &problems)
	if at, differs := again.differsFrom(p.Data, &problems); differs {
		notes.Notef(p, "is written as Content, since its layout is one that named fields do not reproduce").
			Bytes = loc.Span{Start: p.dataOffset() + at, End: p.Bytes().End}
		p.makeRaw()
		return 0
	}
	return tokens
}

func (c *Container) describePart(p *Part) schema.Value {
	return schema.Record(p, func(v *schema.Visitor) { p.describe(v, c) })
}

// settleBody finds how a body was laid out, and leaves stated only what cannot be computed.
func (p *Part) settleBody() {
	p.Size = wire.Auto[uint32]{Value: uint32(len(p.Data))}
	if body, ok := p.Body.(part.Inferrer); ok {
		body.Infer()
	}
	p.Body.Place(&problem.List{})
	p.Size.Stated = wire.Measure(p.Body.Layout) != len(p.Data)
}

// differsFrom encodes a part on its own, and returns where it departs from data.
func (p *Part) differsFrom(data []byte, problems *problem.List) (at int, differs bool) {
	if p.place(problems); problems.Errors() > 0 {
		return 0, true
	}
	written := make([]byte, p.Size.Value)
	wire.Write(written, 0, &wire.Ledger{}, p.layoutData)
	if bytes.Equal(written, data) {
		return 0, false
	}
	return firstDifference(written, data), true
}

func firstDifference(a, b []byte) (at int) {
	for at < len(a) && at < len(b) && a[at] == b[at] {
		at++
	}
	return at
}

func (p *Part) makeRaw() {
	p.Body, p.Content, p.Size = nil, p.Data, wire.Auto[uint32]{}
}

// parse reads back printed text. It has no root if it passes a limit.
func parse(text string) (root *yamlio.Node, tokens int) {
	if len(text) <= yamlio.MaxSize {
		root, tokens, _ = yamlio.Parse(text, loc.Span{Start: len("---"), End: len(text) - len("...\n")})
	}
	return root, tokens
}

// printWithPatches prints the model, patching whatever its bytes get wrong.
func (im *Image) printWithPatches() (text string, ok bool) {
	im.Patches = nil
	text, built := im.printAndBuild()
	if built != nil && !bytes.Equal(built.Data, im.Data) {
		im.Patches = built.patchesFor(im.Data)
		text, built = im.printAndBuild()
	}
	return text, built != nil && bytes.Equal(built.Data, im.Data)
}

func (im *Image) printAndBuild() (string, *Image) {
	text := schema.Outline(im.Describe()).Print(schema.Lossless, nil)
	if root, _ := parse(text); root != nil {
		if built := Build(root, &problem.List{}); built.Data != nil {
			return text, built
		}
	}
	return "", nil
}

// patchesFor returns the patches that turn the image's bytes into the wanted ones.
func (im *Image) patchesFor(want []byte) (patches []Patch) {
	overwrite := func(start, end int) {
		offset := wire.Auto[uint64]{Value: uint64(start), Stated: true}
		patches = append(patches, Patch{Offset: offset, Bytes: want[start:end]})
	}
	digest := im.Tree.Lookup(&im.Header.Hash)
	for _, f := range im.Map() {
		start, end := min(f.Bytes.Start, len(want)), min(f.Bytes.End, len(want))
		if bytes.Equal(im.Data[start:end], want[start:end]) || f == digest && isComputed(im.Header.hashMode) {
			continue
		}
		if _, isNumber := f.Value.(*schema.Number); isNumber && end == f.Bytes.End {
			value := strconv.FormatUint(schema.Extract(want[start:end], f.Mask), 10)
			patches = append(patches, Patch{Field: f.Path(), Value: schema.Literal{Text: value}})
			continue
		}
		for im.Data[end-1] == want[end-1] {
			end--
		}
		overwrite(start+firstDifference(im.Data[start:end], want[start:end]), end)
	}
	if len(want) > len(im.Data) {
		overwrite(len(im.Data), len(want))
	} else if len(want) < len(im.Data) {
		patches = append(patches, Patch{Truncate: wire.Auto[uint64]{Value: uint64(len(want)), Stated: true}})
	}
	return patches
}
