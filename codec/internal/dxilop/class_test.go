package dxilop

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func TestEveryReleasedOperationHasOneClass(t *testing.T) {
	listed := map[*Operation]int{}
	for _, class := range classes().byName {
		for _, op := range class.Operations {
			listed[op]++
			if got, want := op.In(Newest).Attribute, class.Operations[0].In(Newest).Attribute; got != want {
				t.Errorf("%s is %s, but its class is %s", op.Name, got, want)
			}
		}
	}
	for i := range All() {
		op := &All()[i]
		if listed[op] > 1 || op.Opcode < firstExperimental && listed[op] == 0 || op.Usage().Doc == "" {
			t.Errorf("%s is listed %d times, as %+v", op.Name, listed[op], op.Usage())
		}
	}
}

func TestClassesAgreeWithTheFactSheet(t *testing.T) {
	for line := range strings.Lines(string(testenv.Corpus(t, "../format/dxil-ops.tsv")[0].Data)) {
		columns := strings.Split(line, "\t")
		opcode, err := strconv.ParseUint(columns[0], 10, 32)
		if op := Find(uint32(opcode)); err == nil && op != nil && op.Usage().Class != nil && op.Usage().Class.Name != columns[2] {
			t.Errorf("%s is in %s, want %s", op.Name, op.Usage().Class.Name, columns[2])
		}
	}
}

func TestTypes(t *testing.T) {
	for _, c := range [][3]string{
		{"T", "f16", "half"},
		{"T", "v12f64", "<12 x double>"},
		{"T", "struct.Payload", "%struct.Payload"},
		{"T", "vertex", "%vertex"},
		{"T:i1", "f32", "i1"},
		{"T:i32", "v3i64", "<3 x i32>"},
		{"E", "v3f32", "float"},
		{"%ResRet.T", "v8f16", "%dx.types.ResRet.v8f16"},
		{"%fourT", "i16", "%dx.types.fouri16"},
		{"%Handle", "f32", "%dx.types.Handle"},
	} {
		if got := Type(c[0]).In(c[1]); got != c[2] {
			t.Errorf("%s in %s is %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestListingsInTheCorpus(t *testing.T) {
	comment := regexp.MustCompile(`@dx\.op\.\S+\(i32 (\d+).*\)  ; (\S+)`)
	definition := regexp.MustCompile(`%(dx\.types\.\S+) = type \{ (.*) \}`)
	comments, structs := 0, 0
	for _, file := range testenv.Corpus(t, "programs/*/*.asm") {
		if !strings.Contains(string(file.Data), FunctionPrefix) {
			continue
		}
		for _, m := range comment.FindAllStringSubmatch(string(file.Data), -1) {
			opcode, _ := strconv.Atoi(m[1])
			if comments++; Find(uint32(opcode)).Usage().Call != m[2] {
				t.Errorf("%s: got %s, want %s", file.Name, Find(uint32(opcode)).Usage().Call, m[2])
			}
		}
		for _, m := range definition.FindAllStringSubmatch(string(file.Data), -1) {
			if structs++; !slices.Equal(Fields(m[1]), strings.Split(m[2], ", ")) {
				t.Errorf("%s: got %q for %s", file.Name, Fields(m[1]), m[0])
			}
		}
	}
	if comments == 0 || structs == 0 {
		t.Errorf("found %d comments and %d structs", comments, structs)
	}
}
