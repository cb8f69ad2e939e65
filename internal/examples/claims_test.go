package examples

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// These tests hold what the lessons say against the bytes, which they read for themselves.

// A reading is a lesson with its container.
type reading struct {
	*testing.T
	codec.Lesson
	file *codec.File
}

func readLesson(t *testing.T, name string, solved bool) reading {
	t.Helper()
	text := named(t, name).Text
	if solved {
		text = testenv.Solve(t, name, text)
	}
	doc := encode(t, text)
	lesson, _ := doc.Lesson()
	return reading{t, lesson, doc.File}
}

// says checks that a text has a phrase, with values from the bytes filled in.
func (r reading) says(text, phrase string, values ...any) {
	r.Helper()
	if want := fmt.Sprintf(phrase, values...); !strings.Contains(text, want) {
		r.Errorf("the bytes give %q, but the lesson says %q", want, text)
	}
}

// bits reads some bits of what a step selects.
func (r reading) bits(step, from, width int) (value uint32) {
	for i := range width {
		at := r.Steps[step].Token.Bits.Start + from + i
		value |= uint32(r.file.Bytes()[at/8]>>(at%8)&1) << i
	}
	return value
}

func (r reading) width(step int) int {
	return r.Steps[step].Token.Bits.End - r.Steps[step].Token.Bits.Start
}

// word reads the field that a step selects.
func (r reading) word(step int) uint32 {
	field, _ := r.file.Find(r.Steps[step].Field)
	return binary.LittleEndian.Uint32(r.file.Bytes()[field.Bytes().Start:])
}

func TestWhatTheTokensLessonSays(t *testing.T) {
	r := readLesson(t, "tokens-lesson.yaml", false)
	s := r.Steps
	r.says(s[1].Text, "is 0x%08X. Bits 0 to 10 hold %d,", r.bits(1, 0, 32), r.bits(1, 0, 11))
	r.says(s[1].Text, "24 to 30 hold the length, %d,", r.bits(1, 24, 7))
	r.says(s[1].Text, "the length, %d,", r.width(0)/32)
	r.says(s[2].Text, "is 0x%08X. Bits 12 to 19 hold the kind of register, and %d is", r.bits(2, 0, 32), r.bits(2, 12, 8))
	r.says(s[2].Text, "xyz is %d + %d + %d. The register's number, %d,", r.bits(2, 4, 1), r.bits(2, 5, 1)<<1, r.bits(2, 6, 2)<<2, r.bits(2, 32, 32))
	r.says(s[3].Text, "is %d, %d, %d, %d, which is the %X in 0x%08X",
		r.bits(3, 4, 2), r.bits(3, 6, 2), r.bits(3, 8, 2), r.bits(3, 10, 2), r.bits(3, 4, 8), r.bits(3, 0, 32))
	r.says(s[4].Text, "0.5 is 0x%08X", r.bits(4, 32, 32))
	half := r.bits(4, 32, 32)
	r.says(s[5].Text, "Bit %d of the operand", 31*r.bits(5, 31, 1))
	r.says(s[5].Text, "0x%08X there", r.bits(5, 32, 32))

	r = readLesson(t, "tokens-lesson.yaml", true)
	r.says(s[1].Text, "Bit %d would clamp", 13*r.bits(1, 13, 1))
	r.says(s[4].Text, "doubling adds 0x%08X", (r.bits(4, 32, 32)-half)/2)
	r.says(r.Goals[0].Text, "0x%08X", r.bits(1, 0, 32))
	r.says(r.Goals[1].Text, "0x%08X", r.bits(3, 0, 32))
	r.says(r.Goals[2].Text, "0x%08X", r.bits(4, 32, 32))
}

func TestWhatTheBitsLessonSays(t *testing.T) {
	r := readLesson(t, "bits-lesson.yaml", false)
	s := r.Steps
	r.says(s[0].Text, "takes %d bits, from bit %d of", r.width(0), s[0].Token.Bits.Start%8)
	r.says(s[1].Text, "four bits hold %d,", r.bits(1, 0, 4))
	r.says(s[1].Text, "%d is sub and %d is mul", r.bits(1, 16, 4), r.bits(2, 16, 4))
	r.says(s[1].Text, "record is %d, %d, %d, %d.", r.bits(1, 0, 4), r.bits(1, 4, 6), r.bits(1, 10, 6), r.bits(1, 16, 4))
	r.says(s[2].Text, "is %d values back, and on the next line it is %d", r.bits(2, 4, 6), r.bits(1, 10, 6))
	r.says(s[3].Text, "value, %d back", r.bits(3, 10, 6))
	r.says(s[4].Text, "starts with %d and spells out its code and length, in %d bits", r.bits(4, 0, 4), r.width(4))
	r.says(s[4].Text, "The code, %d, needs two", r.bits(4, 4, 5)+r.bits(4, 9, 1)*r.bits(4, 10, 6)<<5)
	r.says(s[5].Text, "abbreviation %d implies", r.bits(5, 0, r.width(5)))

	r = readLesson(t, "bits-lesson.yaml", true)
	const added, result = 20, 40 // bits after the record of %square
	r.says(r.Task, "record %d, %d, %d, %d.", r.bits(2, added, 4), r.bits(2, added+4, 6), r.bits(2, added+10, 6), r.bits(2, added+16, 4))
	r.says(r.Goals[2].Text, "operator %d.", r.bits(2, result+16, 4))
}

func TestWhatThePaddingLessonSays(t *testing.T) {
	r := readLesson(t, "padding-lesson.yaml", false)
	s := r.Steps
	r.says(s[0].Text, "buffer takes %d.", r.word(0))
	r.says(s[1].Text, "row %d, and", r.bits(1, 64, 32))
	r.says(s[1].Text, "× 16 = %d.", r.file.Summary().Buffers[0].Members[3].Offset)
	r.says(s[2].Text, "starts at %d instead", r.word(2))
	r.says(s[3].Text, "span %d bytes", r.word(3))
	r.says(s[4].Text, "gain starts at %d,", r.word(4))
}

func TestThePipelineHasThreeFaults(t *testing.T) {
	example := named(t, "pipeline-lesson.yaml")
	_, problems := follow(t, example, example.Text)
	var rules []string
	for _, d := range problems {
		rules = append(rules, d.Rule)
	}
	if slices.Sort(rules); !slices.Equal(rules, []string{"binding-invisible", "link-input-layout", "link-place"}) {
		t.Errorf("got %+v", problems)
	}
}
