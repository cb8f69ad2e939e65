package export

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/reflection"
	"example.com/dxplay/codec/internal/shader"
)

const cppStart = `// Constant buffers, with the offsets that HLSL gives them. Needs C++17.
// A bool takes 32 bits. A matrix is an array of its columns, or of its rows if it is row_major.
#include <cstddef>
#include <cstdint>

#pragma pack(push, 1)
`

const cppArray = `
#ifndef DXPLAY_ARRAY
#define DXPLAY_ARRAY
namespace dxplay {
// Elements that start Stride bytes apart. The last has no padding, so the next member may share its row.
template <class T, std::size_t Count, std::size_t Stride> struct Array {
  struct {
    T value;
    std::uint8_t padding[Stride - sizeof(T)];
  } padded[Count - 1];
  T last;
  T &operator[](std::size_t i) { return i < Count - 1 ? padded[i].value : last; }
  const T &operator[](std::size_t i) const { return i < Count - 1 ? padded[i].value : last; }
};
} // namespace dxplay
#endif
`

// largestStruct is far beyond any constant buffer, and within what every compiler takes.
const largestStruct = 1 << 30

// CPPStructs returns each constant or texture buffer as a C++ struct, with a warning for whatever is left out.
func CPPStructs(f *document.File) (text string, diagnostics []document.Diagnostic) {
	im := f.AsRead()
	reflected := reflection.Of(shader.Of(im))
	var losses problem.List
	if text = cppOf(reflected.Buffers, &losses); text == "" {
		why := strings.Join(append([]string{"the container has no layout of a constant buffer."}, reflected.Missing...), " ")
		return "", document.Refusal(errors.New(strings.TrimSuffix(why, ".")))
	}
	for _, sentence := range reflected.Missing {
		losses.Warnf(nil, "%s", strings.TrimSuffix(sentence, "."))
	}
	return text, document.DiagnoseBytes(im, &losses)
}

// cppOf returns "" if none of the buffers is packed in rows.
func cppOf(buffers []reflection.Buffer, losses *problem.List) string {
	w := cppWriter{names: scope{}, declared: map[[2]string]string{}, losses: losses}
	buffers = slices.DeleteFunc(slices.Clone(buffers), func(b reflection.Buffer) bool { return b.Kind == reflection.Structured })
	if len(buffers) == 0 {
		return ""
	}
	var names []string
	for _, b := range buffers {
		names = append(names, b.Name)
	}
	names = w.names.claimAll(names) // first, so that a buffer keeps its name if a struct has the same
	for i, b := range buffers {
		body := w.layOut(b.Declared(), 0)
		const row = reflection.RowSize
		body.padTo((max(min(int64(b.Size), largestStruct), body.size, 1) + row - 1) / row * row)
		w.declare("alignas(16) ", names[i], body)
	}
	start := cppStart
	if w.needsArray {
		start += cppArray
	}
	return start + w.out.String() + "\n#pragma pack(pop)\n"
}

type cppWriter struct {
	out        strings.Builder
	names      scope
	declared   map[[2]string]string // the identifiers of structs, by their name in HLSL and their body
	needsArray bool
	losses     *problem.List
}

// A cppBody is what stands between a struct's braces.
type cppBody struct {
	text   []byte
	names  scope
	fields []cppField
	size   int64
}

type cppField struct {
	name   string
	offset int64
}

func (b *cppBody) padTo(offset int64) {
	if offset > b.size {
		b.text = fmt.Appendf(b.text, "  std::uint8_t %s[%d];\n", b.names.claim(fmt.Sprint("padding", b.size)), offset-b.size)
		b.size = offset
	}
}

func (w *cppWriter) declare(attribute, name string, body *cppBody) {
	fmt.Fprintf(&w.out, "\nstruct %s%s {\n%s};\n", attribute, name, body.text)
	for _, field := range body.fields {
		fmt.Fprintf(&w.out, "static_assert(offsetof(%s, %s) == %d);\n", name, field.name, field.offset)
	}
	fmt.Fprintf(&w.out, "static_assert(sizeof(%s) == %d);\n", name, body.size)
}

// layOut writes the members of a struct that starts at base, after declaring the structs that they need.
func (w *cppWriter) layOut(members []reflection.Member, base uint32) *cppBody {
	members = slices.Clone(members)
	order.Stable(members, func(a, b reflection.Member) int { return cmp.Compare(a.Offset, b.Offset) }) // packoffset may reorder them
	body := &cppBody{names: scope{}}
	var names []string
	for _, m := range members {
		names = append(names, m.Label())
	}
	for i, name := range body.names.claimAll(names) {
		m := members[i]
		offset := int64(m.Offset) - int64(base)
		t := w.typeOf(m)
		why := ""
		switch {
		case t.size == 0 && m.IsStruct() && len(m.Members) == 0:
			body.text = fmt.Appendf(body.text, "  // %s is empty.\n", name)
			continue
		case t.size == 0 || offset+t.size > largestStruct:
			why = "has an impossible size or offset"
		case offset < body.size:
			why = "overlaps the member before it"
		}
		if why != "" {
			body.text = fmt.Appendf(body.text, "  // %s is left out: it %s.\n", name, why)
			w.losses.Warnf(nil, "%s is left out, since it %s", problem.Quote(m.Label()), why)
			continue
		}
		body.padTo(offset)
		body.text = fmt.Appendf(body.text, "  %s %s%s; // %s\n", t.name, name, t.bounds, remark(inHLSL(m, name)))
		body.fields, body.size = append(body.fields, cppField{name, offset}), offset+t.size
	}
	return body
}

// inHLSL says what the C++ declaration does not: the type, a name that had to change, and bit-fields.
func inHLSL(m reflection.Member, name string) string {
	var fields []string
	for _, b := range m.BitFields {
		fields = append(fields, b.Name+": "+b.Type)
	}
	text := m.Type
	if m.Matrix && m.RowMajor {
		text = "row_major " + text
	}
	if m.Name != name && m.Name != "" {
		text += " " + m.Name
	}
	return cmp.Or(strings.Join(fields, "; "), text)
}

// A cppType is declared as "name variable bounds". One that cannot be has no size.
type cppType struct {
	name, bounds string
	size         int64
}

func (w *cppWriter) typeOf(m reflection.Member) (t cppType) {
	switch {
	case m.IsStruct():
		t = w.structOf(m)
	case m.Matrix:
		vectors, components := m.Columns, m.Rows
		if m.RowMajor {
			vectors, components = m.Rows, m.Columns
		}
		const row = reflection.RowSize
		t = w.repeat(scalarOf(m), components, int64(m.ScalarSize))
		t = w.repeat(t, vectors, (t.size+row-1)/row*row)
	case m.Columns == 1:
		t = scalarOf(m)
	default:
		t = w.repeat(scalarOf(m), m.Columns, int64(m.ScalarSize))
	}
	if m.Elements > 0 {
		return w.repeat(t, m.Elements, int64(m.Stride))
	}
	return t
}

func (w *cppWriter) structOf(m reflection.Member) cppType {
	body := w.layOut(m.Members, m.Offset)
	if body.size == 0 {
		return cppType{}
	}
	key := [2]string{m.Type, string(body.text)}
	if w.declared[key] == "" {
		w.declared[key] = w.names.claim(m.Type)
		w.declare("", w.declared[key], body)
	}
	return cppType{name: "struct " + w.declared[key], size: body.size} // a member may have the name of its type
}

// repeat returns an array whose elements are stride bytes apart, with nothing after the last.
func (w *cppWriter) repeat(element cppType, count uint32, stride int64) cppType {
	if count == 0 || element.size == 0 || stride < element.size || int64(count) > largestStruct/stride {
		return cppType{}
	}
	size := int64(count-1)*stride + element.size
	if count == 1 || stride == element.size {
		return cppType{element.name, fmt.Sprintf("[%d]%s", count, element.bounds), size}
	}
	w.needsArray = true
	return cppType{name: fmt.Sprintf("dxplay::Array<%s%s, %d, %d>", element.name, element.bounds, count, stride), size: size}
}

// scalarOf goes by the room that a number takes: a min16float has 32 bits, and a true half is kept as its 16.
func scalarOf(m reflection.Member) cppType {
	t := cppType{size: int64(m.ScalarSize)}
	isFloat := strings.Contains(m.Scalar, "float") || m.Scalar == "half" || m.Scalar == "double"
	switch {
	case !slices.Contains([]int64{1, 2, 4, 8}, t.size):
		return cppType{}
	case isFloat && t.size == 4:
		t.name = "float"
	case isFloat && t.size == 8:
		t.name = "double"
	case strings.Contains(m.Scalar, "int") && !strings.Contains(m.Scalar, "uint"):
		t.name = fmt.Sprintf("std::int%d_t", t.size*8)
	default:
		t.name = fmt.Sprintf("std::uint%d_t", t.size*8)
	}
	return t
}
