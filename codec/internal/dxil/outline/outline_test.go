package outline

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/bitstream"
	"example.com/dxplay/codec/internal/bitstream/bc"
	"example.com/dxplay/internal/testenv"
)

// sample has a function, main, that calls operation 93 twice and operation 80 once.
func sample() []byte {
	w := bitstream.NewWriter(0)
	record := func(code uint32, ops ...uint64) { w.Record(0, code, ops) }
	w.Enter(bc.ModuleBlock, 3)
	record(bc.ModuleVersion, 1)
	w.Enter(bc.TypesBlock, 4)
	record(bc.TypeVoid)
	record(bc.TypeInteger, 32)
	record(bc.TypeFunction, 0, 0)
	record(bc.TypeFunction, 0, 0, 1)
	w.End()
	record(bc.ModuleFunction, 2, 0, 0)
	record(bc.ModuleFunction, 3, 0, 1)
	w.Enter(bc.SymbolsBlock, 4)
	for value, name := range []string{"main", "dx.op.some.i32"} {
		ops := []uint64{uint64(value)}
		for _, char := range name {
			ops = append(ops, uint64(char))
		}
		record(bc.SymbolEntry, ops...)
	}
	w.End()
	w.Enter(bc.FunctionBlock, 4)
	w.Enter(bc.ConstantsBlock, 4)
	record(bc.ConstInteger, 93<<1)
	record(bc.ConstInteger, 80<<1)
	w.End()
	for _, opcode := range []uint64{2, 1, 2} {
		record(bc.FuncCall, 0, bc.CallHasType, 3, 3, opcode)
	}
	record(bc.FuncRet)
	w.End()
	w.End()
	return w.Bytes()
}

func TestEveryCallHasAPlace(t *testing.T) {
	calls := Read(sample()).Calls
	if len(calls) != 2 || calls[0].Opcode != 80 || calls[1].Opcode != 93 || calls[1].Overload != "i32" {
		t.Fatalf("got %+v", calls)
	}
	between := calls[0].First
	if want := []int{between.Start - between.Len(), between.End}; !slices.Equal(calls[1].Starts, want) {
		t.Errorf("got %v, want %v", calls[1].Starts, want)
	}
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
	for _, file := range testenv.Bitcodes(t) {
		if !strings.HasPrefix(file.Name, "real/") { // a process for each is slow
			continue
		}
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
		if !reflect.DeepEqual(Skim(file.Data), module.Blocks) {
			t.Errorf("%s: skimming gives other blocks", file.Name)
		}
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
		if module.Fault == nil || len(module.Calls) < calls || !reflect.DeepEqual(Skim(data[:length]), module.Blocks) {
			t.Fatalf("cut at %d, got %+v", length, module)
		}
		calls = len(module.Calls)
	}
	if whole := Read(data); calls != 2 || whole.Fault != nil {
		t.Errorf("got %d calls before the end, and then %+v", calls, whole)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample())
	f.Fuzz(func(t *testing.T, data []byte) {
		module := Read(data)
		checkNesting(t, module.Blocks, 0, len(data))
		checkNesting(t, Skim(data), 0, len(data))
		if module.Fault != nil && module.Fault.Offset > len(data) {
			t.Errorf("%+v is outside the data", module.Fault)
		}
		for _, call := range module.Calls {
			if call.First.Len() <= 0 || call.First.End > 8*len(data) || call.Starts[0] != call.First.Start {
				t.Errorf("%+v is outside the data", call)
			}
		}
	})
}

func TestFlippedBitsKeepBlocksNested(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, file := range testenv.Bitcodes(t) {
		for range 50_000 / len(file.Data) {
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
	modules, size := testenv.Bitcodes(b), 0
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
