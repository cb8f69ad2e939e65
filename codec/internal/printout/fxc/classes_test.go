package fxc

import (
	"encoding/binary"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/printout/comment"
)

func TestClasses(t *testing.T) {
	data, _ := binary.Append(nil, binary.LittleEndian, []uint32{
		1, 1, 1, 3, 56, 44, 28, // the header
		3, 1, 72, 76, // an interface
		80, 7 << 16, 1, // a class
		82, 2 << 16, 5<<16 | 1, 0xFFFF << 16, // an instance
		0, 4, 'A' | 'a'<<16,
	})
	c := comments{comment.Block{Marker: "//"}}
	if !c.classes(data) {
		t.Error("a sound part is called damaged")
	}
	for _, want := range []string{
		"// A                                 0         7       1       0\n",
		"// a[2]                           0  1         5       0       -\n",
		"// | Type ID  |   0-2   |0    \n// | Table ID |         |4    \n",
	} {
		if !strings.Contains(c.String(), want) {
			t.Errorf("no %q in\n%s", want, c.String())
		}
	}
	for size := range data {
		if c.classes(data[:size]) {
			t.Errorf("the first %d bytes are called sound", size)
		}
	}
}
