package resource

import "example.com/dxplay/codec/internal/ir"

// An Annotation is what !dx.typeAnnotations says of a struct: its size, and then its fields.
type Annotation node

// A Field is what HLSL knew of a struct's member, and its type does not say.
type Field struct {
	Name             string
	Offset           uint32 // from the start of the struct, in a constant buffer
	Component        uint32
	Matrix, RowMajor bool
	Rows, Columns    uint32 // of a matrix
}

// Annotations returns those of a module's structs.
func Annotations(m *ir.Module) map[*ir.Type]Annotation {
	const ofStructs = 0 // the other list is of functions
	annotations := map[*ir.Type]Annotation{}
	lists := node(m.NamedMetadata("dx.typeAnnotations"))
	for i := range lists[:min(len(lists), 2)] {
		list := lists.child(i)
		for j := 1; j < len(list) && list.number(0) == ofStructs; j += 2 {
			if v, a := list.at(j).Value, list.child(j+1); v != nil && len(a) > 0 {
				annotations[v.Type] = Annotation(a)
			}
		}
	}
	return annotations
}

// Size returns that of the struct in a constant buffer.
func (a Annotation) Size() uint32 { return node(a).number(0) }

// Field returns a member's annotation. The byte that fills an empty struct has none.
func (a Annotation) Field(i int) (f Field, ok bool) {
	const matrixTag, offsetTag, nameTag, componentTag, rowMajor = 2, 3, 6, 7, 1
	tags := node(a).child(i + 1)
	matrix, name := tags.tagged(matrixTag).child(0), tags.tagged(nameTag)
	return Field{
		Name: name.at(0).String, Offset: tags.tagged(offsetTag).number(0), Component: tags.tagged(componentTag).number(0),
		Matrix: matrix != nil, Rows: matrix.number(0), Columns: matrix.number(1), RowMajor: matrix.number(2) == rowMajor,
	}, name != nil
}
