// Package decode turns a container into text: dxplay's own, which gives every
// byte back, or that of LLVM's obj2yaml.
package decode

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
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

// A decoder wears down the model of an image until it can be printed.
type decoder struct {
	*container.Image
	listing bool // programs are written as assembly, and reflection as named fields
}

// Text returns text that encodes to the image's bytes. Nothing is taken on
// trust: each attempt is parsed, encoded and compared, and a plainer one
// follows if it differs. It uses up the image's model.
func Text(image *container.Image, notes *problem.List) (string, error) {
	return decoder{Image: image}.text(notes)
}

// Assembly is [Text] with programs as assembly, and reflection as named fields.
func Assembly(image *container.Image, notes *problem.List) (string, error) {
	return decoder{Image: image, listing: true}.text(notes)
}

func (im decoder) text(notes *problem.List) (string, error) {
	im.settleHeader()
	tokens := yamlio.MaxTokens - spareTokens - rawPartTokens*len(im.Parts)
	for i := range im.Parts {
		tokens -= im.settlePart(&im.Parts[i], tokens, notes)
	}
	if text, ok := im.printWithPatches(); ok {
		return text, nil
	}
	for i := range im.Parts {
		makeRaw(&im.Parts[i])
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
func (im decoder) settleHeader() {
	h := &im.Header
	if h.HashMode = im.DigestMode(); h.Hash == nil {
		h.HashMode, h.Hash = container.DigestZero, container.Digest(nil, container.DigestZero)
	}
	h.FileSize.Stated, h.PartCount.Stated = false, false
	h.PartOffsets = wire.AutoTable{}
	next := container.HeaderSize + 4*len(im.Parts)
	for i := range im.Parts {
		p := &im.Parts[i]
		h.PartOffsets.Values = append(h.PartOffsets.Values, uint32(p.Offset))
		h.PartOffsets.Stated = h.PartOffsets.Stated || p.Offset != next
		next = p.Bytes().End
	}
}

// settlePart keeps a part's named fields if they give its bytes back within a
// number of further tokens, and returns how many they took. Long runs of bytes
// bypass its trial text, since the whole file's text is checked with them in it.
func (im decoder) settlePart(p *container.Part, tokensLeft int, notes *problem.List) int {
	p.Name = strings.TrimRight(p.Name, "\x00")
	if im.listing {
		if tokens, ok := im.settleListing(p, tokensLeft, notes); ok {
			return tokens
		}
		im.makeReadable(p, notes)
	} else if body, ok := p.Body.(part.Recent); ok && body.IsRecent() {
		p.DropBody()
	}
	if p.Body == nil || p.Fault != nil { // a fault has been reported already
		makeRaw(p)
		return 0
	}
	settleBody(p)
	text, runs := schema.Outline(im.DescribePart(p)).PrintAbridged()
	root, tokens := parse(text)
	if tokens -= rawPartTokens; root == nil || tokens > tokensLeft {
		notes.Notef(p, "is written as Content, since its fields would pass the limit of 250,000 tokens")
		makeRaw(p)
		return 0
	}
	var again container.Part
	var problems problem.List
	schema.Bind(im.DescribePart(&again), root, &problems).Restore(runs)
	if at, differs := differsFrom(&again, p.Data, &problems); differs {
		notes.Notef(p, "is written as Content, since its layout is one that named fields do not reproduce").
			Bytes = loc.Span{Start: p.DataOffset() + at, End: p.Bytes().End}
		makeRaw(p)
		return 0
	}
	return tokens
}

// makeReadable gives a part its row's Readable body, which is then tried like any other.
func (im decoder) makeReadable(p *container.Part, notes *problem.List) {
	row := p.Row()
	if row.Readable == nil || len(p.Data) == 0 || row.Guest != nil && row.Guest.IsIn(p.Data) {
		return
	}
	if fault := im.ReadAs(p, row.Readable); fault != nil {
		reason := "named fields cannot describe its bytes"
		if fault.OverBudget {
			reason = "it passes the limit of 100,000 fields"
		}
		notes.Notef(p, "is written as Content, since %s", reason).Bytes = loc.Span{Start: fault.Offset, End: p.Bytes().End}
		p.DropBody()
	}
}

// settleBody finds how a body was laid out, and leaves stated only what cannot be computed.
func settleBody(p *container.Part) {
	p.Size = wire.Auto[uint32]{Value: uint32(len(p.Data))}
	if body, ok := p.Body.(part.Inferrer); ok {
		body.Infer()
	}
	p.Body.Place(&problem.List{})
	p.Size.Stated = wire.Measure(p.Body.Layout) != len(p.Data)
}

// differsFrom encodes a part on its own, and returns where it departs from data.
func differsFrom(p *container.Part, data []byte, problems *problem.List) (at int, differs bool) {
	written := p.Encode(problems)
	if written == nil {
		return 0, true
	}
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

func makeRaw(p *container.Part) {
	p.DropBody()
	p.Content, p.Size = p.Data, wire.Auto[uint32]{}
}

// parse reads back printed text. It has no root if it passes a limit.
func parse(text string) (root *yamlio.Node, tokens int) {
	if len(text) <= yamlio.MaxSize {
		root, tokens, _ = yamlio.Parse(text, loc.Span{Start: len("---"), End: len(text) - len("...\n")})
	}
	return root, tokens
}

// printWithPatches prints the model, patching whatever its bytes get wrong.
func (im decoder) printWithPatches() (text string, ok bool) {
	im.Patches = nil
	text, built := im.printAndBuild()
	if built != nil && !bytes.Equal(built.Data, im.Data) {
		im.Patches = patchesFor(built, im.Data)
		text, built = im.printAndBuild()
	}
	return text, built != nil && bytes.Equal(built.Data, im.Data)
}

func (im decoder) printAndBuild() (string, *container.Image) {
	text := schema.Outline(im.Describe()).Print(schema.Lossless, nil)
	if root, _ := parse(text); root != nil {
		if built := container.Build(root, &problem.List{}, im.Cache); built.Data != nil {
			return text, built
		}
	}
	return "", nil
}

// patchesFor returns the patches that turn the image's bytes into the wanted ones.
func patchesFor(im *container.Image, want []byte) (patches []container.Patch) {
	overwrite := func(start, end int) {
		offset := wire.Auto[uint64]{Value: uint64(start), Stated: true}
		patches = append(patches, container.Patch{Offset: offset, Bytes: want[start:end]})
	}
	for _, f := range im.Map() {
		start, end := min(f.Bytes.Start, len(want)), min(f.Bytes.End, len(want))
		if bytes.Equal(im.Data[start:end], want[start:end]) || im.IsComputedDigest(f) {
			continue
		}
		if _, isNumber := f.Value.(*schema.Number); isNumber && end == f.Bytes.End {
			value := strconv.FormatUint(schema.Extract(want[start:end], f.Mask), 10)
			patches = append(patches, container.Patch{Field: f.Path(), Value: schema.Literal{Text: value}})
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
		patches = append(patches, container.Patch{Truncate: wire.Auto[uint64]{Value: uint64(len(want)), Stated: true}})
	}
	return patches
}
