package container

import (
	"crypto/md5"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/codec/internal/wire"
)

// peers is what a container tells its parts about each other. It remembers its
// answers, since any number of parts may ask.
type peers struct {
	container *Container
	asLLVM    bool
	programs  map[string]*program.Program
	digests   map[*program.Program][]byte
}

func (c *Container) sharedPeers() *peers {
	if c.peers == nil {
		c.peers = &peers{container: c, programs: map[string]*program.Program{}, digests: map[*program.Program][]byte{}}
	}
	return c.peers
}

// program returns the program in a part, even if it is given as Content.
func (p *peers) program(name string) *program.Program {
	found, known := p.programs[name]
	if known {
		return found
	}
	if holder := p.container.Find(name); holder != nil {
		if found, _ = holder.Body.(*program.Program); found == nil {
			found = &program.Program{}
			if wire.Read(holder.raw(), 0, &wire.Ledger{}, found.Layout) != nil {
				found = nil
			}
		} else if holder.Fault != nil {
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
		sum := md5.Sum(found.Bitcode)
		p.digests[found] = sum[:]
	}
	return p.digests[found], true
}

func (p *peers) AsLLVM() bool { return p.asLLVM }
