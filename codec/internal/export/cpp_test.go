package export

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/reflection"
)

type member = reflection.Member

func vector(name, scalar string, size, components, offset uint32) member {
	return member{Name: name, Type: scalar, Offset: offset, Scalar: scalar, ScalarSize: size, Rows: 1, Columns: components}
}

func array(m member, elements, stride uint32) member {
	m.Elements, m.Stride = elements, stride
	return m
}

func matrix(name string, rows, columns, offset uint32, rowMajor bool) member {
	m := vector(name, "float", 4, columns, offset)
	m.Rows, m.Matrix, m.RowMajor = rows, true, rowMajor
	return m
}

// runCPP compiles the header with the body of a main function, and runs that.
func runCPP(t *testing.T, header, body string) {
	t.Helper()
	compiler, err := exec.LookPath("g++")
	if err != nil {
		t.Skip("skipped: needs g++")
	}
	path := filepath.Join(t.TempDir(), "main")
	source := header + "#define AT(x, n) if ((const char *)&b.x - (const char *)&b != n) return __LINE__;\nint main() {\n" + body + "\n}\n"
	if err := os.WriteFile(path+".cpp", []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, command := range [][]string{{compiler, "-std=c++17", "-pedantic", "-Wall", "-Werror", "-o", path + ".exe", path + ".cpp"}, {path + ".exe"}} {
		if said, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s\n%s", command[0], err, said, source)
		}
	}
}

func TestCPPHoldsHLSLOffsets(t *testing.T) {
	light := member{Name: "Light", Type: "Light", Offset: 240, Members: []member{vector("power", "double", 8, 1, 240), vector("on", "bool", 4, 1, 248)}}
	var losses problem.List
	header := cppOf([]reflection.Buffer{{Name: "$Globals", Kind: reflection.CBuffer, Size: 320, Members: []member{
		vector("shares", "float", 4, 3, 36),
		array(vector("weights", "float", 4, 1, 0), 3, 16),
		matrix("columns", 3, 2, 48, false),
		vector("after", "int", 4, 1, 76),
		array(matrix("rows", 3, 2, 80, true), 2, 48),
		matrix("whole", 4, 4, 176, false),
		array(light, 2, 16),
		vector("small", "half", 2, 2, 268),
		array(vector("wide", "double", 8, 3, 272), 1, 32),
	}}}, &losses)
	if len(losses.Items) > 0 {
		t.Errorf("lost %v", losses.Items)
	}
	runCPP(t, header, `static Globals b;
static_assert(sizeof b == 320 && alignof(Globals) == 16);
AT(weights[1], 16) AT(weights[2], 32) AT(shares[2], 44) AT(columns[1][2], 72) AT(after, 76)
AT(rows[0][2][1], 116) AT(rows[1][1][0], 144) AT(whole[3][3], 236)
AT(Light[0].on, 248) AT(Light[1].power, 256) AT(small_[1], 270) AT(wide[0][2], 288)`)
}

func TestCPPOfHostileLayouts(t *testing.T) {
	var members []member
	for i, name := range []string{
		"class", "class", "class_", "class_2", "", "9", "NULL", "INT8_MAX", "std", "uint8_t", "__LINE__", "a\n#error\\", "é", "padding4", "offsetof",
	} {
		m := vector(name, "float", 4, 1, uint32(i)*8)
		m.Type = name
		members = append(members, m)
	}
	members = append(members, vector("overlap", "float", 4, 1, 0), array(vector("vast", "float", 4, 4, 256), 1<<31, 16),
		vector("none", "float", 4, 0, 300), member{Name: "empty", Type: "E", Offset: 304})
	var losses problem.List
	header := cppOf([]reflection.Buffer{
		{Name: "int", Kind: reflection.CBuffer, Members: members},
		{Name: "int", Kind: reflection.TBuffer},
		{Name: "size_t", Kind: reflection.CBuffer, Size: 16},
	}, &losses)
	if len(losses.Items) != 3 || strings.Count(header, "(offsetof(int_,") != 15 {
		t.Errorf("want 15 members and 3 losses, got %v and\n%s", losses.Items, header)
	}
	runCPP(t, header, "static int_ b; AT(class_3, 0) AT(class_, 16) AT(a_error, 88)")
}

func TestCPPNamesNeverStandForOtherMembers(t *testing.T) {
	header := cppOf([]reflection.Buffer{{Name: "B", Kind: reflection.CBuffer, Members: []member{
		vector("_gain", "float", 4, 1, 0), vector("gain", "float", 4, 1, 8), vector("padding4", "float", 4, 1, 12),
	}}}, &problem.List{})
	for _, want := range []string{"float gain_2; // float _gain\n", "offsetof(B, gain) == 8", "offsetof(B, padding4) == 12"} {
		if !strings.Contains(header, want) {
			t.Errorf("want %q in\n%s", want, header)
		}
	}
}
