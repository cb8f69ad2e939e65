package codec_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

func TestFilter(t *testing.T) {
	const module = `target triple = "dxil-ms-dx"
define void @main() {
  %1 = call float @dx.op.unary.f32(i32 13, float 1.0)
  ret void
}
declare float @dx.op.unary.f32(i32, float)
!dx.shaderModel = !{!0}
!0 = !{!"cs", i32 6, i32 0}
`
	dxc := mustEncode(t, codec.DecodeListing(module)).File
	fxc := mustEncode(t, "Parts: [ { Name: SHEX, Assembly: \"ps_5_0\\nsqrt r0.x, r0.x\\nret\" } ]").File
	for _, test := range []struct{ hash, stage, operation, want string }{
		{"", "", "", "dxc fxc"},
		{"0X" + strings.ToUpper(fxc.Identity().Hashes[1].Value[:9]), "", "", "fxc"},
		{dxc.Identity().Hash.Value, "", "", "dxc"},
		{dxc.Identity().Hash.Value, "ps", "", ""},
		{"", "Pixel", "", "fxc"},
		{"", "cs_6", "", "dxc"},
		{"", "cs_6_1", "", ""},
		{"", "", "sin", "dxc"},
		{"", "", "13", "dxc"},
		{"", "", "@dx.op.unary.f32", "dxc"},
		{"", "", "Sqrt", "fxc"},
		{"0x", "", "", `the hash "0x" is not hex digits`},
		{"", "fragment", "", `the stage "fragment" is none of vs, hs, ds, gs, ps, cs, as, ms, lib, rootsig`},
		{"", "", "sampel", `"sampel" is no DXIL operation, and no instruction of Shader Model 4 or 5; did you mean Sample?`},
	} {
		filter, err := codec.NewFilter(test.hash, test.stage, test.operation)
		var got []string
		for i, file := range []*codec.File{dxc, fxc} {
			if keeps, _ := filter.Keeps(file); keeps {
				got = append(got, []string{"dxc", "fxc"}[i])
			}
		}
		if err != nil {
			got = []string{err.Error()}
		}
		if got := strings.Join(got, " "); got != test.want {
			t.Errorf("%v gives %q", test, got)
		}
	}
}

func TestFilterDoubtsADamagedProgram(t *testing.T) {
	file := mustEncode(t, "Parts: [ { Name: SHEX, Content: 50 00 00 00 03 00 00 00 3E 00 00 7F } ]").File
	filter, _ := codec.NewFilter("", "", "sample")
	if keeps, err := filter.Keeps(file); keeps || err == nil {
		t.Errorf("got %v and %v", keeps, err)
	}
}

func TestUnsignedContainersGetDistinctNames(t *testing.T) {
	name := func(content string) string {
		return mustEncode(t, "Header: { Hash: [ 0,0,0,0, 0,0,0,0, 0,0,0,0, 0,0,0,0 ] }\nParts: [ { Name: PRIV, Content: "+content+" } ]").File.Identity().FileName
	}
	if a, b := name("01 02 03 04"), name("01 02 03 05"); a == b || !strings.HasSuffix(a, ".unknown.dxbc") {
		t.Errorf("the names are %s and %s", a, b)
	}
}
