package sm4

import (
	"slices"
	"testing"
)

func TestSpareWords(t *testing.T) {
	const operands = " r0.x, null, v0.xyxx, t0.xyzw, s0, l(2.000000)"
	for text, want := range map[string][]uint32{
		"sample_cl_s" + operands:                                       {0},
		"sample_cl_s" + operands + " spare=0x00002000":                 {0x2000},
		"sample_cl_s_unpadded" + operands:                              nil,
		"sample_cl_s_aoffimmi(1,2,0)" + operands:                       nil,
		"sample_cl_s_aoffimmi(1,2,0)" + operands + " spare=0x00000000": {0},
	} {
		s, err := Read(Assemble("ps_5_0\n"+text, nil).Code())
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if in := s.Instructions[0]; !slices.Equal(in.Args, want) || in.Text(s.Version) != text {
			t.Errorf("%s has the spare words %x, and is printed as %s", text, in.Args, in.Text(s.Version))
		}
	}
}

func TestSpellingsOfFXC(t *testing.T) {
	for theirs, ours := range map[string]string{
		"call label3":                "call l3",
		"dcl_globalFlagsnone":        "dcl_globalFlags",
		`printf "a "q" %d", r0.x`:    `printf "a \"q\" %d", r0.x`,
		`printf "a "q"" // a "note"`: `printf "a \"q\""`,
	} {
		got, want := Assemble("ps_5_0\n"+theirs, nil), Assemble("ps_5_0\n"+ours, nil)
		if got.Code() == nil || !slices.Equal(got.Code(), want.Code()) {
			t.Errorf("%s gives %x, want %x: %v", theirs, got.Code(), want.Code(), got.Faults())
		}
	}
}
