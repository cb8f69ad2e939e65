package codec_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

var soundLibrary = withModule(`  - Name: RDAT
    RuntimeData:
      Sections:
        - Type: Strings
        - Type: Resources
          Resources:
            - { Class: SRV, Kind: Texture2D, Name: sky }
            - { Class: UAV, Kind: Texture2D, Space: 2, Name: out, Flags: { GloballyCoherent: true } }
        - Type: Functions
          Functions:
            - { MangledName: main, Name: main, ShaderKind: Library, MinTarget: 0x60060 }
            - MangledName: "\x01?Sum@@YAXXZ"
              Name: Sum
              Resources: [ 0, 1 ]
              Calls:
                - Name: far
              ShaderKind: Node
              Features: 0x8000
              Stages:
                Node: true
              MinTarget: 0xF0068
              MinWaveSize: 32
              MaxWaveSize: 64
              Flags: { NodeProgramEntry: true }
              StageData: 0
        - Type: IndexArrays
        - Type: NodeIDs
          NodeIDs: [ { Name: Sum, Index: 3 }, { Name: Next } ]
        - Type: NodeFunctionAttributes
          NodeFunctionAttributes: [ { Kind: NodeID, Value: 0 }, { Kind: NumThreads, Value: [ 8, 1, 1 ] } ]
        - Type: NodeIOAttributes
          NodeIOAttributes: [ { Kind: NodeID, Value: 1 }, { Kind: ArraySize }, { Kind: MaxRecords, Value: 9 }, { Kind: RecordSize, Value: 12 } ]
        - Type: NodeIO
          NodeIO: [ { Flags: 0x6, Attributes: [ 0, 1, 2, 3 ] } ]
        - Type: Nodes
          Nodes: [ { LaunchType: Broadcasting, GroupSharedSize: 20, Attributes: [ 0, 1 ], Outputs: [ 0 ] } ]
`, "ShaderKind: Library", `@sky = external constant i32
@out = external constant [2 x i32]
@unused = addrspace(3) global i32 undef
@shared = addrspace(3) global [5 x i32] undef
declare void @far()
define void @"\01?Sum@@YAXXZ"() {
  %a = load i32, i32* getelementptr ([2 x i32], [2 x i32]* @out, i32 0, i32 1)
  %b = load i32, i32* @sky
  %c = load [5 x i32], [5 x i32] addrspace(3)* @shared
  %d = add i64 1, 2
  call void @far()
  ret void
}
!dx.entryPoints = !{!4}
!dx.resources = !{!5}
!2 = !{!"lib", i32 6, i32 8}
!3 = !{null, !"", null, null, !{i32 0, i64 1048576}}
!4 = !{void ()* @"\01?Sum@@YAXXZ", !"Sum", null, null, !8}
!5 = !{!{!6}, !{!7}, null, null}
!6 = !{i32 0, i32* @sky, !"sky", i32 0, i32 0, i32 1, i32 2, i32 0, null}
!7 = !{i32 0, i8* bitcast ([2 x i32]* @out to i8*), !"out", i32 2, i32 0, i32 1, i32 2, i1 true, i1 false, i1 false, null}
!8 = !{i32 8, i32 15, i32 13, i32 1, i32 14, i1 true, i32 15, !{!"Sum", i32 3}, i32 16, i32 -1, i32 21, !{!9}, i32 4, !{i32 8, i32 1, i32 1}, i32 23, !{i32 32, i32 64, i32 0}}
!9 = !{i32 1, i32 6, i32 2, !{i32 0, i32 12}, i32 3, i32 9, i32 0, !{!"Next", i32 0}}`)

// mended returns a text after the fix of the diagnostic that says something.
func mended(t *testing.T, text, says string) string {
	t.Helper()
	found := mustEncode(t, text).Diagnostics
	i := slices.IndexFunc(found, func(d codec.Diagnostic) bool { return d.Fix != nil && strings.Contains(d.Message, says) })
	if i < 0 {
		t.Fatalf("want a fix and %q, got %s", says, show(found))
	}
	return codec.Apply(text, found[i].Fix.Edits)
}

func TestRuntimeDataIsMendedFromTheModule(t *testing.T) {
	sound := mustEncode(t, soundLibrary)
	sameText(t, show(sound.Diagnostics), "")
	for _, c := range []struct{ ok, bad, says string }{
		{"Space: 2", "Space: 3", `Resources[1].Space is 3, but the module calls for 2 in "out"`},
		{"Name: sky", "Name: sea", `Resources[0].Name is "sea", but the module calls for "sky"`},
		{"Name: sky", "Name: sky, ID: 4", "ID is 4"},
		{"Kind: Texture2D", "Kind: Texture3D", "Kind is 4 (Texture3D)"},
		{"GloballyCoherent: true", "DynamicIndexing: true", "calls for 0x1 (GloballyCoherent)"},
		{"?Sum@@YAXXZ\"\n", "?Sum@@\"\n", "MangledName is"},
		{"Name: Sum\n", "Name: Sun\n", `Functions[1].Name is "Sun"`},
		{"Resources: [ 0, 1 ]", "Resources: [ 1 ]", "Resources is [ 1 ], but the module calls for [ 0, 1 ]"},
		{"              Resources: [ 0, 1 ]\n", "", "Resources is [], but"},
		{"Name: far", "Name: near", `Calls is ["near"], but the module calls for ["far"]`},
		{"Name: main,", "Name: main, Calls: [ { Name: far } ],", `Functions[0].Calls is ["far"]`},
		{"ShaderKind: Node", "ShaderKind: 271", "ShaderKind is 271"},
		{"Features: 0x8000", "Features: 0", "calls for 0x8000"},
		{"Features: 0x8000", "Features: 0xC100", "calls for 0x8000"},
		{"Name: main,", "Name: main, Features: 0x8000,", "Functions[0].Features"},
		{"Node: true", "Pixel: true", "Stages is"},
		{"0xF0068", "0xF0063", "MinTarget is 0xF0063"},
		{"0xF0068", "0x50069", "MinTarget is 0x50069"},
		{"MaxWaveSize: 64", "MaxWaveSize: 32", "MaxWaveSize is 32"},
		{"NodeProgramEntry: true", "PerSample: true", "Functions[1].Flags"},
		{"Index: 3", "Index: 0", `NodeIDs[0].Index is 0, but the module calls for 3 in "Sum"`},
		{"Name: Next", "Name: Last", "NodeIDs[1].Name"},
		{"[ 8, 1, 1 ]", "[ 4, 1, 1 ]", "Value is [ 4, 1, 1 ]"},
		{"Value: 9", "Value: 10", "NodeIOAttributes[2].Value"},
		{"Kind: RecordSize", "Kind: Sparse", "NodeIOAttributes[3].Kind"},
		{"Flags: 0x6,", "Flags: 0x16,", "NodeIO[0].Flags"},
		{"Broadcasting", "Thread", "LaunchType"},
		{"GroupSharedSize: 20", "GroupSharedSize: 24", "GroupSharedSize is 24"},
	} {
		t.Run(c.bad, func(t *testing.T) {
			sameBytes(t, encode(t, mended(t, strings.Replace(soundLibrary, c.ok, c.bad, 1), c.says)), sound.File.Bytes())
		})
	}
}

func TestRuntimeDataWithOtherRecordsOrLayout(t *testing.T) {
	const sky = "            - { Class: SRV, Kind: Texture2D, Name: sky }\n"
	for _, c := range []struct {
		says    string
		changes []string
	}{
		{`does not list "main"`, []string{"- { MangledName: main,", "# "}},
		{`is "sea", which is not among the module's resources`, []string{sky, sky + strings.Replace(sky, "sky", "sea", 1)}},
		{"is listed at position 0, but the module has it at 1", []string{sky, "", "        - Type: Functions", sky + "        - Type: Functions"}},
		{"Outputs has 0 items, but the module calls for 1", []string{", Outputs: [ 0 ]", ""}},
		{"picks none of the Nodes", []string{"StageData: 0", "StageData: -1"}},
		{"was not compared", []string{"Type: Functions", "Type: Functions\n          Stride: 56"}},
		{"not laid out", []string{"Type: Strings", `{ Type: Strings, Strings: [ "", spare ] }`}},
		{"not laid out", []string{"      Sections:", "      Version: 0x11\n      Sections:"}},
	} {
		if got := show(mustEncode(t, strings.NewReplacer(c.changes...).Replace(soundLibrary)).Diagnostics); !strings.Contains(got, c.says) {
			t.Errorf("want %q, got %s", c.says, got)
		}
	}
}

func TestShaderFlagsAreMendedInTheModule(t *testing.T) {
	wide := strings.Replace(soundCompute, "ret void", "%sum = add i64 1, 2\n          ret void", 1)
	for text, want := range map[string]string{
		wide: "!4 = !{i32 0, i64 1048576, i32 4, !5}",
		strings.Replace(wide, "!{i32 4, !5}", "!{i32 4, !5, i32 0, i64 1}", 1):          "!4 = !{i32 4, !5, i32 0, i64 1048577}",
		strings.Replace(soundLibrary, "!{i32 0, i64 1048576}", "null", 1):               `!"", null, null, !{i32 0, i64 1048576}}`,
		strings.Replace(soundLibrary, "!{i32 0, i64 1048576}", "!{}", 1):                `!"", null, null, !{i32 0, i64 1048576}}`,
		strings.Replace(soundCompute, "!{i32 4, !5}", "!{i32 0, i64 16, i32 4, !5}", 1): "!4 = !{i32 0, i64 0, i32 4, !5}",
	} {
		after := mended(t, text, "has the shader flags")
		if found := mustEncode(t, after).Diagnostics; !strings.Contains(after, want) || strings.Contains(show(found), "module") || mentions(found, codec.Warning) {
			t.Errorf("want %q in\n%s%s", want, after, show(found))
		}
	}
}

func TestSpareBitsOfPSV0(t *testing.T) {
	file, _ := codec.Assemble(pixelModule)
	element, _ := file.Find("Parts[3].PSVInfo.SigInputElements[0].Cols")
	stage, _ := file.Find("Parts[3].PSVInfo.SampleFrequency")
	for _, at := range []int{element.Bytes().Start, stage.Bytes().End} {
		data := slices.Clone(file.Bytes())
		data[at] |= 0x80
		changed, _ := codec.Read(data)
		if !slices.ContainsFunc(changed.Check(), func(d codec.Diagnostic) bool { return d.Rule == "module-psv" && d.Bytes.Start == at }) {
			t.Errorf("at %d got %s", at, show(changed.Check()))
		}
	}
}

func TestReflectionFilesOpen(t *testing.T) {
	library := mustEncode(t, soundLibrary).File
	chunk := func(name string, data []byte) string { return name + words(uint32(len(data))) + string(data) }
	stat, rdat := chunk("STAT", dataOfPart(library, "DXIL")), chunk("RDAT", dataOfPart(library, "RDAT"))
	for data, names := range map[string]string{stat: "STAT", stat + rdat: "STAT RDAT"} {
		in, err := codec.Identify(data)
		if err != nil {
			t.Fatal(err)
		}
		file, _ := codec.Read(in.Containers[0].Data)
		sameText(t, namesOfParts(file)+" "+file.Profile()+" "+file.Summary().Resources[0].Name, names+" lib_6_8 sky")
		if _, err := codec.Identify(data[:len(data)-1]); err == nil || !strings.Contains(err.Error(), "-Fre") {
			t.Errorf("cut short, it got %v", err)
		}
	}
}
