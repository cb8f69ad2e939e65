package psv

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/wire"
)

// ForDXC returns an empty part, outside any container, that is placed as DXC does it.
// Its table of semantic indices starts with those given.
func ForDXC(indices []uint32) *Info {
	p := &Info{context: part.Context{Size: &wire.Auto[uint32]{}, Peers: noPeers{}}}
	p.stringOrder, p.firstIndices = listed, indices
	return p
}

type noPeers struct{}

func (noPeers) Stage() (part.Stage, bool)         { return 0, false }
func (noPeers) BitcodeDigest(bool) ([]byte, bool) { return nil, false }
func (noPeers) AsLLVM() bool                      { return false }
