package reflection

import "strconv"

// RowSize is the size of a constant buffer's register, in bytes.
const RowSize = 16

// A Member is a variable in a buffer or in a struct.
type Member struct {
	Name   string
	Type   string // of one element, without row_major: "float", "uint2", "float4x3" or a struct's name
	Offset uint32 // from the start of the buffer, even in a struct; in an array of structs, that of the first
	Size   uint32 // of all elements, without the padding after the last

	Scalar        string // the type of its components, such as "float"; "" for a struct
	ScalarSize    uint32 // the bytes that each takes
	Rows, Columns uint32 // 1 and 1 for a scalar, 1 and N for a vector
	Matrix        bool
	RowMajor      bool

	Elements uint32 // 0 unless it is an array; several dimensions count as one
	Stride   uint32 // from one element of an array to the next

	Members []Member // of a struct
	Symbol  string   // a struct's name in a module, such as "hostlayout.struct.Light"

	BitFields []BitField // if it is a word that holds those, and so has no name
}

// A BitField is some bits of a word.
type BitField struct {
	Name string
	Type string // such as "uint, bits 8 to 11"
}

// Label is the member's name, or the names of its bit-fields.
func (m Member) Label() string {
	label := m.Name
	for _, b := range m.BitFields {
		if label != "" {
			label += ", "
		}
		label += b.Name
	}
	return label
}

// IsStruct reports whether the member, or each of its elements, is a struct.
func (m Member) IsStruct() bool { return m.Scalar == "" }

// vectorOf spells a vector, or a scalar if it has one component.
func vectorOf(scalar string, components uint32) string {
	if components <= 1 {
		return scalar
	}
	return scalar + decimal(components)
}

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }

func alignUp(n, to uint32) uint32 { return (n + to - 1) / to * to }

// finish works out the type of a number, and any member's size and stride, from its shape.
func (m *Member) finish(kind BufferKind) {
	inRows := kind != Structured
	size := m.Rows * m.Columns * m.ScalarSize
	switch {
	case m.IsStruct():
		for _, inner := range m.Members {
			size = max(size, inner.Offset-m.Offset+inner.Size)
		}
		if !inRows {
			size = alignUp(size, m.alignment())
		}
	case m.Matrix:
		m.Type = m.Scalar + decimal(m.Rows) + "x" + decimal(m.Columns)
		vectors, length := m.Columns, m.Rows*m.ScalarSize
		if m.RowMajor {
			vectors, length = m.Rows, m.Columns*m.ScalarSize
		}
		if inRows && vectors > 0 {
			size = (vectors-1)*alignUp(length, RowSize) + length
		}
	default:
		m.Type = vectorOf(m.Scalar, m.Columns)
	}
	if m.Size = size; m.Elements > 0 {
		if m.Stride = size; inRows {
			m.Stride = alignUp(size, RowSize)
		}
		m.Size += (m.Elements - 1) * m.Stride
	}
}

// alignment is that of a member in a structured buffer.
func (m *Member) alignment() uint32 {
	widest := max(m.ScalarSize, 1)
	for i := range m.Members {
		widest = max(widest, m.Members[i].alignment())
	}
	return widest
}

// Types may be shared or hold themselves, so a small part can describe any number of members.
const (
	maxMembers = 1 << 16
	maxDepth   = 32
)

// TooMany is among what is Missing once the members pass their limits.
const TooMany = "The buffers have too many members, or nest them too deeply, so some are left out."

// A budget counts the members of all of a shader's buffers.
type budget struct {
	spent    int
	exceeded bool
}

// allows reports whether there is room for one more member at a depth.
func (b *budget) allows(depth int) bool {
	if b.spent >= maxMembers || depth > maxDepth {
		b.exceeded = true
		return false
	}
	b.spent++
	return true
}
