package rdat

import (
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

// The names of values.
var (
	stages        = schema.Stored(32).Named(part.Stages)
	stageMask     = schema.StoredFlags(32, stageBits())
	functionFlags = schema.StoredFlags(16, []schema.Name{
		{Value: 0x01, Name: "NodeProgramEntry", Doc: "It is a node at which a work graph can start."},
		{Value: 0x02, Name: "WritesPosition", Doc: "It writes a position."},
		{Value: 0x04, Name: "WritesDepth", Doc: "It writes depth."},
		{Value: 0x08, Name: "PerSample", Doc: "It runs for each sample."},
		{Value: 0x10, Name: "UsesViewID", Doc: "It reads the view ID."},
	})
	hitGroupTypes = label.Enum(0, "Triangles Procedural")
	launchTypes   = label.Enum(1, "Broadcasting Coalescing Thread")

	subobjectKinds = label.Enum(0, `StateObjectConfig GlobalRootSignature LocalRootSignature - - - - -
ExportAssociation ShaderConfig PipelineConfig HitGroup PipelineConfig1`)
	ioAttributes       = label.Enum(1, "NodeID MaxRecords MaxRecordsSharedWith RecordSize DispatchGrid ArraySize Sparse RecordAlignment")
	functionAttributes = label.Enum(1, "NodeID NumThreads ShareInputOf DispatchGrid MaxRecursionDepth LocalRootTableIndex MaxDispatchGrid")
)

// A row is what one record says, by the keys of its columns.
type row map[string]reading

// A reading is one value of a row. The column's storage says which field counts.
type reading struct {
	number  int
	text    string
	numbers []int
	names   []string
	bytes   loc.Span
}

func (r row) word(key string) uint32 { return uint32(r[key].number) }

// record names a record in a type of section, and notes what it adds to the Contents.
func (r *reader) record(section int) {
	t, span, values := layouts[section], r.Span(), row{}
	first := 0
	for i := range t.columns {
		// The record's frame ends before the columns that its stride lacks.
		if c := &t.columns[i]; t.has(c, uint64(first), t.stride) {
			isStored := len(r.Peek()) >= int(c.size)
			values[c.key] = r.column(c)
			first = values[t.columns[0].key].number
			if isStored && c.storage == inPlace && picksRecord(t, c, values) {
				r.checkPick(c, "is", values[c.key].number)
			}
		}
	}
	switch section {
	case resourceTable:
		r.addResource(values, span)
	case functionTable:
		r.addFunction(values, span)
	case subobjectTable:
		r.addPiece(values, span)
		if subobjectKinds.NameOf(first) != "" {
			r.Field("Padding", label.Bytes, len(r.Peek()), "Room that other kinds of subobject need.", schema.Hidden)
		}
	}
}

func (r *reader) column(c *column) (found reading) {
	switch c.storage {
	case inPlace:
		found.number = r.Field(c.key, c.value, int(c.size), c.doc, 0)
	case asKind:
		found.number = r.Word(c.key, r.resourceKinds, c.doc)
	case asOrdinal:
		found.number = r.Derived(c.key, c.doc)
	case asString:
		found.text = r.name(c.key, c.doc)
	case asNumbers:
		found.numbers = r.rows(c.key, c.doc)
		for _, n := range found.numbers {
			r.checkPick(c, "has", n)
		}
	case asNames:
		found.names = r.names(c.key, c.doc)
	case asBytes:
		found.bytes = r.rootSignature()
	}
	return found
}

// picksRecord reports whether a single number stands for a record of the column's table.
func picksRecord(t *table, c *column, values row) bool {
	switch {
	case c.into == 0, values.word(c.key) == null:
		return false
	case c.into == nodeTable: // other stages have tables of their own
		return stages.NameOf(values["ShaderKind"].number) == "Node"
	}
	return namesNode(t.kindOf(uint64(values["Kind"].number)))
}

// checkPick blames a column that picks a record which its table lacks.
func (r *reader) checkPick(c *column, verb string, index int) {
	if count := r.counts[c.into]; c.into != 0 && index >= count {
		r.Failf(c.key, "%s %d, but the %s section has %s, counted from 0", verb, index, sectionTypes.NameOf(int(c.into)), problem.Count(count, "record"))
	}
}

func (r *reader) rootSignature() (span loc.Span) {
	offset := r.Derived("DataOffset", "Where the root signature starts in the RawBytes.")
	size := r.Derived("DataSize", "The size of the root signature in bytes.")
	r.in(bytesSection, "DataOffset", offset, 1, func() {
		if left := len(r.Peek()); uint32(size) > uint32(left) {
			r.Failf("DataSize", "is %d, but the RawBytes section ends after %d of those bytes", uint32(size), left)
		}
		r.At(r.Pos(), min(size, len(r.Peek())), func() { span = r.Span(); r.Embed("RTS0") })
	})
	return span
}

func (r *reader) addFunction(values row, span loc.Span) {
	r.found.Functions = append(r.found.Functions, Export{
		Name: values["Name"].text, MangledName: values["MangledName"].text,
		Stage: part.Stage(values["ShaderKind"].number), Resources: values["Resources"].numbers,
		PayloadSize: values.word("PayloadSize"), AttributeSize: values.word("AttributeSize"),
		Features: values.word("Features"), Bytes: span,
	})
}

func (r *reader) addPiece(values row, span loc.Span) {
	s := Piece{
		Name: values["Name"].text, Kind: PieceKind(values["Kind"].number), Bytes: span,
		RootSignature: values["Data"].bytes, Target: values["Subobject"].text, Exports: values["Exports"].names,
		MaxPayloadSize: values.word("MaxPayloadSize"), MaxAttributeSize: values.word("MaxAttributeSize"),
		MaxRecursionDepth: values.word("MaxRecursionDepth"), Flags: values.word("Flags"), Procedural: values.word("Type") != 0,
	}
	if s.Kind == GroupsHits {
		for _, key := range HitGroupStages {
			s.Exports = append(s.Exports, values[key].text)
		}
	}
	r.found.Pieces = append(r.found.Pieces, s)
}

func stageBits() (bits []schema.Name) {
	for bit, stage := range part.Stages.Words() {
		bits = append(bits, schema.Name{Value: 1 << bit, Name: stage, Doc: "It can be used in this stage."})
	}
	return bits
}
