package psv

import (
	"slices"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

// HasLinAlg is the bit of Flags which says that the tables of linear algebra are stored.
const HasLinAlg = 1

// linAlgKinds has the tables in byte order. A record of 3 words, other than a shape, starts with a run of the index table.
var linAlgKinds = [...]struct {
	key, doc string
	words    int // in a record
}{
	{"LinAlgShapes", "The shapes of matrix operations, three words each: M, N and K.", 3},
	{"LinAlgConstructions", "The matrices that are made, three words each: a position among the SemanticIndices, how many of those pick LinAlgShapes, and the type.", 3},
	{"LinAlgVectorMultiplies", "A word for each product with a vector: from the low byte, the types of result, matrix and vector, and flags.", 1},
	{"LinAlgWaveMultiplies", "The products within a wave, as in LinAlgConstructions, with a byte each for the types of the result, A and B.", 3},
	{"LinAlgGroupMultiplies", "The products within a thread group, as in LinAlgWaveMultiplies.", 3},
	{"LinAlgOuterProducts", "A word for each outer product: from the low byte, the types of result and vector.", 1},
	{"LinAlgAccumulations", "A word for each accumulating store: from the low byte, the type, and flags.", 1},
}

// linAlg is what Shader Model 6.10 says of the matrix operations that a shader uses.
type linAlg struct {
	size   uint32 // of the counts
	tables [len(linAlgKinds)]struct {
		count, stride uint32
		words         []uint32
	}
}

func (l *linAlg) describe(v *schema.Visitor) {
	v.Field("LinAlgInfoSize", schema.Uint(&l.size), "The size of the counts that follow.", schema.Hidden)
	for i, kind := range linAlgKinds {
		t := &l.tables[i]
		v.Field(kind.key+"Count", schema.Uint(&t.count), "The number of records.", schema.Hidden)
		v.Field(kind.key+"Stride", schema.Uint(&t.stride), "The size of each record. It is stored only if there are any.", schema.Hidden)
		v.Field(kind.key, schema.Words(&t.words, schema.Stored(32).Hex()), kind.doc, schema.Extension)
	}
}

func (l *linAlg) place(problems *problem.List) {
	l.size = uint32(4 * len(l.tables))
	for i, kind := range linAlgKinds {
		t := &l.tables[i]
		if t.count, t.stride = uint32(len(t.words)/kind.words), uint32(4*kind.words); len(t.words)%kind.words != 0 {
			problems.Errorf(&t.words, "has %s, but needs %d for each record", problem.Count(len(t.words), "word"), kind.words)
		}
	}
}

func (l *linAlg) layout(w *wire.Walker) {
	expect := func(size *uint32, words int) {
		if wire.Uint(w, size); *size != uint32(4*words) {
			w.Failf(size, "is %d, but the only layout that dxplay knows has %d", *size, 4*words)
		}
	}
	expect(&l.size, len(l.tables))
	for i := range l.tables {
		wire.Uint(w, &l.tables[i].count)
	}
	for i, kind := range linAlgKinds {
		if t := &l.tables[i]; t.count > 0 {
			if expect(&t.stride, kind.words); w.Fits(&t.count, t.count, 4*kind.words) {
				wire.Table(w, &t.words, int(t.count)*kind.words, 4)
			}
		}
	}
}

// markIndices marks the entries of the index table that pick shapes.
func (l *linAlg) markIndices(used []bool) {
	for i := 1; i < len(l.tables); i++ {
		for record := range slices.Chunk(l.tables[i].words, linAlgKinds[i].words) {
			for at := uint64(record[0]); len(record) == 3 && at < min(uint64(record[0])+uint64(record[1]), uint64(len(used))); at++ {
				used[at] = true
			}
		}
	}
}
