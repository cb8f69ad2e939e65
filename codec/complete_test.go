package codec_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const caretMark = "‸"

func completeAt(marked string) (text string, word codec.Span, completions []codec.Completion) {
	caret := strings.Index(marked, caretMark)
	text = strings.Replace(marked, caretMark, "", 1)
	word, completions = codec.Complete(text, caret, codec.Options{})
	return text, word, completions
}

const inRootSignature = "Parts:\n  - Name: RTS0\n    RootSignature:\n"

func TestComplete(t *testing.T) {
	const inPSV = "Parts:\n  - Name: PSV0\n    PSVInfo:\n"
	const inCBV = inRootSignature + "      Parameters:\n        - ParameterType: CBV\n"
	for _, test := range []struct{ name, text, has, lacks string }{
		{"empty text", "‸", "Header,Parts,Patches", ""},
		{"keys already written", "Parts: []\n‸\nPatches: []", "Header", "Parts,Patches"},
		{"under a key", "Header:\n  ‸\nParts: []", "Hash,Version,FileSize", "Magic,Parts"},
		{"half a word", "Header:\n  Hash: auto\n  Ver‸\n  FileSize: 1", "Version", "Hash,FileSize"},
		{"the body for the name", "Parts:\n  - Name: SFI0\n    ‸", "Size,Flags,Content", "Program,Name"},
		{"a name written later", "Parts:\n  - Size: 8\n    ‸\n    Name: HASH", "Hash", "Flags,Size"},
		{"not another item's keys", "Parts:\n  - Name: HASH\n    Size: 20\n  - Name: RTS0\n    ‸\n  - Name: X\n    Content: 00", "Size,RootSignature,Content", "Hash"},
		{"a list level with its key", "Parts:\n- Name: HASH\n- Name: RTS0\n  ‸", "RootSignature", "Hash"},
		{"part names", "Parts:\n  - Name: ‸", "RTS0,RDEF", ""},
		{"part skeletons", "Parts:\n  - ‸", "RTS0,PSV0 Hull,PSV0 Compute,Name", "PSV0 Miss,RDEF"},
		{"skeletons without a dash", "Parts:\n  - Name: SFI0\n  ‸", "RTS0", "Name"},
		{"stage and version", inPSV + "      Version: 1\n      ShaderStage: Hull\n      ‸", "InputControlPointCount,InputPatchMap", "DepthOutput,NumThreadsX"},
		{"a version far below", inPSV + "      ShaderStage: 0\n      Resources:\n        - Type: CBV\n          ‸\n        - Type: CBV\n      Version: 1", "Space", "Kind"},
		{"a version by macro", inPSV + "      Version: [[V=4]]\n      ShaderStage: 5\n      ‸", "NumBytesGroupSharedMemory", ""},
		{"parameter type", inCBV + "          ‸", "Descriptor,ShaderVisibility", "Table,Constants"},
		{"enum", inCBV + "          ShaderVisibility: Pi‸x # c", "All,Pixel", ""},
		{"flags", inCBV + "          Descriptor:\n            ‸", "DATA_STATIC,ShaderRegister", "NONE,Flags"},
		{"flags of a later version", inCBV + "          Descriptor:\n            ‸\n      Version: 1", "ShaderRegister", "DATA_STATIC"},
		{"in braces", inCBV + "          Descriptor: { ‸, RegisterSpace: 1 }", "ShaderRegister", "RegisterSpace"},
		{"in open braces", inCBV + "          Descriptor: { RegisterSpace: 1, DATA_STATIC: ‸", "true,false", ""},
		{"braces over lines", "Parts:\n  - { Name: RTS0,\n      ‸ }", "RootSignature", "Name"},
		{"renaming a key", "Header:\n  Ha‸: auto", "Hash", ""},
		{"errors elsewhere", "Header: [ '\n\tx\nParts:\n  - Name: HASH\n    Size: [\n    Hash:\n      Digest: ‸\n  ]]", "auto", ""},
		{"the second document", "Header: {}\n--- !dxcontainer\n‸", "Header", ""},
		{"CRLF", "Header:\r\n  Hash: auto\r\n  ‸\r\nParts: []\r\n", "Version", "Hash"},
		{"in a comment", "Header:\n  # ‸", "", "Hash"},
		{"in bytes", "Parts:\n  - Name: PRIV\n    Content: |\n      00 ‸", "", "Size,Name"},
	} {
		t.Run(test.name, func(t *testing.T) {
			_, _, completions := completeAt(test.text)
			var labels []string
			for _, c := range completions {
				labels = append(labels, c.Label)
			}
			for want, list := range map[bool]string{true: test.has, false: test.lacks} {
				for label := range strings.SplitSeq(list, ",") {
					if label != "" && slices.Contains(labels, label) != want {
						t.Errorf("offering %s is %t; the offers are %q", label, !want, labels)
					}
				}
			}
		})
	}
}

func TestSkeletonsEncode(t *testing.T) {
	const hull = "Parts:\n  - Name: PSV0\n    PSVInfo:\n      ShaderStage: Hull\n"
	for _, site := range []string{
		"Parts:\n  - ‸",
		inRootSignature + "      Parameters:\n        ‸",
		inRootSignature + "      Version: 1\n      Samplers:\n        - ‸",
		hull + "      Resources:\n        - ‸",
		hull + "      SigInputElements:\n        - ‸",
		"Parts:\n  - Name: ISGN\n    Signature:\n      Parameters:\n        - ‸",
	} {
		text, word, completions := completeAt(site)
		completions = slices.DeleteFunc(completions, func(c codec.Completion) bool { return c.Kind != "skeleton" })
		if len(completions) == 0 {
			t.Errorf("no skeleton at\n%s", site)
		}
		for _, c := range completions {
			mustEncode(t, codec.Apply(text, []codec.Edit{{Text: word, New: c.Text}}))
		}
	}
}

func FuzzAssist(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.text, len(s.text)/2)
	}
	f.Fuzz(func(t *testing.T, text string, caret int) {
		caret = max(0, min(caret, len(text)))
		if word, _ := codec.Complete(text, caret, codec.Options{}); word.Start > caret || word.End < caret {
			t.Errorf("the word at %d is %v", caret, word)
		}
		doc := codec.Encode(text, codec.Options{})
		doc.Help(caret)
		doc.Hints(codec.Span{End: caret})
	})
}

func BenchmarkAssist(b *testing.B) {
	const resource = "        - Type: CBV\n          Space: 0\n          LowerBound: 1\n          UpperBound: 1\n"
	text := "Parts:\n  - Name: PSV0\n    PSVInfo:\n      ShaderStage: 0\n      Resources:\n" + strings.Repeat(resource, 500)
	doc := codec.Encode(text, codec.Options{})
	b.Run("complete", func(b *testing.B) {
		for b.Loop() {
			codec.Complete(text+"  - ", len(text)+4, codec.Options{})
		}
	})
	b.Run("hover", func(b *testing.B) {
		for b.Loop() {
			doc.Help(len(text) - 8)
		}
	})
}
