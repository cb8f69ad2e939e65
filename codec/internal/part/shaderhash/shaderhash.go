// Package shaderhash is the HASH part: an ordinary MD5 that identifies the bitcode.
package shaderhash

import (
	"bytes"
	"crypto/md5"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// IncludesSource is the flag for a digest of the module with debug information.
const IncludesSource = 1

const auto = "auto"

var (
	flagNames = []schema.Name{{Value: IncludesSource, Name: "IncludesSource",
		Doc: "The digest is of the module with debug information, as DXC's -Zss makes it."}}
	modes = &schema.Enum{Names: []schema.Name{{Name: auto, Doc: "The MD5 of the bitcode."}}}
)

// A Hash names a shader for tools that look up its debug file.
type Hash struct {
	Flags  uint32
	Digest []byte

	mode  string
	peers part.Peers
}

// New returns an empty hash.
func New(context part.Context) part.Body { return &Hash{peers: context.Peers} }

// Describe implements part.Body.
func (h *Hash) Describe() schema.Value {
	return schema.Record(h, func(v *schema.Visitor) {
		v.Field("Flags", schema.Flags(&h.Flags, flagNames).Exhaustive(), "What the digest was taken of.", schema.Inline)
		v.Field("Digest", schema.Digest(&h.Digest, &h.mode, modes),
			"The MD5 of DXIL's bitcode, or with IncludesSource of ILDB's. Tools find debug files by it.")
	})
}

// Expected returns the digest that auto gives.
func (h *Hash) Expected() ([]byte, bool) { return h.peers.BitcodeDigest(h.Flags&IncludesSource != 0) }

// Infer implements part.Inferrer.
func (h *Hash) Infer() {
	if h.peers.AsLLVM() { // LLVM's text has the bytes in any case
		return
	}
	if digest, ok := h.Expected(); ok && bytes.Equal(digest, h.Digest) {
		h.mode = auto
	}
}

// Place implements part.Body.
func (h *Hash) Place(problems *problem.List) {
	if h.mode != auto {
		return
	}
	if digest, ok := h.Expected(); ok {
		h.Digest = digest
	} else {
		problems.Warnf(&h.Digest, "is auto, but there is no DXIL part to hash, so zeros are written")
	}
}

// Layout implements part.Body.
func (h *Hash) Layout(w *wire.Walker) {
	wire.Uint(w, &h.Flags)
	wire.Bytes(w, &h.Digest, md5.Size)
}
