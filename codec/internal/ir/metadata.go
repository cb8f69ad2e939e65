package ir

import "example.com/dxplay/codec/internal/loc"

// A MetadataKind says what a Metadata is. Its number is the code of its record.
type MetadataKind uint8

// The kinds of metadata that code tells apart; Layout knows the other debug records.
const (
	MDString     MetadataKind = 1  // String
	MDValue      MetadataKind = 2  // Value: a constant or, directly in a call, an argument or instruction
	MDTuple      MetadataKind = 3  // Operands
	MDLocation   MetadataKind = 7  // Ints: line, column. Operands: scope, inlinedAt
	MDGeneric    MetadataKind = 12 // Ints: tag. Operands: header, then any number more
	MDExpression MetadataKind = 29 // Ints: any number of operations and their arguments
	MDLast       MetadataKind = 32
)

// Metadata is a string, a value or a node. Strings and values are interned. Nodes
// may form cycles and long chains, so they are walked without recursion.
type Metadata struct {
	Kind     MetadataKind
	Distinct bool
	ID       int
	String   string
	Value    *Value
	Operands []*Metadata // nil is null; a debug record's are in LLVM's order, by Field.Slot
	Ints     []uint64    // a debug record's numbers, by Field.Slot
	Text     loc.Span
}

// IsNode reports whether md is a tuple or a debug record. It may be nil.
func (md *Metadata) IsNode() bool { return md != nil && md.Kind >= MDTuple }

// NamedMetadata is a list of nodes such as !dx.entryPoints.
type NamedMetadata struct {
	Name     string
	Operands []*Metadata
	Text     loc.Span
}

// An Attachment is a node that an instruction or function carries.
type Attachment struct {
	Kind string // without the !
	Node *Metadata
}

// NewMetadata makes metadata that is not interned. Kind 0 is for a forward
// reference, to be filled in where it is.
func (m *Module) NewMetadata(kind MetadataKind) *Metadata {
	if len(m.metadataSlab) == 0 {
		m.metadataSlab = make([]Metadata, min(16+len(m.Metadata)/2, 512))
	}
	md := &m.metadataSlab[0]
	m.metadataSlab = m.metadataSlab[1:]
	md.ID = len(m.Metadata)
	md.SetKind(kind)
	m.Metadata = append(m.Metadata, md)
	return md
}

// SetKind sets the kind and, for a debug record, makes room for its fields.
func (md *Metadata) SetKind(kind MetadataKind) {
	md.Kind = kind
	if l := kind.Layout(); l != nil {
		md.Operands, md.Ints = make([]*Metadata, l.Operands), make([]uint64, l.Ints)
	}
}

// MDString returns a string as metadata.
func (m *Module) MDString(s string) *Metadata {
	m.startKey(keyMetadata, uint64(MDString))
	m.addKeyString(s)
	md := m.internMetadata(MDString)
	md.String = s
	return md
}

// MDValue returns a value as metadata.
func (m *Module) MDValue(v *Value) *Metadata {
	m.startKey(keyMetadata, uint64(MDValue), uint64(v.ID))
	md := m.internMetadata(MDValue)
	md.Value = v
	return md
}

func (m *Module) internMetadata(kind MetadataKind) *Metadata {
	md, ok := m.known().(*Metadata)
	if !ok {
		md = m.NewMetadata(kind)
		m.remember(md)
	}
	return md
}

// Unique returns the first node given to it that has the same kind, operands
// and numbers as md. A distinct node is equal only to itself.
func (m *Module) Unique(md *Metadata) *Metadata {
	if md.Distinct {
		return md
	}
	m.startKey(keyMetadata, uint64(md.Kind), uint64(len(md.Operands)))
	for _, o := range md.Operands {
		if o == nil {
			m.addKey(0)
		} else {
			m.addKey(uint64(o.ID) + 1)
		}
	}
	for _, n := range md.Ints {
		m.addKey(n)
	}
	if first, ok := m.known().(*Metadata); ok {
		return first
	}
	m.remember(md)
	return md
}

// NamedMetadata returns the nodes under a name such as "dx.version", or nil.
func (m *Module) NamedMetadata(name string) []*Metadata {
	for _, n := range m.Named {
		if n.Name == name {
			return n.Operands
		}
	}
	return nil
}
