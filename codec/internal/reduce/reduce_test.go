package reduce

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/yamlio"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encoded(t testing.TB, text string) []byte {
	t.Helper()
	var problems problem.List
	root, _, _ := yamlio.Parse(text, loc.Span{End: len(text)})
	image := container.Build(root, &problems, nil)
	if image.Data == nil {
		t.Fatal(document.DiagnoseBytes(image, &problems))
	}
	return image.Data
}

func block(file string) string {
	return "|\n        " + strings.ReplaceAll(string(must(os.ReadFile("testdata/"+file))), "\n", "\n        ")
}

func dxilShader(t testing.TB) []byte {
	return encoded(t, `Parts:
  - Name: SFI0
  - Name: ISG1
  - Name: OSG1
  - Name: PSV0
  - { Name: HASH, Hash: { Digest: auto } }
  - Name: DXIL
    Program:
      Derive: true
      Assembly: `+block("flow.ll"))
}

func sm4Shader(t testing.TB) []byte {
	return encoded(t, "Parts:\n  - Name: SHEX\n    Assembly: "+block("flow.asm"))
}

// programOf returns the text of the first program in a container.
func programOf(data []byte) string {
	image := must(container.Read(data))
	for i := range image.Parts {
		if language, code := image.ProgramIn(&image.Parts[i]); language != nil {
			return must(language.Disassemble(data[code.Start:code.End]))
		}
	}
	return ""
}

func brokenRules(data []byte) (rules []string) {
	for _, d := range must(document.Read(data)).Check() {
		if d.Level >= problem.Warning || d.Rule == "module-unchecked" {
			rules = append(rules, d.Rule)
		}
	}
	return rules
}

// reduced also checks what is promised of every search.
func reduced(t *testing.T, data []byte, test func([]byte) bool) (result []byte, messages string) {
	t.Helper()
	seen := map[string]bool{}
	result, diagnostics, err := Container(t.Context(), data, func(candidate []byte) (bool, error) {
		if seen[string(candidate)] {
			t.Error("the same bytes are tested twice")
		}
		seen[string(candidate)] = true
		return test(candidate), nil
	})
	if err != nil || !test(result) {
		t.Fatalf("the result does not pass: %v", err)
	}
	for _, d := range diagnostics {
		messages += d.Message + "\n"
	}
	return result, messages
}

func wantLines(t *testing.T, got, want string) {
	t.Helper()
	if !slices.Equal(strings.Fields(got), strings.Fields(want)) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestModuleKeepsOnlyWhatTheTestLooksFor(t *testing.T) {
	got, messages := reduced(t, dxilShader(t), func(data []byte) bool {
		for _, rule := range brokenRules(data) {
			if strings.HasPrefix(rule, "digest-") || strings.HasPrefix(rule, "hash-") {
				t.Errorf("a candidate breaks %s", rule)
			}
		}
		return strings.Contains(programOf(data), "call i32 @dx.op.unaryBits")
	})
	wantLines(t, messages+programOf(got), `target triple = "dxil-ms-dx"
		define void @main() {
		  %1 = call i32 @dx.op.unaryBits.i32(i32 31, i32 0) ; Countbits(value)
		  ret void
		}
		declare i32 @dx.op.unaryBits.i32(i32, i32)`)
}

func TestDescribingPartsFollowTheModule(t *testing.T) {
	derived := dxilShader(t)
	s := takeApart(must(container.Read(derived)))
	psv := s.parts[s.find("PSV0")].Data
	padded := must(s.with(s.find("PSV0"), append(slices.Clone(psv), 0, 0, 0, 0)).encode())
	keepsOne := func(data []byte) bool { return strings.Contains(programOf(data), `"kept"`) }

	for name, input := range map[string][]byte{"as DXC stores them": derived, "stored otherwise": padded} {
		got, _ := reduced(t, input, func(data []byte) bool {
			disagrees := func(rule string) bool { return strings.HasPrefix(rule, "module-") }
			return bytes.Contains(data, []byte("PSV0")) && keepsOne(data) && !slices.ContainsFunc(brokenRules(data), disagrees)
		})
		if strings.Contains(programOf(got), `"spare"`) {
			t.Errorf("%s: a resource stays, though it could go from both the module and PSV0", name)
		}
	}
	got, _ := reduced(t, derived, func(data []byte) bool { return bytes.Contains(data, psv) && keepsOne(data) })
	if strings.Contains(programOf(got), `"spare"`) {
		t.Error("a resource stays in the module, though the test needs it only in PSV0")
	}
}

func TestBytecodeKeepsOnlyWhatTheTestLooksFor(t *testing.T) {
	got, _ := reduced(t, sm4Shader(t), func(data []byte) bool { return strings.Contains(programOf(data), "t1.xyzw") })
	wantLines(t, programOf(got), `ps_5_0
		dcl_sampler s0, mode_default
		dcl_resource_texture2d (float,float,float,float) t1
		dcl_input_ps linear v0.xy
		dcl_temps 2
		sample r0.xyzw, v0.xyxx, t1.xyzw, s0
		ret`)
}

func TestListsLoseItemsAndGetNewSizes(t *testing.T) {
	for name, c := range map[string]struct{ input, keep, want string }{
		"nested lists": {
			`Name: RTS0, RootSignature: { Samplers: [ {} ], Parameters: [ { ParameterType: CBV },
			 { ParameterType: DescriptorTable, Table: { Ranges: [ { RangeType: SRV }, { RangeType: UAV, RegisterSpace: 77 } ] } } ] }`,
			"77", `Name: RTS0, RootSignature: { Parameters: [ { ParameterType: DescriptorTable, Table: { Ranges: [ { RangeType: UAV, RegisterSpace: 77 } ] } } ] }`,
		},
		"names": {
			`Name: ISGN, Signature: { Parameters: [ { Name: COLOR }, { Name: NORMAL, Register: 1 } ] }`,
			"NORMAL", `Name: ISGN, Signature: { Parameters: [ { Name: NORMAL, Register: 1 } ] }`,
		},
		"masks that depend on a list": {
			`Name: PSV0, PSVInfo: { Version: 1, ShaderStage: Vertex, SigOutputElements: [ { Name: OUT, Indices: [ 0 ], Allocated: true } ],
			 SigInputElements: [ { Name: IN, Indices: [ 0 ], Allocated: true } ], InputOutputMap: [ [ 1, 1, 1, 1 ] ] }`,
			"OUT", `Name: PSV0, PSVInfo: { Version: 1, ShaderStage: Vertex, SigOutputElements: [ { Name: OUT, Indices: [ 0 ], Allocated: true } ] }`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			part := func(text string) []byte {
				return encoded(t, "Parts: [ { "+strings.ReplaceAll(text, "\n\t\t\t", "")+" } ]")
			}
			got, _ := reduced(t, part(c.input), func(data []byte) bool {
				_, parts, _ := strings.Cut(document.DecodeOnly(data), "Parts:")
				return strings.Contains(parts, " "+c.keep+"\n")
			})
			wantLines(t, document.DecodeOnly(got), document.DecodeOnly(part(c.want)))
		})
	}
}

func TestStreamsGoWithTheirOutputsAndConstantsShrink(t *testing.T) {
	stream := func(name, outputs string) string {
		return "dcl_stream " + name + "\ndcl_outputtopology pointlist\n" + outputs
	}
	const (
		start = "gs_5_0\ndcl_immediateConstantBuffer { { 0, 0, 0, 0}, { 0, 0, 0, 0}"
		first = "dcl_output o0.xyzw\n"
		other = "dcl_output o1.xyzw\n"
		code  = "dcl_maxout 1\nmov o0.xyzw, icb[1].xyzw\nmov o1.xyzw, icb[0].xyzw\nemit_stream m1\nret\n"
	)
	shader := func(text string) []byte {
		return encoded(t, "Parts: [ { Name: SHEX, Assembly: "+strconv.Quote(text)+" } ]")
	}
	input := shader(start + strings.Repeat(", { 0, 0, 0, 0}", 9) + " }\n" + stream("m0", first) + stream("m1", first) + stream("m2", other) + stream("m3", first) + code)
	got, _ := reduced(t, input, func(data []byte) bool { return strings.Contains(programOf(data), code) })
	wantLines(t, programOf(got), programOf(shader(start+" }\n"+stream("m1", first)+stream("m2", other)+code)))
}

func TestOnlyPartsWithNoStructureToKeepAreCutAsBytes(t *testing.T) {
	const keep = "6B656570"
	filler := strings.Repeat("FF", 1000)
	long := filler + keep + filler
	for _, c := range []struct{ input, want, message string }{
		{"PRIV, Content: " + long + "FF", "PRIV, Content: " + keep, ""},
		{"ODD0, Content: " + long, "ODD0, Content: " + keep, ""},
		{"RTS0, Content: " + long, "RTS0, Content: " + keep, ""},
		{"RDEF, Content: " + long, "RDEF, Content: " + keep, ""},
		{"DXIL, Content: " + long, "DXIL, Content: " + keep, "has a damaged header"},
		{"DXIL, Program: { ShaderKind: 5, DXIL: " + long + " }", "DXIL, Program: { ShaderKind: 5, DXIL: " + keep + " }", "has bitcode that cannot be read"},
		{"SHEX, Content: 50000000F7010000" + long, "SHEX, Content: 5000000003000000" + keep, "treated as bytes"},
		{"SHEX, Content: " + long, "SHEX, Content: " + keep, "treated as bytes"},
		{"IFCE, Content: " + long, "IFCE, Content: " + long, "(IFCE) is kept whole"},
		{"STAT, Content: " + keep + strings.Repeat("00", 144), "STAT, Content: " + keep + strings.Repeat("00", 144), ""},
		{"ILDN, DebugName: { DebugName: keep.pdb }", "ILDN, DebugName: { DebugName: keep.pdb }", ""},
	} {
		got, messages := reduced(t, encoded(t, "Parts: [ { Name: "+c.input+" } ]"), func(data []byte) bool { return bytes.Contains(data, []byte("keep")) })
		if !bytes.Equal(got, encoded(t, "Parts: [ { Name: "+c.want+" } ]")) || !strings.Contains(messages, c.message) {
			t.Errorf("%.50s gives %q and\n%.500s", c.input, messages, document.DecodeOnly(got))
		}
	}
}

func TestLongPartThatCannotShrinkCostsFewTests(t *testing.T) {
	data := make([]byte, 10_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // It never fails.
	input, tests := encoded(t, "Parts: [ { Name: PRIV, Content: "+hex.EncodeToString(data)+" } ]"), 0
	reduced(t, input, func(candidate []byte) bool { tests++; return bytes.Contains(candidate, data) })
	if tests < mostPieces || tests > 3*mostPieces {
		t.Errorf("there were %d tests", tests)
	}
}

func TestInputsThatAreNotSound(t *testing.T) {
	const parts = "Parts: [ { Name: PRIV, Content: '6B 65 65 70' }, { Name: SFI0 } ]\n"
	sound, small := encoded(t, parts), encoded(t, "Parts: [ { Name: PRIV, Content: '6B 65 65 70' } ]")
	unsigned := encoded(t, "Header: { Hash: zero }\n"+parts)
	unreadable := encoded(t, "Parts: [ { Name: SFI0 }, { Name: DXIL, Program: { DXIL: '42 43 C0 DE 6B 65 65 70' } } ]")
	has := func(text string) func([]byte) bool {
		return func(data []byte) bool { return bytes.Contains(data, []byte(text)) }
	}
	for name, c := range map[string]struct {
		input   []byte
		test    func([]byte) bool
		size    int
		message string
	}{
		"a needless tail": {slices.Concat(sound, []byte("tail")), has("keep"), len(small), "4 bytes after the container is left out"},
		"a tail alone":    {slices.Concat(sound, []byte("tail")), has("tail"), container.HeaderSize + 4, "is kept whole"},
		"cut short":       {sound[:len(sound)-3], has("keep"), len(small), "laid out afresh"},
		"a cut header":    {sound[:9], has("DXBC"), 9, "laid out afresh"},
		"needed damage":   {sound[:len(sound)-3], func(data []byte) bool { return int(data[24]) > len(data) }, len(sound) - 3, "nothing was removed"},
		"a needed digest": {unsigned, func(data []byte) bool { return has("keep")(data) && bytes.Equal(data[4:20], unsigned[4:20]) }, len(small), "not correct is kept"},
		"bad bitcode":     {unreadable, has("keep"), len(unreadable) - 24, "Parts[1] (DXIL) was treated as bytes"},
		"any will do":     {sound, has(""), container.HeaderSize, "even a container with no parts passes"},
	} {
		t.Run(name, func(t *testing.T) {
			if got, messages := reduced(t, c.input, c.test); len(got) != c.size || !strings.Contains(messages, c.message) {
				t.Errorf("got %d bytes and %q, want %d and %q", len(got), messages, c.size, c.message)
			}
		})
	}
}

func TestCandidatesOfACutHeaderAreWellFormed(t *testing.T) {
	empty := encoded(t, "Parts: []")
	for _, size := range []int{4, 9, 22, 30} {
		var last []byte
		_, _, err := Container(t.Context(), empty[:size], func(data []byte) (bool, error) { last = data; return true, nil })
		if err != nil || !bytes.Equal(last, empty) {
			t.Errorf("%d bytes give %v and the candidate %x", size, err, last)
		}
	}
}

func TestAnEndedSearchKeepsItsBest(t *testing.T) {
	input := sm4Shader(t)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last []byte
	got, _, err := Container(ctx, input, func(data []byte) (bool, error) {
		if ctx.Err() != nil {
			t.Error("a test runs after the end")
		}
		passes := strings.Contains(programOf(data), "t1.xyzw")
		if last = data; passes && len(data) < len(input) {
			cancel()
		}
		return passes, nil
	})
	if !errors.Is(err, context.Canceled) || !bytes.Equal(got, last) {
		t.Errorf("got %d bytes and %v, want the last candidate's %d", len(got), err, len(last))
	}
	if got, _, err := Container(t.Context(), input, func([]byte) (bool, error) { return false, nil }); got != nil || !errors.Is(err, errInputFails) {
		t.Errorf("an input that fails gives %d bytes and %v", len(got), err)
	}
}

// FuzzContainer takes any input down a short path, with verdicts that are as good as random.
func FuzzContainer(f *testing.F) {
	f.Add(dxilShader(f), uint8(1))
	f.Add(sm4Shader(f), uint8(2))
	f.Fuzz(func(t *testing.T, data []byte, seed uint8) {
		random, tests := rand.New(rand.NewPCG(uint64(seed), 0)), 0
		got, _, _ := Container(t.Context(), data, func(candidate []byte) (bool, error) {
			if tests++; tests > 150 {
				return false, context.Canceled
			}
			hasProgram := bytes.Contains(candidate, []byte("DXIL")) || bytes.Contains(candidate, []byte("SHEX"))
			return tests <= 2 || hasProgram && random.IntN(8) == 0, nil
		})
		if container.HasMagic(data) && (got == nil || len(got) > len(data)) {
			t.Errorf("%d bytes became %d", len(data), len(got))
		}
	})
}
