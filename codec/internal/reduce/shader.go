package reduce

import (
	"slices"

	"example.com/dxplay/codec/internal/catalog"
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/wire"
)

// A shader is a container taken apart. Nobody may change what it points to.
type shader struct {
	header container.Header     // with the HashMode that candidates get
	parts  []*container.RawPart // nil where one is gone, so that indices hold
	tail   []byte
	rehash bool // whether HASH follows the bitcode
}

// with returns the shader with other data in a part.
func (s shader) with(at int, data []byte) shader {
	s.parts = slices.Clone(s.parts)
	s.parts[at] = &container.RawPart{Name: s.parts[at].Name, Data: data}
	return s
}

func (s shader) without(at int) shader {
	s.parts = slices.Clone(s.parts)
	s.parts[at] = nil
	return s
}

// find returns the index of the first part of a name, or -1.
func (s shader) find(name string) int {
	return slices.IndexFunc(s.parts, func(p *container.RawPart) bool { return p != nil && p.Name == name })
}

func (s shader) encode() ([]byte, error) {
	if at := s.find("HASH"); at >= 0 && s.rehash {
		s = s.with(at, s.hashed(s.parts[at].Data))
	}
	var parts []container.RawPart
	for _, p := range s.parts {
		if p != nil {
			parts = append(parts, *p)
		}
	}
	return container.Assemble(s.header, s.header.HashMode, parts, s.tail...)
}

// hashed returns the data of HASH with the digest of the bitcode, if there is any.
func (s shader) hashed(data []byte) []byte {
	var hash shaderhash.Hash
	if wire.Read(data, 0, &wire.Ledger{}, hash.Layout) != nil {
		return data
	}
	peers := catalog.NewPeers(func(name string) *catalog.Held {
		if at := s.find(name); at >= 0 {
			return &catalog.Held{Data: s.parts[at].Data}
		}
		return nil
	}, &memo.Cache{}, false)
	digest, ok := peers.BitcodeDigest(hash.Flags&shaderhash.IncludesSource != 0)
	if !ok {
		return data
	}
	hash.Digest, data = digest, slices.Clone(data)
	wire.Write(data, 0, &wire.Ledger{}, hash.Layout)
	return data
}
