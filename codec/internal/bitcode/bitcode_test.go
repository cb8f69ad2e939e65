package bitcode

import (
	"bytes"
	"encoding/binary"
	"maps"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/internal/dxilgen"
	"example.com/dxplay/internal/testenv"
)

func sample() []byte {
	i32 := func(n int) dxilgen.Value { return dxilgen.Int(dxilgen.I32, n) }
	module := dxilgen.Module{Stage: "cs", Validator: 8, Entry: "main", Threads: [3]int{8, 8, 1}, Calls: []dxilgen.Call{
		{Opcode: 93, Function: "threadId.i32", Result: dxilgen.I32, Arguments: []dxilgen.Value{i32(0)}},
		{Opcode: 80, Function: "barrier", Arguments: []dxilgen.Value{i32(9)}},
		{Opcode: 37, Function: "binary.i32", Result: dxilgen.I32, Arguments: []dxilgen.Value{dxilgen.Result(0), i32(-1)}},
	}}
	return module.Bitcode()
}

// realModules returns the bitcode of each DXIL, ILDB and STAT part in the corpus.
func realModules(t testing.TB) (modules []testenv.File) {
	for _, file := range testenv.RealContainers(t) {
		word := func(offset int) int { return int(binary.LittleEndian.Uint32(file.Data[offset:])) }
		for i := range word(28) {
			if at := word(32+4*i) + 8; word(at-4) >= 24 && string(file.Data[at+8:at+12]) == "DXIL" {
				modules = append(modules, testenv.File{Name: file.Name + " " + string(file.Data[at-8:at-4]), Data: file.Data[at+8+word(at+16):][:word(at+20)]})
			}
		}
	}
	return modules
}

type tally struct{ blocks, records int }

func addUp(blocks []Block, byID map[int]tally) map[int]tally {
	for _, b := range blocks {
		sum := byID[int(b.ID)]
		byID[int(b.ID)] = tally{sum.blocks + 1, sum.records + b.Records}
		addUp(b.Blocks, byID)
	}
	return byID
}

func TestCountsAgreeWithLLVM(t *testing.T) {
	analyzer := testenv.Tool(t, "llvm-bcanalyzer-22")
	summary := regexp.MustCompile(`(?s)Block ID #(\d+).*?Num Instances: (\d+).*?(?:Num Records|Tot/Avg Records): (\d+)`)
	number := func(digits string) int { n, _ := strconv.Atoi(digits); return n }
	for _, file := range realModules(t) {
		cmd := exec.Command(analyzer, "-")
		cmd.Stdin = bytes.NewReader(file.Data)
		listing, err := cmd.Output()
		if err != nil {
			t.Errorf("%s: %v", file.Name, err)
		}
		want := map[int]tally{}
		for _, match := range summary.FindAllStringSubmatch(string(listing), -1) {
			want[number(match[1])] = tally{number(match[2]), number(match[3])}
		}
		module := Read(file.Data)
		got := addUp(module.Blocks, map[int]tally{})
		if module.Fault != nil || !maps.Equal(got, want) {
			t.Errorf("%s: got %v and fault %v, want %v", file.Name, got, module.Fault, want)
		}
	}
}

func TestEveryCutIsAFault(t *testing.T) {
	data, calls := sample(), 0
	for length := range data {
		module := Read(data[:length])
		if module.Fault == nil || len(module.Calls) < calls {
			t.Fatalf("cut at %d, got %+v", length, module)
		}
		calls = len(module.Calls)
	}
	if whole := Read(data); calls != 3 || whole.Fault != nil {
		t.Errorf("got %d calls before the end, and then %+v", calls, whole)
	}
}

// packed returns a module block of 3-bit IDs that holds fields, given as value and width, and then a filling.
func packed(filling string, fields ...int) []byte {
	data, pos := []byte(Magic+"\x21\x0C\x00\x00\xFF\xFF\xFF\x00"), 0
	for ; len(fields) > 0; fields = fields[2:] {
		for bit := range fields[1] {
			if pos%8 == 0 {
				data = append(data, 0)
			}
			data[len(data)-1] |= byte(fields[0]>>bit&1) << (pos % 8)
			pos++
		}
	}
	return append(data, strings.Repeat(filling, 1000)...)
}

func TestHostileStreams(t *testing.T) {
	for want, data := range map[string][]byte{
		// An array of a billion literals, which take no bits.
		"more operands": packed("\x00", 2, 3, 3, 5, 1, 9, array<<1, 4, 1, 9, 4, 3, 1<<30-1, 30, 31, 6),
		"nest":          packed("\x41\x18\x00\x00\xFF\xFF\xFF\x00"),
		"64 bits":       packed("\xFF", 3, 3),
		"out of place":  packed("\x00", 2, 3, 1, 5, array<<1, 4),
		"is empty":      packed("\x00", 2, 3),
		"not defined":   packed("\x00", 7, 3),
		"header says":   packed("\x00"),
	} {
		if fault := Read(data).Fault; fault == nil || !strings.Contains(fault.Reason, want) {
			t.Errorf("got %+v, want %q", fault, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample())
	f.Add(packed("", 2, 3, 3, 5, 1, 9, array<<1, 4, char6<<1, 4, 4, 3, 2, 6, 0, 12))
	f.Fuzz(func(t *testing.T, data []byte) {
		module := Read(data)
		checkNesting(t, module.Blocks, 0, len(data))
		if module.Fault != nil && module.Fault.Offset > len(data) {
			t.Errorf("%+v is outside the data", module.Fault)
		}
		for _, call := range module.Calls {
			if call.First.Len() <= 0 || call.First.End > len(data) {
				t.Errorf("%+v is outside the data", call)
			}
		}
	})
}

func TestFlippedBitsKeepBlocksNested(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, file := range realModules(t) {
		for range 200_000 / len(file.Data) {
			data := bytes.Clone(file.Data)
			data[random.IntN(len(data))] ^= 1 << random.IntN(8)
			checkNesting(t, Read(data).Blocks, 0, len(data))
		}
	}
}

func checkNesting(t *testing.T, blocks []Block, start, end int) {
	for _, b := range blocks {
		if b.Bytes.Start < start || b.Body-4 <= b.Bytes.Start || b.Bytes.End < b.Body || b.Bytes.End > end {
			t.Fatalf("%+v is not within %d to %d", b, start, end)
		}
		checkNesting(t, b.Blocks, b.Body, b.Bytes.End)
		start = b.Bytes.End
	}
}

func BenchmarkRead(b *testing.B) {
	modules, size := realModules(b), 0
	for _, file := range modules {
		size += len(file.Data)
	}
	b.SetBytes(int64(size))
	b.ReportAllocs()
	for b.Loop() {
		for _, file := range modules {
			Read(file.Data)
		}
	}
}
