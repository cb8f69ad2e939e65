package scan

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

// holding returns a container of one part.
func holding(data []byte) []byte {
	file := append([]byte("DXBC"), make([]byte, 16)...)
	for _, word := range []int{1, 44 + len(data), 1, 36, 0x56495250, len(data)} {
		file = binary.LittleEndian.AppendUint32(file, uint32(word))
	}
	return append(file, data...)
}

func with(file []byte, at int, word uint32) []byte {
	file = slices.Clone(file)
	binary.LittleEndian.PutUint32(file[at:], word)
	return file
}

func results(r io.ReaderAt, size int) string {
	var all []string
	for found, err := range Containers(r, int64(size)) {
		if err != nil {
			all = append(all, err.Error())
		} else {
			all = append(all, fmt.Sprintf("%d+%d", found.Pieces[0].Offset, found.Pieces.Size()))
		}
	}
	return strings.Join(all, "; ")
}

func TestContainers(t *testing.T) {
	small := holding([]byte("data"))
	const passed = "what starts like a container at 0x0 was passed over, since "
	for _, test := range []struct {
		name string
		file []byte
		want string
	}{
		{"empty", nil, ""},
		{"a word", []byte("DXBC is the magic that each container starts with"), ""},
		{"joined", slices.Concat(small, small), "0+48; 48+48"},
		{"after the word", slices.Concat([]byte("DXBC"), small, []byte("DXBC")), "4+48"},
		{"one in another", holding(small), "0+92"},
		{"damage in another", holding(small[:40]), "0+84"},
		{"cut short", small[:47], passed + "it claims 48 bytes and only 47 are left"},
		{"cut short, and others follow", slices.Concat(holding(make([]byte, 60))[:44], small, small, small),
			"0+104; the container at 0x0 runs into the one at 0x5c, and so is probably cut short; 44+48; 92+48; 140+48"},
		{"no size", with(small, fileSizeAt, 0), passed + "it claims 1 parts in 0 bytes"},
		{"part in the table", with(small, headerSize, 32), passed + "its Parts[0] does not lie inside it"},
		{"part too long", slices.Concat(with(small, 40, 5), small), passed + "its Parts[0] does not lie inside it; 48+48"},
		{"a shader's PDB", testenv.ShaderPDB(slices.Concat(small, make([]byte, 9))), "1536+48"},
		{"another PDB", testenv.PDB(nil, small), "1536+48"},
		{"a damaged PDB", with(testenv.ShaderPDB(small), 44, 1<<30), "the PDB is damaged: its directory of streams does not fit in it; 1536+48"},
	} {
		if got := results(bytes.NewReader(test.file), len(test.file)); got != test.want {
			t.Errorf("%s: got %q, want %q", test.name, got, test.want)
		}
	}
}

func TestContainersAcrossReads(t *testing.T) {
	outer := holding(holding(nil))
	file := make([]byte, stretchSize+len(outer))
	for _, boundary := range []int{windowSize, stretchSize} {
		for at := boundary - len(outer); at <= boundary; at++ {
			copy(file[at:], outer)
			if got, want := results(bytes.NewReader(file), boundary+len(outer)), fmt.Sprintf("%d+%d", at, len(outer)); got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
			clear(file[at:][:len(outer)])
		}
	}
}

type failing struct{ data []byte }

func (f failing) ReadAt(data []byte, offset int64) (int, error) {
	if offset >= windowSize {
		return 0, errors.New("bad sector")
	}
	return bytes.NewReader(f.data).ReadAt(data, offset)
}

func TestFailedReadEndsTheSearch(t *testing.T) {
	file := slices.Concat(holding(nil), make([]byte, 3*stretchSize))
	if got, want := results(failing{file}, len(file)), "0+44; bad sector"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzReplace holds that a container of zeros changes its own bytes, and that the old one restores the file.
func FuzzReplace(f *testing.F) {
	large := holding(bytes.Repeat([]byte("blocks"), 200))
	f.Add(slices.Concat([]byte("MZ"), large, holding(nil), []byte("end")))
	f.Add(testenv.ShaderPDB(large))
	f.Fuzz(func(t *testing.T, original []byte) {
		for found, err := range Containers(bytes.NewReader(original), int64(len(original))) {
			if isDamage(err) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			file := slices.Clone(original)
			replace := func(container []byte) (replaced []byte) {
				replaced, readErr := found.Read(bytes.NewReader(file))
				overwrites, err := found.Replace(container)
				if err != nil || readErr != nil {
					t.Fatal(err, readErr)
				}
				for _, o := range overwrites {
					copy(file[o.Offset:], o.Data)
				}
				return replaced
			}
			old := replace(nil)
			if zeros := replace(old); !bytes.HasPrefix(old, []byte("DXBC")) || !bytes.Equal(zeros, make([]byte, len(old))) || !bytes.Equal(file, original) {
				t.Errorf("the container at %v did not come back", found.Pieces)
			}
			if _, err := found.Replace(append(old, 0)); err == nil {
				t.Error("a larger container was taken")
			}
		}
	})
}

func TestManyNearMissesAreCounted(t *testing.T) {
	miss := holding(nil)
	miss[partCountAt] = 99
	file := append(bytes.Repeat(miss, 1000), holding(nil)...)
	got := results(bytes.NewReader(file), len(file))
	if !strings.HasSuffix(got, "; 44000+44; 980 more that start like a container were passed over after the one at 0x344") || strings.Count(got, "since") != mostTold {
		t.Errorf("got %q", got)
	}
}
