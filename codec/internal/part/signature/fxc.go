package signature

import (
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

// AsFXC returns the data of a part as fxc lays it out: with the records in the
// order given, and each name stored once.
func AsFXC(name string, parameters []Parameter) []byte {
	s := &Signature{
		Parameters: parameters, recordOrder: listed, aligned: 1, filler: fxcFiller,
		form: formOf(name), context: part.Context{Name: name, Size: &wire.Auto[uint32]{}},
	}
	s.Place(&problem.List{})
	return wire.Encode(s.Layout)
}

// RecordAt returns the index of the record that holds a byte of a part, which may be past the last.
func RecordAt(name string, offset int) (index int, ok bool) {
	return (offset - headerSize) / formOf(name).size, offset >= headerSize
}
