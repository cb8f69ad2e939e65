package printout

import (
	"sync"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
)

// A host is a container whose program is about to be replaced.
type host struct {
	*container.Image
	modules map[string]func() storedModule // by the part's name
}

// A storedModule is nil if its part is missing or cannot be read.
type storedModule struct {
	*ir.Module
	order ir.Order
}

// newHost starts to read the modules, which takes about as long as parsing the listing does meanwhile.
func newHost(im *container.Image) host {
	h := host{im, map[string]func() storedModule{}}
	for _, name := range dxcCompiler.parts {
		var code []byte
		if p := dxcCompiler.find(im, name); p != nil {
			code = dxcCompiler.codeOf(p)
		}
		h.modules[name] = sync.OnceValue(func() storedModule {
			m, order, err := read.Module(code)
			if err != nil {
				return storedModule{}
			}
			order, _ = write.Fit(m, order, code)
			return storedModule{m, order}
		})
		if code != nil {
			go h.modules[name]()
		}
	}
	return h
}
