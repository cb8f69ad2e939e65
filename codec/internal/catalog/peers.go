package catalog

import (
	"crypto/md5"

	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/wire"
)

// A Held is a part as its container has it.
type Held struct {
	Body    part.Body // nil if it is raw bytes
	Damaged bool      // the body was not read to its end
	Data    []byte
}

// peers remembers its answers, since any number of parts may ask.
type peers struct {
	find     func(name string) *Held
	cache    *memo.Cache
	asLLVM   bool
	programs map[string]*program.Program
	digests  map[*program.Program][]byte
}

// NewPeers returns what the parts of one container are told of each other. The
// function finds its first part of a name, or nil.
func NewPeers(find func(name string) *Held, cache *memo.Cache, asLLVM bool) part.Peers {
	return &peers{find: find, cache: cache, asLLVM: asLLVM, programs: map[string]*program.Program{}, digests: map[*program.Program][]byte{}}
}

// program returns the program in a part, even if it is given as Content.
func (p *peers) program(name string) *program.Program {
	found, known := p.programs[name]
	if known {
		return found
	}
	if holder := p.find(name); holder != nil {
		if found, _ = holder.Body.(*program.Program); found == nil {
			found = &program.Program{}
			if wire.Read(holder.Data, 0, &wire.Ledger{}, found.Layout) != nil {
				found = nil
			}
		} else if holder.Damaged {
			found = nil
		}
	}
	p.programs[name] = found
	return found
}

func (p *peers) Stage() (part.Stage, bool) {
	for _, name := range []string{"DXIL", "ILDB"} {
		if found := p.program(name); found != nil {
			return part.Stage(min(found.ShaderKind, uint16(part.InvalidStage))), true
		}
	}
	return 0, false
}

func (p *peers) BitcodeDigest(debug bool) ([]byte, bool) {
	found := p.program("DXIL")
	if debug && p.program("ILDB") != nil {
		found = p.program("ILDB")
	}
	if found == nil {
		return nil, false
	}
	if p.digests[found] == nil {
		sum := memo.Get(p.cache, "digest", found.Bitcode, md5.Sum)
		p.digests[found] = sum[:]
	}
	return p.digests[found], true
}

func (p *peers) AsLLVM() bool { return p.asLLVM }
