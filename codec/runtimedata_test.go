package codec_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

// namedRuntimeData decodes a file that has only the given RDAT, and checks that no byte needed a fallback.
func namedRuntimeData(t *testing.T, rdat []byte) string {
	t.Helper()
	data := encode(t, part(content("RDAT", string(rdat))))
	text, _ := codec.DecodeAssembly(data)
	if !strings.Contains(text, "RuntimeData:") || strings.Contains(text, "Content:") || strings.Contains(text, "Patches:") {
		t.Fatalf("RDAT has no named fields:\n%s", text)
	}
	sameBytes(t, encode(t, text), data)
	return text
}

func runtimeDataOf(t *testing.T, text string) []byte {
	t.Helper()
	return dataOfPart(read(t, encode(t, text)), "RDAT")
}

func librarySample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/beyond/" + name + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestRuntimeDataOfRealLibraries(t *testing.T) {
	files := append(testenv.RealContainers(t), testenv.Corpus(t, "programs/*/*.dxil")...)
	for _, file := range testenv.Corpus(t, "cases/library/*.yaml") {
		files = append(files, testenv.File{Name: file.Name, Data: encode(t, string(file.Data))})
	}
	for _, file := range files {
		if !bytes.Contains(file.Data, []byte("RDAT")) {
			continue
		}
		t.Run(file.Name, func(t *testing.T) {
			text := namedRuntimeData(t, dataOfPart(read(t, file.Data), "RDAT"))
			spelledOut := strings.Contains(text, " Strings:") || strings.Contains(text, " IndexArrays:") || strings.Contains(text, " Data:")
			if spelledOut && !strings.Contains(text, " Rest:") && !strings.Contains(file.Name, "cases") {
				t.Errorf("the pools are not in DXC's order:\n%s", text)
			}
		})
	}
}

func TestRuntimeDataKeepsOddPoolsAndUnknownSections(t *testing.T) {
	text := namedRuntimeData(t, runtimeDataOf(t, librarySample(t, "read-only-library")))
	renamed := strings.Replace(text, "Name:            sky", "Name:            a_much_longer_name", 1)
	if got := listFields(read(t, encode(t, renamed))); !strings.Contains(got, `Resources[0].Name = "a_much_longer_name"`) {
		t.Errorf("the new name is not read back:\n%s", got)
	}
}

// The text and the labels must agree, so that a path means the same in both.
func TestRuntimeDataHasThePathsOfItsLabels(t *testing.T) {
	file := mustEncode(t, librarySample(t, "library-fields")).File
	labels := map[string]codec.Field{}
	for _, field := range read(t, file.Bytes()).Fields() {
		labels[field.Path()] = field
	}
	for _, field := range file.Fields() {
		path := field.Path()
		if strings.HasSuffix(path, ".Pool") || strings.HasSuffix(path, ".Padding") {
			continue
		}
		if label, ok := labels[path]; !ok || label.Bytes() != field.Bytes() {
			t.Errorf("no label has the path and the bytes of %s", path)
		}
	}
	if text := namedRuntimeData(t, dataOfPart(file, "RDAT")); !strings.Contains(text, "Num32BitValues") {
		t.Errorf("the root signature has no named fields:\n%s", text)
	}
}

func TestDamagedRuntimeDataLosesNothing(t *testing.T) {
	sound := runtimeDataOf(t, librarySample(t, "library-fields"))
	for at := 0; at < len(sound); at += 4 * testenv.Stride() {
		damaged := bytes.Clone(sound)
		damaged[at+at/4%2*3] ^= 0x85
		data := encode(t, part(content("RDAT", string(damaged))))
		text, _ := codec.DecodeAssembly(data)
		sameBytes(t, encode(t, text), data)
	}
}

func TestRuntimeDataMistakes(t *testing.T) {
	for sections, want := range map[string]string{
		"{ Type: NodeIDs, NodeIDs: [ { Name: a } ] }":                                                     `add "- Type: Strings"`,
		"{ Type: Strings }, { Type: NodeIDs, Stride: 4, NodeIDs: [ {} ] }":                                "a record takes 8 bytes",
		"{ Type: NodeIDs, Stride: 4000000000 }":                                                           "must be from 1 to 1024",
		"{ Type: Nodes, Functions: [] }":                                                                  "needs Type Functions",
		"{ Type: Functions, Stride: 44, Functions: [ { StageData: 0 } ] }":                                "a Stride of at least 52",
		"{ Type: Subobjects, Subobjects: [ { Kind: ShaderConfig, AnyHit: a } ] }":                         "needs Kind HitGroup",
		"{ Type: Subobjects, Subobjects: [ { Kind: LocalRootSignature, RootSignature: {}, Data: 00 } ] }": "no RootSignature",
	} {
		doc := codec.Encode(part("Name: RDAT, RuntimeData: { Sections: [ "+sections+" ] }"), codec.Options{})
		if got := show(doc.Diagnostics); !strings.Contains(got, want) {
			t.Errorf("%s gives %q, want %q", sections, got, want)
		}
	}
}

func TestAFunctionPicksOnlyResourcesThatExist(t *testing.T) {
	const text = "Name: RDAT, RuntimeData: { Sections: [ { Type: Strings }, { Type: IndexArrays }, " +
		"{ Type: Functions, Functions: [ { Name: f, Resources: [ N ] } ] }, { Type: Resources, Resources: [ { Name: sky } ] } ] }"
	for index, want := range map[string]bool{"0": false, "1": true} {
		found := read(t, encode(t, part(strings.Replace(text, "[ N ]", "[ "+index+" ]", 1)))).Check()
		if mentions(found, codec.Warning, "Resources has "+index+", but the Resources section has 1 record") != want {
			t.Errorf("with %s, got\n%s", index, show(found))
		}
	}
}

func TestSingleIndicesPickOnlyRecordsThatExist(t *testing.T) {
	for section, want := range map[string]bool{
		"Functions, Functions: [ { ShaderKind: Node, StageData: 1 } ]":                         true,
		"Functions, Functions: [ { ShaderKind: Node, StageData: 0 } ]":                         false,
		"Functions, Functions: [ { ShaderKind: Node } ]":                                       false,
		"Functions, Functions: [ { ShaderKind: Pixel, StageData: 1 } ]":                        false,
		"NodeIOAttributes, NodeIOAttributes: [ { Kind: NodeID, Value: 1 } ]":                   true,
		"NodeIOAttributes, NodeIOAttributes: [ { Kind: MaxRecords, Value: 1 } ]":               false,
		"NodeFunctionAttributes, NodeFunctionAttributes: [ { Kind: ShareInputOf, Value: 1 } ]": true,
		"NodeFunctionAttributes, NodeFunctionAttributes: [ { Kind: NodeID, Value: 0 } ]":       false,
	} {
		found := mustEncode(t, part("Name: RDAT, RuntimeData: { Sections: [ { Type: Strings }, { Type: IndexArrays }, "+
			"{ Type: NodeIDs, NodeIDs: [ {} ] }, { Type: Nodes, Nodes: [ {} ] }, { Type: "+section+" } ] }")).Diagnostics
		if mentions(found, codec.Warning, "section has 1 record") != want {
			t.Errorf("with %s, got\n%s", section, show(found))
		}
	}
}

func TestLibraryFindingsPointAtTheirRecords(t *testing.T) {
	const text = `Parts:
  - Name: RDAT
    RuntimeData:
      Sections:
        - Type: Strings
        - Type: Subobjects
          Subobjects:
            - { Kind: ShaderConfig, Name: fine }
            - { Kind: PipelineConfig, Name: deep, MaxRecursionDepth: 32 }
`
	if got := show(mustEncode(t, text).Diagnostics); !strings.Contains(got, "9:15: warning: Parts[0] has the pipeline config") {
		t.Errorf("got %s", got)
	}
}
