package codec_test

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/codec/internal/sm4"
	"example.com/dxplay/internal/testenv"
)

var readOnlyParts = []string{"RDEF", "RDAT", "STAT", "SHEX", "SHDR"}

func isReadOnly(p codec.Part) bool {
	return slices.Contains(readOnlyParts, p.Name) && (len(p.Data) < 12 || string(p.Data[8:12]) != "DXIL")
}

func content(name, data string) string { return fmt.Sprintf("Name: %s, Content: '%x'", name, data) }

// A reflected is a binding in RDEF.
type reflected struct {
	name                                            string
	input, dimension, register, count, flags, space uint32
}

// rdef lays out reflection for shader model 5.1.
func rdef(bindings ...reflected) string {
	const headerSize = 60
	stringsAt := uint32(headerSize + 40*len(bindings))
	records, names := "", "fxc 10.1\x00"
	for i, b := range bindings {
		records += words(stringsAt+uint32(len(names)), b.input, 0, b.dimension, 0, b.register, b.count, b.flags, b.space, uint32(i))
		names += b.name + "\x00"
	}
	names += "\xAB\xAB\xAB"[:-len(names)&3]
	return content("RDEF", words(0, 0, uint32(len(bindings)), headerSize, 0x43530501, 0, stringsAt,
		0x25441313, headerSize, 24, 40, 40, 36, 12, 0)+records+names)
}

func shex(code ...uint32) string {
	return content("SHEX", words(0x50051, uint32(2+len(code)))+words(code...))
}

func TestSummaryOfAnFxcShader(t *testing.T) {
	summary := mustEncode(t, parts(shex(0x0400009B, 8, 4, 1), rdef(
		reflected{name: "Frame", register: 2, count: 1},
		reflected{name: "all", input: 2, dimension: 4, register: 3, space: 1},
		reflected{name: "shadow", input: 3, count: 2, flags: 2},
		reflected{name: "idle", input: 5, count: 1, flags: 0x10},
		reflected{name: "out", input: 4, dimension: 1, count: 1},
		reflected{name: "queue", input: 9, register: 1, count: 1},
	))).File.Summary()
	sameText(t, fmt.Sprintln(summary.Facts[3:5])+listResources(summary), `[{Thread group 8 x 4 x 1} {Compiler fxc 10.1}]
cbuffer Frame b2 40
Texture2D all t3 and up, space1 40
SamplerComparisonState shadow s0 to s1 40
RWBuffer out u0 40
AppendStructuredBuffer queue u1 40
`)
}

func listResources(summary codec.Summary) string {
	var b strings.Builder
	for _, r := range summary.Resources {
		fmt.Fprintln(&b, r.Kind, r.Name, r.Registers, r.Bytes.End-r.Bytes.Start)
	}
	return b.String()
}

func TestSummaryOfALibrary(t *testing.T) {
	const none = ^uint32(0)
	library := content("RDAT", words(0x10, 2, 16, 32, 1, 8)+"\x00a\x00b\x00c\x00\x00"+words(3, 8+3*32, 3, 32,
		0, 16, 0, 1, 2, 2, 1, 0,
		1, 10, 0, 0, 0, none, 3, 4,
		2, 13, 0, none, none, none, 5, 0))
	sameText(t, listResources(mustEncode(t, parts(library)).File.Summary()), `RaytracingAccelerationStructure a t2, space1 32
RasterizerOrderedBuffer b u0 and up 32
cbuffer c unassigned 32
`)
}

func TestResourceKindsAreInHLSL(t *testing.T) {
	for _, c := range []struct{ version, resource, want string }{
		{"2", "UAVTyped, Kind: Texture3D", "RWTexture3D"},
		{"2", "UAVTyped, Kind: FeedbackTexture2D", "FeedbackTexture2D"},
		{"2", "UAVTyped, Kind: 99", "Unknown"},
		{"2", "SRVTyped, Kind: TBuffer", "tbuffer"},
		{"2", "SRVRaw", "ByteAddressBuffer"},
		{"1", "UAVStructuredWithCounter", "RWStructuredBuffer"},
		{"1", "SRVTyped", "Texture or Buffer"},
		{"0", "Sampler", "SamplerState"},
	} {
		text := shader("0", "Version: "+c.version+", Resources: [ { Type: "+c.resource+" } ]")
		if got := mustEncode(t, text).File.Summary().Resources[0].Kind; got != c.want {
			t.Errorf("%s in version %s is %s, want %s", c.resource, c.version, got, c.want)
		}
	}
}

func TestDamageInReadOnlyParts(t *testing.T) {
	const variable, function = "Reflection.Buffers[0].Variables[0].", "RuntimeData.Sections[2].Functions[0]."
	for _, c := range []struct {
		sample, field string
		value         uint32
		want          string
	}{
		{"fxc", "Reflection.BindingsOffset", 5000, "BindingsOffset is 5000, which points past the end"},
		{"fxc", "Reflection.BufferCount", 1 << 31, "for 2147483648 items of 24 bytes"},
		{"fxc", "Reflection.CreatorOffset", 5000, "CreatorOffset is 5000"},
		{"fxc", variable + "TypeOffset", 300, "TypeOffset is 300, which leaves"},
		{"fxc", variable + "Size", 5000, "DefaultOffset is 168, which leaves"},
		{"library", "RuntimeData.Version", 3, "Version is 0x3"},
		{"library", "RuntimeData.SectionCount", 5000, "SectionCount is 5000"},
		{"library", "RuntimeData.SectionOffsets", 5000, "SectionOffsets has 5000"},
		{"library", "RuntimeData.Sections[0].Size", 5000, "Size is 5000"},
		{"library", "RuntimeData.Sections[1].Count", 2, "Count is 2, but with a Stride of 36 the section holds 1"},
		{"library", "RuntimeData.Sections[1].Stride", 0, "with a Stride of 0"},
		{"library", function + "NameOffset", 52, "NameOffset is 52, but the Strings section ends at 52"},
		{"library", function + "CallsIndex", 1 << 30, "CallsIndex is 1073741824"},
		{"library", function + "CallsIndex", 3, "the array there runs past"},
		{"library", "RuntimeData.Sections[5].Subobjects[1].DataSize", 49, "DataSize is 49"},
		{"library", "RuntimeData.Sections[5].Subobjects[1].RootSignature.NumRootParameters", 9, "whose NumRootParameters is 9"},
	} {
		text, err := os.ReadFile("testdata/beyond/read-only-" + c.sample + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		data := encode(t, string(text))
		field, ok := read(t, data).Find("Parts[0]." + c.field)
		if !ok {
			t.Fatalf("there is no %s", c.field)
		}
		copy(data[field.Bytes().Start:], words(c.value))
		if found := read(t, data).Check(); !mentions(found, codec.Warning, c.want) {
			t.Errorf("want %q, got:\n%s", c.want, show(found))
		}
	}
}

func TestDamageInReadOnlyPartsIsLocated(t *testing.T) {
	const ret, longTable = 0x0100003E, 1<<31 | 145
	for _, c := range []struct{ part, want string }{
		{shex(longTable, 4, 0, 0, ret), ""},
		{shex(ret, 0), "2:53: warning: Parts[0].Bytecode.Rest starts with an instruction (add) whose length is 0 words, but must be 1 to 1\n"},
		{shex(0x0300003E, 0), "2:45: warning: Parts[0].Bytecode.Rest starts with an instruction (ret) whose length is 3 words, but must be 1 to 2\n"},
		{content("SHDR", words(0x40, 9)), "2:37: warning: Parts[0].Bytecode.Length is 9, but it counts words and the part has 2\n"},
		{content("RDEF", words(0, 0, 0, 0, 0, 0, 28)+"abcd"), "2:85: warning: Parts[0].Reflection.Creator runs to the end of its data, with no NUL to end it\n"},
		{content("RDAT", words(0x10)), "2:29: warning: Parts[0].RuntimeData has 4 bytes left for its header, which takes 8\n"},
		{"Name: RDEF", "2:5: warning: Parts[0] has 0 bytes left for its header, which takes 28\n"},
	} {
		sameText(t, show(mustEncode(t, parts(c.part)).Diagnostics), c.want)
	}
}

func TestReflectedBindingsMeetTheRootSignature(t *testing.T) {
	root := rts0("Parameters: [ { ParameterType: SRV, Descriptor: { RegisterSpace: 1 } } ]")
	for want, reflection := range map[string]string{
		"":                      rdef(reflected{name: "a", input: 5, count: 1, space: 1}),
		`"a" at t0, which no`:   rdef(reflected{name: "a", input: 5, count: 1}),
		"as a root descriptor":  rdef(reflected{name: "a", input: 2, count: 1, space: 1}),
		"nothing was checked a": content("RDEF", words(0, 0, 1000, 28, 0x43530400, 0, 0)),
	} {
		got := show(mustEncode(t, parts(reflection, shex(), root)).File.Check())
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("want %q, got:\n%s", want, got)
		}
	}
}

func TestDiffOfReadOnlyParts(t *testing.T) {
	a, b, c := reflected{name: "a", count: 1}, reflected{name: "bb", input: 3, count: 1}, reflected{name: "c", input: 5, count: 1}
	const ret, temps = 0x0100003E, 0x02000068
	pastTheBudget := func(n uint32) string {
		return shex(slices.Concat([]uint32{temps, n}, slices.Repeat([]uint32{ret}, 100_000), []uint32{temps, n})...)
	}
	for _, test := range []struct{ old, changed, want string }{
		{pastTheBudget(1), pastTheBudget(2), "Bytecode.Instructions[0]>Bytecode.Instructions[0] Bytecode.Instructions[100001]>Bytecode.Instructions[100001]"},
		{rdef(a, c), rdef(a, b, c), ">Reflection.Bindings[1]"},
		{rdef(a), rdef(reflected{name: "longer", count: 1}), "Reflection.Bindings[0].Name>Reflection.Bindings[0].Name"},
		{shex(temps, 1, ret), shex(temps, 2, ret), "Bytecode.Instructions[0]>Bytecode.Instructions[0]"},
		{shex(ret), shex(temps, 2, ret), ">Bytecode.Instructions[0]"},
		{shex(ret), shex(ret | 0x2000), "Bytecode.Instructions[0]>Bytecode.Instructions[0]"},
		{shex(temps, 1, 0, 5), shex(temps, 2, 0, 6), "Bytecode.Instructions[0]>Bytecode.Instructions[0] Bytecode.Rest>Bytecode.Rest"},
	} {
		var got []string
		for _, d := range codec.Diff(mustEncode(t, parts(test.old)).File, mustEncode(t, parts(test.changed)).File) {
			got = append(got, strings.ReplaceAll(d.Old.Path+">"+d.New.Path, "Parts[0].", ""))
		}
		sameText(t, strings.Join(got, " "), test.want)
	}
}

func TestLabelledBytesLeadToTheirDigits(t *testing.T) {
	for _, s := range samples(t) {
		if !strings.Contains(s.name, "read-only") {
			continue
		}
		doc := mustEncode(t, s.text)
		for _, p := range doc.File.Parts() {
			start := p.Bytes.End - len(p.Data)
			for i, owner := range doc.File.Owners(codec.Span{Start: start, End: p.Bytes.End}) {
				at := doc.Locate(owner, start+i)
				if digits := s.text[at.Start:at.End]; digits != fmt.Sprintf("%02X", p.Data[i]) {
					t.Fatalf("%s: byte %d of %s is located at %q", s.name, i, owner.Path(), digits)
				}
				want := []codec.Edit{{Text: at, New: fmt.Sprintf("%02X", ^p.Data[i])}}
				if got := doc.SetByte(start+i, ^p.Data[i]); !slices.Equal(got, want) {
					t.Fatalf("%s: typing over %s gives %v, want %v", s.name, owner.Path(), got, want)
				}
			}
		}
	}
}

func TestHostileLabelsStayWithinTheBudget(t *testing.T) {
	// Each struct's one member has the next struct as its type.
	var chain strings.Builder
	chain.WriteString(words(1, 28, 0, 0, 0xFFFF0400, 0, 0) + words(0, 1, 52, 0, 0, 0) + words(0, 0, 0, 0, 76, 0))
	for at := uint32(76); at < 50_000; at += 28 {
		chain.WriteString(words(5, 0, 1<<16, at+16) + words(0, at+28, 0))
	}
	for name, test := range map[string]struct {
		part        string
		least, most int
	}{
		"deep types":        {content("RDEF", chain.String()), 100, 1000},
		"many instructions": {content("SHEX", strings.Repeat(words(0x0100003A), 200_000)), 90_000, 100_020},
		"one endless name":  {content("RDEF", words(0, 0, ^uint32(0), 28, 0, 0, 0)+strings.Repeat(words(32028), 8000)+strings.Repeat("a", 1<<20)), 20, 200},
		"shared sections":   {content("RDAT", words(16, ^uint32(0))+strings.Repeat(words(8), 200_000)), 5, 100},
	} {
		if fields := len(mustEncode(t, parts(test.part)).File.Fields()); fields < test.least || fields > test.most {
			t.Errorf("%s: %d fields, want %d to %d", name, fields, test.least, test.most)
		}
	}
}

func TestLittleOfRealReadOnlyPartsIsUnnamed(t *testing.T) {
	total, unnamed := map[string]int{}, map[string]int{}
	for _, file := range testenv.RealContainers(t) {
		f := read(t, file.Data)
		for _, p := range f.Parts() {
			if !isReadOnly(p) {
				continue
			}
			total[p.Name] += len(p.Data)
			for _, owner := range f.Owners(p.Bytes) {
				if owner.Name() == "Content" || owner.Name() == "Rest" && !inExperimentalSection(owner) {
					unnamed[p.Name]++
				}
			}
		}
	}
	for _, name := range readOnlyParts {
		t.Logf("%s: %d of %d bytes unnamed", name, unnamed[name], total[name])
		if unnamed[name]*100 >= total[name] {
			t.Errorf("%s: want less than 1%% unnamed", name)
		}
	}
}

// inExperimentalSection reports whether a field lies directly in an RDAT section of a type above 12.
func inExperimentalSection(field codec.Field) bool {
	section, _ := field.Parent()
	kind, err := strconv.Atoi(section.Children()[0].Value())
	return strings.HasPrefix(section.Name(), "Sections[") && err == nil && kind > 12
}

// opName returns the name that an instruction's text starts with, less its suffixes.
func opName(text string) string {
	name := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == '(' })[0]
	for sm4.Lookup(name) == nil && strings.Contains(name, "_") {
		name = name[:strings.LastIndex(name, "_")]
	}
	return name
}

// vkd3dNames holds the names that vkd3d spells differently, but for case and underscores.
var vkd3dNames = map[string]string{"breakc": "breakp", "discard": "texkill"}

func TestOpcodeNamesAgreeWithVkd3d(t *testing.T) {
	tool, compared := testenv.Tool(t, "vkd3d-compiler"), map[string]bool{}
	plain := func(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }
	for _, file := range testenv.RealContainers(t) {
		var names []string
		for _, field := range read(t, file.Data).Fields() {
			if field.Type() == "instruction" {
				names = append(names, opName(field.Value()))
			}
		}
		if !slices.ContainsFunc(names, func(name string) bool { return !compared[name] }) {
			continue
		}
		// Debian 12's version lists a program only in its trace, before it tries to translate it.
		command := exec.CommandContext(t.Context(), tool, "-o", filepath.Join(t.TempDir(), "out"), file.Path)
		command.Env = append(os.Environ(), "VKD3D_SHADER_DEBUG=trace")
		trace, _ := command.CombinedOutput()
		var listed []string
		for line := range bytes.Lines(trace) {
			_, rest, _ := strings.Cut(string(line), "vkd3d_shader_trace:")
			if words := strings.Fields(rest); len(words) > 0 && words[0][0] >= 'a' && words[0][0] <= 'z' {
				listed = append(listed, words[0])
			}
		}
		if len(listed) != 1+len(names) { // it lacks doubles and more; its first line is the profile
			t.Logf("%s: vkd3d lists %d of %d instructions", file.Name, len(listed)-1, len(names))
			continue
		}
		for i, name := range names {
			if theirs := listed[1+i]; !strings.HasPrefix(plain(theirs), plain(cmp.Or(vkd3dNames[name], name))) && !compared[name] {
				t.Errorf("%s: instruction %d is %s, but vkd3d has %s", file.Name, i, name, theirs)
			}
			compared[name] = true
		}
	}
	if t.Logf("compared %d opcodes", len(compared)); len(compared) < 100 {
		t.Error("want at least 100")
	}
}

func FuzzLabels(f *testing.F) {
	for _, s := range samples(f) {
		for _, p := range mustEncode(f, s.text).File.Parts() {
			if isReadOnly(p) {
				f.Add(uint8(slices.Index(readOnlyParts, p.Name)), p.Data)
			}
		}
	}
	f.Fuzz(func(t *testing.T, which uint8, data []byte) {
		file := mustEncode(t, parts(content(readOnlyParts[int(which)%len(readOnlyParts)], string(data)), "Name: PRIV, Size: 64")).File
		checkFields(t, file)
		file.Summary()
		inside := file.Parts()[0]
		if got := inside.Field.Bytes(); got != inside.Bytes {
			t.Errorf("fields span %v of a part at %v", got, inside.Bytes)
		}
	})
}

func BenchmarkLabels(b *testing.B) {
	mul := words(0x07000038, 0x1000F2, 0, 0x100E46, 0, 0x100E46, 1)
	data := encode(b, parts(content("SHEX", words(0x50050, 2+7*4000)+strings.Repeat(mul, 4000))))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		read(b, data).Fields()
	}
}
