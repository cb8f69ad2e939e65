package printout

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
)

// A host is a container whose program is about to be replaced.
type host struct {
	*container.Image
	running func() storedModule // that of the part DXIL
}

// A storedModule is nil if its part is missing or cannot be read.
type storedModule struct {
	*ir.Module
	order ir.Order
}

// newHost starts to read the module that most listings replace, which takes about as long as parsing one.
func newHost(im *container.Image) host {
	p := im.Find("DXIL")
	return host{im, meanwhile(func() storedModule { return readStored(p) })}
}

func (h host) moduleIn(p *container.Part) storedModule {
	if p.Name == "DXIL" {
		return h.running()
	}
	return readStored(p)
}

func readStored(p *container.Part) storedModule {
	if p == nil {
		return storedModule{}
	}
	code := dxcCompiler.codeOf(p)
	m, order, err := read.Module(code)
	if err != nil {
		return storedModule{}
	}
	order, _ = write.Fit(m, order, code)
	return storedModule{m, order}
}
