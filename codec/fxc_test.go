package codec_test

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

// withReflection adds an RDEF with some keys to a listing's container.
func withReflection(t *testing.T, listing, keys string) *codec.File {
	t.Helper()
	text := strings.Replace(codec.DecodeListing(listing), "Parts:\n", part("Name: RDEF, Reflection: { "+keys+" }"), 1)
	return mustEncode(t, text).File
}

func TestListingsAgreeWithFxc(t *testing.T) {
	const (
		one  = "Buffers: [ { Variables: [ { Name: x, Type: { BaseType: Float, Elements: 1 } } ] } ]"
		open = "MinorVersion: 1, Bindings: [ { Type: CBuffer, Count: -1 }, { Type: Sampler, Count: 0 } ]"
		rows = "// Output signature:\n//\n// Name Index Mask Register SysValue Format Used\n// ---- ----- ---- -------- -------- ------ ----\n"
	)
	for _, c := range []struct{ listing, reflection, shows string }{
		{"ps_4_0\nabort", "", "// Note: SHADER WILL ONLY WORK WITH THE DEBUG SDK LAYER ENABLED.\n"},
		{rows + "// A 0 x 0 NONE float xy\nvs_5_0", "", "NONE   float   xy  \n"},
		{"ps_5_0\ndcl_output oStencilRef", "", "N/A    oStencilRef STENCILREF"},
		{"cs_5_0\nstore_uav_typed u0.xyzw, l(1, 2, 0, 0), r0.xyzw", "", "u0.xyzw, l(1,2,0,0), r0"},
		{"ps_5_0\ndcl_uav_structured_rov_opc u1, 8", "", "dcl_uav_structured_opc_rov u1, 8"},
		{"ps_5_0", one, " float x; "},
		{"ps_5_1", open, "cb0 4294967295 \n"},
		{"ps_5_1", open, "s0 unbounded \n"},
	} {
		if got, _ := withReflection(t, c.listing+"\nret\n", c.reflection).Disassemble(""); !strings.Contains(got, c.shows) {
			t.Errorf("no %q in\n%s", c.shows, got)
		}
	}
}

func TestADebugBuildForModel4KeepsSHDR(t *testing.T) {
	if got := namesOfParts(assembled(t, "ps_4_1\ndcl_globalFlags refactoringAllowed | skipOptimization\nret\n")); got != "ISGN OSGN SHDR" {
		t.Errorf("has the parts %s", got)
	}
}

func TestSummaryHasTheTypesThatFxcWasGiven(t *testing.T) {
	const listing = `ps_5_0
dcl_uav_raw_rov u1
dcl_uav_raw u2
dcl_uav_structured_opc_rov u4, 4
dcl_input_ps linear v0.xy {min2_8f}
dcl_output o0.x {min16u}
dcl_output o1.x
ret
`
	s := withReflection(t, listing, `Bindings: [ { Name: a, Type: RWByteAddress, Register: 1 }, { Name: b, Type: RWByteAddress, Register: 2 }, `+
		`{ Name: c, Type: RWStructuredWithCounter, Register: 3, Count: 2 }, { Name: t, Type: TBuffer } ], `+
		`Buffers: [ { Name: $$t, Type: TBuffer, Variables: [ { Name: t, Type: { Name: S, Class: Struct, Members: [ { Type: { BaseType: Float } } ] } } ] } ]`).Summary()
	var got []string
	for _, r := range s.Resources {
		got = append(got, r.Type)
	}
	for _, signature := range s.Signatures {
		for _, p := range signature.Parameters {
			got = append(got, p.Type)
		}
	}
	sameText(t, fmt.Sprint(got), "[RasterizerOrderedByteAddressBuffer RWByteAddressBuffer RasterizerOrderedStructuredBuffer TextureBuffer<S> min10float2 min16uint float]")
}

func TestDisassemblingALibraryOfFxcSaysWhereItsFunctionsAre(t *testing.T) {
	library := mustEncode(t, part(fmt.Sprintf("Name: LIBF, Content: '%X'", assembled(t, tintListing).Bytes()))).File
	for _, name := range []string{"", "LIBF"} {
		if _, diagnostics := library.Disassemble(name); !mentions(diagnostics, codec.Error, "library", "LIBF", "extract") {
			t.Errorf("for %q, got\n%s", name, show(diagnostics))
		}
	}
}
