package codec_test

import (
	"bytes"
	"crypto/md5"
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/testenv"
)

const tintListing = `ps_5_0
dcl_globalFlags refactoringAllowed
dcl_input_ps_siv linear noperspective v0.xy, position
dcl_input_ps linear v1.xyz
dcl_output o0.xyzw
mul o0.xyz, v1.xyzx, v0.xxxx // the tint
mov o0.w, l(1.000000)
ret
`

const tintTables = `//
// Input signature:
//
// Name                 Index   Mask Register SysValue  Format   Used
// -------------------- ----- ------ -------- -------- ------- ------
// SV_Position              0   xyzw        0      POS   float   xy
// A_SEMANTIC_THAT_IS_TOO_LONG  2   xyz     1     NONE   float   x z
//
`

func assembled(t testing.TB, listing string) *codec.File {
	t.Helper()
	file, diagnostics := codec.Assemble(listing)
	if file == nil {
		t.Fatalf("cannot assemble:\n%s", show(diagnostics))
	}
	return file
}

func namesOfParts(f *codec.File) string {
	var names []string
	for _, p := range f.Parts() {
		names = append(names, p.Name)
	}
	return strings.Join(names, " ")
}

func dataOfPart(f *codec.File, name string) []byte {
	for _, p := range f.Parts() {
		if p.Name == name {
			return p.Data
		}
	}
	return nil
}

// squeezed returns a listing with single spaces.
func squeezed(t testing.TB, f *codec.File) string {
	t.Helper()
	text, diagnostics := f.Disassemble("")
	if text == "" {
		t.Fatalf("cannot disassemble:\n%s", show(diagnostics))
	}
	return strings.Join(strings.Fields(text), " ")
}

func TestAssembleChoosesPartsAndRows(t *testing.T) {
	for _, c := range []struct{ listing, parts, shows string }{
		{tintListing, "ISGN OSGN SHEX", "SV_Position 0 xyzw 0 POS float xy // TEXCOORD 1 xyz 1 NONE float xyz"},
		{tintTables + tintListing, "ISGN OSGN SHEX", "A_SEMANTIC_THAT_IS_TOO_LONG 2 xyz 1 NONE float x z"},
		{"vs_4_0\ndcl_input_sgv v0.x, vertex_id", "ISGN OSGN SHDR", "SV_VertexID 0 x 0 VERTID uint x"},
		{"cs_4_0\ndcl_thread_group 1, 1, 1", "ISGN OSGN SHEX", "no Input"},
		{"ps_5_0\ndcl_output o2.xy\ndcl_output oDepthLE", "ISGN OSGN SHEX", "SV_Target 2 xy 2 TARGET float xy // SV_DepthLessEqual 0 N/A oDepthLE DEPTHLE float YES"},
		{"ps_5_0\ndcl_output oStencilRef", "ISGN OSGN SHEX SFI0", "PS Output Stencil Ref"},
		{"ps_5_0\ndcl_globalFlags enableMinimumPrecision\ndcl_output o0.x {min16u}", "ISG1 OSG1 SHEX SFI0", "TARGET min16u x"},
		{"ps_5_0\ndcl_globalFlags forceEarlyDepthStencil", "ISGN OSGN SHEX", "Early depth-stencil"},
		{"ps_5_0\nld_uav_typed r0.y, r0.xxxx, u0.yxzw", "ISGN OSGN SHEX", "no Output"},
		{"ps_5_0\nld_uav_typed r0.y, r0.xxxx, u0.xyzw", "ISGN OSGN SHEX SFI0", "Typed UAV Load"},
		{"vs_5_0\ndcl_uav_raw u8", "ISGN OSGN SHEX SFI0", "UAVs at every shader stage // 64 UAV slots"},
		{"gs_5_0\ndcl_input vPrim\ndcl_stream m1\ndcl_output o0.x", "ISGN OSG5 SHEX", "m1:TEXCOORD 0 x 0"},
		{"ds_5_0\ndcl_input vpc3.xy\ndcl_input vicp[3][1].x", "ISGN PCSG OSGN SHEX", "TEXCOORD 3 xy 3 NONE"},
		{"hs_5_0\nhs_fork_phase\ndcl_output_siv o1.x, finalTriVeq0EdgeTessFactor", "ISGN OSGN PCSG SHEX", "SV_TessFactor 1 x 1 TRIEDGE float x"},
	} {
		file := assembled(t, c.listing+"\nret\n")
		if got := namesOfParts(file); got != c.parts || file.Digest() != "correct" {
			t.Errorf("%q has the parts %s and a %s digest, want %s", c.listing, got, file.Digest(), c.parts)
		}
		if got := squeezed(t, file); !strings.Contains(got, c.shows) {
			t.Errorf("%q lacks %q:\n%s", c.listing, c.shows, got)
		}
		text, _ := file.Disassemble("")
		sameBytes(t, assembled(t, text).Bytes(), file.Bytes())
		sameBytes(t, encode(t, codec.DecodeListing(text)), file.Bytes())
	}
}

func TestListingsAsPeopleSaveThem(t *testing.T) {
	const listing = tintTables + tintListing
	want := assembled(t, listing).Bytes()
	for name, text := range map[string]string{
		"CRLF":       strings.ReplaceAll(listing, "\n", "\r\n"),
		"blank":      strings.ReplaceAll(listing, "\n", "\n\n"),
		"no-break":   strings.ReplaceAll(tintTables, " ", "\u00a0") + tintListing,
		"capitals":   strings.ReplaceAll(listing, "signature", "Signature"),
		"BOM":        "\uFEFF" + listing,
		"UTF-16":     inUTF16(binary.LittleEndian, listing),
		"Latin-1":    "// caf\xe9 \x1b\n" + listing,
		"indented":   "    " + listing,
		"C comment":  "/*// RUN */\n" + listing,
		"banner":     "Microsoft (R) Direct3D Shader Compiler 10.1\r\nCopyright (C) 2013 Microsoft.\r\n\r\n" + listing,
		"cut header": "#if 0\n" + listing + "#endif\n",
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := codec.Identify(text); !codec.IsListing(text) || err == nil || !strings.Contains(err.Error(), "disassembly") {
				t.Errorf("not known for a listing: %v", err)
			}
			sameBytes(t, assembled(t, text).Bytes(), want)
			sameBytes(t, encode(t, codec.DecodeListing(text)), want)
		})
	}
}

func TestWhatIsNoListing(t *testing.T) {
	file := assembled(t, tintListing)
	header := "#if 0\n" + tintListing + "#endif\n" + file.CHeader("tint")
	if in, err := codec.Identify(header); err != nil || len(in.Containers) != 1 {
		t.Errorf("a header is not its array: %v", err)
	}
	for _, text := range []string{"", header, header[:len(header)-20], codec.DecodeListing(tintListing), "ps_5_0: 1", "ps_3_0\n", "/* ps_5_0", string(file.Bytes())} {
		if codec.IsListing(text) {
			t.Errorf("%.40q is taken for a listing", text)
		}
	}
}

func TestListingDiagnosticsHaveTheirLines(t *testing.T) {
	listing := strings.NewReplacer("NONE", "NOPE", "mul ", "mull ", "mov o0.w, ", "mov ").Replace(tintTables + tintListing)
	file, diagnostics := codec.Assemble(listing)
	var got []string
	for _, d := range diagnostics {
		got = append(got, fmt.Sprintf("%d %s %.3s", d.Line, d.Level, d.Source))
	}
	if want := []string{"7 warning // ", "14 error mul", "15 error mov"}; file != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q:\n%s", got, want, show(diagnostics))
	}
	yaml := codec.DecodeListing(listing)
	if doc := codec.Encode(yaml, codec.Options{}); !mentions(doc.Diagnostics, codec.Error, "mull") ||
		!strings.Contains(yaml, "// the tint") || !strings.Contains(yaml, "NOPE") || !strings.Contains(yaml, "SV_Target") {
		t.Errorf("the document hides something:\n%s\n%s", yaml, show(doc.Diagnostics))
	}
}

func TestAssembleInto(t *testing.T) {
	edited := strings.Replace(tintListing, "ret", "nop\nret", 1)
	hashOf := func(listing string) []byte {
		digest := md5.Sum(dataOfPart(assembled(t, listing), "SHEX"))
		return append(make([]byte, 4), digest[:]...)
	}
	for _, c := range []struct {
		digest, wantDigest string
		hash, wantHash     []byte
	}{
		{"auto", "correct", hashOf(tintListing), hashOf(edited)},
		{"bypass", "bypass", make([]byte, 20), make([]byte, 20)},
	} {
		data, err := assembled(t, tintListing).Change(codec.Change{Digest: c.digest, Set: []codec.Replacement{{Name: "HASH", Data: c.hash}, {Name: "PRIV", Data: []byte("mine")}}})
		if err != nil {
			t.Fatal(err)
		}
		file, diagnostics := read(t, data).Assemble(tintTables + edited)
		if file == nil || file.Digest() != c.wantDigest || namesOfParts(file) != "ISGN OSGN SHEX HASH PRIV" ||
			!strings.Contains(squeezed(t, file), "nop") || !mentions(diagnostics, codec.Warning, "table has no effect") {
			t.Fatalf("with the digest %s:\n%s", c.digest, show(diagnostics))
		}
		sameBytes(t, dataOfPart(file, "HASH"), c.wantHash)
	}
	file, diagnostics := assembled(t, "ps_4_0\nret").Assemble("ps_5_0\ndcl_uav_raw u9\nret")
	if namesOfParts(file) != "ISGN OSGN SHEX" || !mentions(diagnostics, codec.Warning, "64 UAV slots") {
		t.Errorf("a later model gives %s:\n%s", namesOfParts(file), show(diagnostics))
	}
}

func TestDisassembleKeepsNamesInTheirComments(t *testing.T) {
	yaml := strings.Replace(codec.DecodeListing(tintListing), "  TEXCOORD", ` "A\nret\e[0m\u2028"`, 1)
	if text := squeezed(t, read(t, encode(t, yaml))); !strings.Contains(text, "// A\uFFFDret\uFFFD[0m\uFFFD 1") {
		t.Errorf("got %q", text)
	}
}

func TestDisassemblePlacesDamage(t *testing.T) {
	data := slices.Clone(assembled(t, tintListing).Bytes())
	data[len(data)-1] = 9 // the length of ret
	text, diagnostics := read(t, data).Disassemble("SHEX")
	if text != "" || len(diagnostics) != 1 || diagnostics[0].Level != codec.Error || diagnostics[0].Bytes.Start != len(data)-4 {
		t.Errorf("got %q and %+v", text, diagnostics)
	}
}

func TestVKD3DLoadsAShaderWrittenByHand(t *testing.T) {
	path := filepath.Join(t.TempDir(), "tint.dxbc")
	if err := os.WriteFile(path, assembled(t, tintListing).Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := exec.CommandContext(t.Context(), testenv.Tool(t, "vkd3d-compiler"), "-o", path+".spv", path).CombinedOutput()
	if spirv, _ := os.ReadFile(path + ".spv"); err != nil || !bytes.HasPrefix(spirv, []byte("\x03\x02\x23\x07")) {
		t.Errorf("%v: %s", err, out)
	}
}

func FuzzListing(f *testing.F) {
	f.Add(tintTables + tintListing)
	f.Add("hs_5_0\nhs_fork_phase\ndcl_output_siv o1.x, finalTriVeq0EdgeTessFactor\nret")
	f.Fuzz(func(t *testing.T, text string) {
		codec.IsListing(text)
		codec.DecodeListing(text)
		file, diagnostics := codec.Assemble(text)
		if (file == nil) != mentions(diagnostics, codec.Error) || slices.ContainsFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Line == 0 }) {
			t.Fatal(show(diagnostics))
		}
		if file != nil {
			file.Disassemble("")
		}
	})
}
