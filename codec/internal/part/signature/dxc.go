package signature

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// AsDXC returns the data of a part as DXC lays it out, with the records sorted.
func AsDXC(name string, parameters []Parameter, aligned bool) []byte {
	s := &Signature{Parameters: parameters, form: formOf(name), context: part.Context{Name: name, Size: &wire.Auto[uint32]{}}}
	if aligned {
		s.aligned = 1
	}
	s.Place(&problem.List{})
	return wire.Encode(s.Layout)
}

// WithNameCopy returns the parameter with one of several stored copies of its name, from 0.
func (p *Parameter) WithNameCopy(which uint32) Parameter {
	q := *p
	q.nameCopy = which
	return q
}
