package bitstream

import (
	"bytes"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

// entries reads a whole stream, keeping so many operands of each record.
func entries(data []byte, keep int) (all []Entry, err error) {
	r := NewReader(data)
	for r.Keep = keep; r.Next() != Done; {
		e := r.Entry
		e.Ops = append([]uint64{}, e.Ops...)
		all = append(all, e)
	}
	return all, r.Err()
}

func write(all []Entry) []byte {
	w := NewWriter(0)
	for _, e := range all {
		switch e.Kind {
		case Enter:
			w.Enter(e.Block, e.Width)
		case End:
			w.End()
		case Define:
			w.Define(e.Abbrev)
		default:
			w.Record(e.AbbrevID, e.Code, e.Ops)
		}
	}
	return w.Bytes()
}

// sample uses every encoding, and abbreviations both shared and a block's own.
func sample() []byte {
	w := NewWriter(0)
	w.Enter(8, 3)
	w.Enter(infoBlock, 2)
	w.Record(0, infoSetBlock, []uint64{14})
	name := w.Define(Abbrev{{Fixed, 3}, {VBR, 8}, {Array, 0}, {Char6, 0}})
	w.End()
	w.Enter(14, 4)
	blob := w.Define(Abbrev{{Literal, 7}, {Fixed, 0}, {Fixed, 32}, {Blob, 0}})
	w.Record(name, 1, []uint64{300, 'a', 'Z', '9', '.', '_'})
	w.Record(blob, 7, []uint64{0, math.MaxUint32, 1, 2, 255})
	w.End()
	w.Record(0, 2, []uint64{0, 31, 32, math.MaxUint64, 1 << 45, 5, 1 << 44, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17})
	w.End()
	return w.Bytes()
}

func TestCopiesOfTheCorpusHaveTheSameBits(t *testing.T) {
	for _, file := range testenv.Bitcodes(t) {
		all, err := entries(file.Data, 0)
		if err != nil || !bytes.Equal(write(all), file.Data) {
			t.Errorf("%s is not copied: %v", file.Name, err)
		}
	}
}

// checkStream checks what holds for any data. A copy may be shorter than its
// original, whose numbers may have needless chunks, but it says the same, and
// copying that gives the same bits.
func checkStream(t *testing.T, data []byte) {
	all, err := entries(data, 0)
	heads, headsErr := entries(data, 1)
	if len(heads) != len(all) || !reflect.DeepEqual(err, headsErr) {
		t.Fatalf("got %d entries and %v, but %d and %v when passing over operands", len(all), err, len(heads), headsErr)
	}
	pos := 8 * len(Magic)
	for i, e := range all {
		if e.Bits.Start != pos || e.Bits.End > 8*len(data) || heads[i].Bits != e.Bits || heads[i].Length != e.Length {
			t.Fatalf("after bit %d, got %+v and %+v", pos, e, heads[i])
		}
		pos = e.Bits.End
	}
	if err != nil {
		return
	}
	copied := write(all)
	again, err := entries(copied, 0)
	if err != nil && len(copied) < len(data) && strings.Contains(err.Error(), "of this size") {
		return
	}
	same := func(a, b Entry) bool {
		return a.Kind == b.Kind && a.Block == b.Block && a.Code == b.Code && slices.Equal(a.Ops, b.Ops)
	}
	if err != nil || !slices.EqualFunc(all, again, same) || !bytes.Equal(write(again), copied) {
		t.Fatalf("the copy gives %+v and %v, want %+v", again, err, all)
	}
}

func FuzzCopy(f *testing.F) {
	f.Add(sample())
	f.Fuzz(checkStream)
}

func TestFlippedBits(t *testing.T) {
	for bit := range 8 * len(sample()) {
		data := sample()
		data[bit/8] ^= 1 << (bit % 8)
		checkStream(t, data)
	}
}

func TestNumbersOfEverySize(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for width := uint64(2); width <= 32; width++ {
		ops := make([]uint64, 200)
		for i := range ops {
			ops[i] = random.Uint64() >> random.IntN(65)
		}
		w := NewWriter(0)
		w.Enter(8, 3)
		w.Record(w.Define(Abbrev{{Literal, 1}, {Array, 0}, {VBR, width}}), 1, ops)
		w.End()
		if all, err := entries(w.Bytes(), 0); err != nil || !slices.Equal(all[2].Ops, ops) {
			t.Errorf("with VBR%d, got %v and %v, want %v", width, all, err, ops)
		}
		checkStream(t, w.Bytes())
	}
}

func TestARecordThatDoesNotFitIsUnabbreviated(t *testing.T) {
	for _, c := range []struct {
		code uint32
		ops  []uint64
		want int
	}{
		{1, []uint64{7, 'a'}, FirstAbbrev},
		{1, []uint64{7}, FirstAbbrev},
		{2, []uint64{7, 'a'}, Unabbreviated},
		{1, []uint64{8, 'a'}, Unabbreviated},
		{1, append(slices.Repeat([]uint64{'a'}, 20), '-'), Unabbreviated},
		{1, []uint64{7, 'a', 'b', 'c', 'd', 'e', 'f', '-'}, Unabbreviated},
		{1, nil, Unabbreviated},
	} {
		w := NewWriter(0)
		w.Enter(8, 3)
		w.Record(w.Define(Abbrev{{Literal, 1}, {Fixed, 3}, {Array, 0}, {Char6, 0}}), c.code, c.ops)
		w.End()
		all, err := entries(w.Bytes(), 0)
		if err != nil || all[2].AbbrevID != c.want || all[2].Code != c.code || !slices.Equal(all[2].Ops, c.ops) {
			t.Errorf("%+v gives %+v and %v", c, all, err)
		}
	}
}

func TestSkippingKeepsSharedAbbreviations(t *testing.T) {
	r := NewReader(sample())
	r.Next()
	r.Next()
	r.Skip()
	if r.Next(); !r.NextRecord() || Text(r.Ops[1:]) != "aZ9._" {
		t.Fatalf("got %+v and %v", r.Entry, r.Err())
	}
	if r.Skip(); !r.NextRecord() || r.Code != 2 || r.NextRecord() || len(r.open.outer) != 0 || r.Err() != nil {
		t.Errorf("got %+v and %v", r.Entry, r.Err())
	}
}

func TestEveryCutIsAFault(t *testing.T) {
	data := sample()
	for length := len(Magic) + 1; length < len(data); length++ {
		r := NewReader(data[:length])
		r.Next()
		r.Skip()
		if _, err := entries(data[:length], 0); err == nil || r.Err() == nil {
			t.Errorf("cut at %d, reading gives %v and skipping %v", length, err, r.Err())
		}
	}
}

// packed returns a block of 3-bit IDs that holds fields, given as value and width, and then a filling.
func packed(filling string, fields ...uint) []byte {
	w := NewWriter(0)
	for ; len(fields) > 0; fields = fields[2:] {
		w.fixed(uint64(fields[0]), fields[1])
	}
	fieldBytes := (w.Pos() + 7) / 8
	w.align()
	return []byte(Magic + "\x21\x0C\x00\x00\xFF\xFF\xFF\x00" + string(w.Bytes()[len(Magic):fieldBytes]) + strings.Repeat(filling, 1000))
}

func TestFaults(t *testing.T) {
	for want, data := range map[string][]byte{
		// An array of a billion literals, which take no bits.
		"more operands":    packed("\x00", 2, 3, 3, 5, 1, 9, uint(Array)<<1, 4, 1, 9, 4, 3, 1<<30-1, 30, 31, 6),
		"nest":             packed("\x41\x18\x00\x00\xFF\xFF\xFF\x00"),
		"64 bits":          packed("\xFF", 3, 3),
		"out of place":     packed("\x00", 2, 3, 1, 5, uint(Array)<<1, 4),
		"is empty":         packed("\x00", 2, 3),
		"header says":      packed("\x00"),
		"42 43 C0 DE":      []byte("BC"),
		"of width 1":       packed("\x00", 2, 3, 1, 5, uint(VBR)<<1, 4, 1, 5),
		"unknown encoding": packed("\x00", 2, 3, 1, 5, 6<<1, 4),

		"at byte 12, a record uses abbreviation 7": packed("\x00", 7, 3),
	} {
		if _, err := entries(data, 0); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
