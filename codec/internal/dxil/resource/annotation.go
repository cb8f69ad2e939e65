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
	Width            uint32 // of a bit-field, whose Offset is in bits from the start of its word

	bitFields node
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
	return fieldOf(node(a).child(i + 1))
}

// BitFields returns those that the field holds. Such a field has no name of its own.
func (f Field) BitFields() (fields []Field) {
	const widestWord = 64
	for i := range min(len(f.bitFields), widestWord) {
		field, _ := fieldOf(f.bitFields.child(i))
		fields = append(fields, field)
	}
	return fields
}

func fieldOf(tags node) (f Field, ok bool) {
	const matrixTag, offsetTag, nameTag, componentTag, bitFieldsTag, widthTag, rowMajor = 2, 3, 6, 7, 11, 12, 1
	matrix, name, offset := tags.tagged(matrixTag).child(0), tags.tagged(nameTag), tags.tagged(offsetTag)
	return Field{
		Name: name.at(0).String, Offset: offset.number(0), Component: tags.tagged(componentTag).number(0),
		Matrix: matrix != nil, Rows: matrix.number(0), Columns: matrix.number(1), RowMajor: matrix.number(2) == rowMajor,
		Width: tags.tagged(widthTag).number(0), bitFields: tags.tagged(bitFieldsTag).child(0),
	}, name != nil || offset != nil
}
