package fxc

import (
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/part/rdef"
	"example.com/dxplay/codec/internal/printout/comment"
)

func TestRegistersInAStruct(t *testing.T) {
	c := comments{comment.Block{Marker: "//"}}
	c.heldRegisters(rdef.Variable{})
	c.heldRegisters(rdef.Variable{Textures: rdef.Registers{First: 1, Count: 2}, Samplers: rdef.Registers{Count: 1}})
	if want := strings.Repeat(" ", 40) + "// Textures:  t1-t2, Sampler: s0\n"; c.String() != want {
		t.Errorf("got %q, want %q", c.String(), want)
	}
}
