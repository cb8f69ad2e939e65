package reduce

import (
	"bytes"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/part/program"
	"example.com/dxplay/internal/testenv"
)

// eachCandidate visits what every pass over a part's program first offers for some runs of its things.
func eachCandidate(data []byte, name string, runs func(things int) [][2]int, visit func(pass int, s shader)) (refused int) {
	s := takeApart(must(container.Read(data)))
	for i, p := range must(passesOfProgram(s, s.find(name))) {
		things := 0
		p(s, func() bool { things++; return false })
		for _, run := range runs(things) {
			refused++
			for candidate := range p(s, between(run[0], run[1])) {
				refused--
				visit(i, candidate)
				break
			}
		}
	}
	return refused
}

func everyRun(things int) (runs [][2]int) {
	for end := 1; end <= things; end++ {
		for start := range end {
			runs = append(runs, [2]int{start, end})
		}
	}
	return runs
}

func firstHalf(things int) [][2]int { return [][2]int{{0, (things + 1) / 2}}[:min(things, 1)] }

// verify has LLVM judge the module in a part, with its debug information.
func verify(t *testing.T, s shader, name string) {
	t.Helper()
	data := s.parts[s.find(name)].Data
	code, _ := program.CodeIn(data)
	cmd := exec.Command(testenv.Tool(t, "opt-15"), "-opaque-pointers=0", "-verify", "-disable-output")
	cmd.Stdin = bytes.NewReader(data[code.Start:code.End])
	if out, err := cmd.CombinedOutput(); err != nil || len(out) > 0 {
		t.Errorf("LLVM objects: %v\n%.1000s", err, out)
	}
}

func TestModuleCandidatesAssemble(t *testing.T) {
	changed := map[int]bool{}
	input := dxilShader(t)
	original := programOf(input)
	refused := eachCandidate(input, "DXIL", everyRun, func(pass int, s shader) {
		changed[pass] = changed[pass] || programOf(must(s.encode())) != original
	})
	// The two runs that have the loop's branch, when it is folded to go round.
	if refused != 2 {
		t.Errorf("%d runs gave no candidate, want 2", refused)
	}
	for pass, changes := range changed {
		if !changes && pass > 1 { // the module has no stored order or debug information
			t.Errorf("pass %d counts things that it does not remove", pass)
		}
	}
}

func TestLLVMVerifiesCandidates(t *testing.T) {
	testenv.Tool(t, "opt-15")
	eachCandidate(dxilShader(t), "DXIL", firstHalf, func(_ int, s shader) { verify(t, s, "DXIL") })
}

func TestDebugInformationShrinksAndStaysValid(t *testing.T) {
	builds := slices.DeleteFunc(testenv.RealContainers(t), func(f testenv.File) bool { return !bytes.Contains(f.Data, []byte("ILDB")) })
	input := slices.MinFunc(builds, func(a, b testenv.File) int { return len(a.Data) - len(b.Data) }).Data
	s := takeApart(must(container.Read(input)))
	s = shader{header: s.header, parts: []*container.RawPart{s.parts[s.find("ILDB")]}}
	for _, word := range []string{"!dbg", "define"} {
		got, _ := reduced(t, must(s.encode()), func(data []byte) bool { return strings.Contains(programOf(data), word) })
		if text := programOf(got); strings.Count(text, "!dbg") > 1 || word == "define" && strings.Contains(text, "!DI") {
			t.Errorf("more than %s is left:\n%s", word, text)
		}
		verify(t, takeApart(must(container.Read(got))), "ILDB")
	}
}

func TestSubprogramsGoUnlessAnInstructionLiesInThem(t *testing.T) {
	input := encoded(t, "Parts:\n  - Name: ILDB\n    Program:\n      Assembly: "+block("inlined.ll"))
	got, _ := reduced(t, input, func(data []byte) bool { return strings.Contains(programOf(data), "!dbg") })
	text := programOf(got)
	if _, list, _ := strings.Cut(text, "!DIFile"); strings.Contains(text, "unused") || !strings.Contains(list, "!{!3, !4}") {
		t.Errorf("the list should have the outer and the inlined function, and no other:\n%s", text)
	}
	verify(t, takeApart(must(container.Read(got))), "ILDB")
}

func TestBytecodeCandidatesStayBalancedAndDeclared(t *testing.T) {
	input := sm4Shader(t)
	known, count := brokenRules(input), 0
	eachCandidate(input, "SHEX", everyRun, func(_ int, s shader) {
		count++
		data := must(s.encode())
		text := programOf(data)
		broken := slices.DeleteFunc(brokenRules(data), func(rule string) bool { return slices.Contains(known, rule) })
		hangs := strings.Contains(text, "loop") && !strings.Contains(text, "breakc")
		if len(broken) > 0 || hangs || strings.Contains(text, "call") && !strings.Contains(text, "label") {
			t.Fatalf("this breaks %v, hangs, or calls nothing:\n%s", broken, text)
		}
	})
	if count < 100 {
		t.Errorf("there were only %d candidates", count)
	}
}
