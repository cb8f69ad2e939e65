package summary

import (
	"fmt"
	"testing"

	"example.com/dxplay/codec/internal/reflection"
)

func TestCells(t *testing.T) {
	buffer := reflection.Buffer{Members: []reflection.Member{
		{Name: "m", Offset: 32, Scalar: "float", ScalarSize: 4, Rows: 3, Columns: 2, Matrix: true},
		{Name: "d", Scalar: "double", ScalarSize: 8, Rows: 1, Columns: 3},
		{Name: "s", Offset: 64, Elements: 1000, Stride: 16, Members: []reflection.Member{
			{Name: "x", Offset: 68, Scalar: "int", ScalarSize: 4, Rows: 1, Columns: 1},
		}},
	}}
	cells, whole := Cells(buffer, 7)
	const want = "[{d  0 16 1} {d  16 8 1} {m, column 0  32 12 0} {m, column 1  48 12 0} {s[0].x  68 4 2} {s[1] to [998]  80 15968 2} {s[999].x  16052 4 2}]"
	if got := fmt.Sprint(cells); got != want || !whole {
		t.Errorf("got %s, %t\nwant %s", got, whole, want)
	}
	if cells, whole := Cells(buffer, 6); len(cells) != 6 || whole {
		t.Errorf("with room for 6, got %d cells, and whole is %t", len(cells), whole)
	}
}
