package main

import "testing"

func TestUnderstandingCommands(t *testing.T) {
	const pixel = `Parts:
  - Name: SFI0
  - Name: ISG1
    Signature: { Parameters: [ { Name: "C\eOLOR", Register: 0, Mask: 6 } ] }
  - Name: PSV0
    PSVInfo: { Version: 0, ShaderStage: Pixel, Resources: [ { Type: CBV, LowerBound: 6 } ] }
  - Name: SHEX
    Content: 50 00 00 00 02 00 00 00
`
	root := containerOf(t, rootSignature)
	inDirectory(t, map[string]string{
		"root.bin": root, "root.yaml": rootSignature, "pixel.yaml": pixel, "root.hlsl": `#define RS "CBV(b7)"`,
		"more.yaml": rootSignature + "          ShaderVisibility: Hull\n        - ParameterType: SRV\n",
	})
	runSteps(t, []step{
		{args: "rootsig", stdin: "CBV(b7)", stdout: root},
		{args: "rootsig -E B", stdin: "#define A \"SRV(t0)\"\n#define B \"CBV(b7)\"", stdout: root},
		{args: "rootsig", stdin: "CBV(b7,\n  flags=x)", status: 1, stderr: "<stdin>:2:9: error"},
		{args: "rootsig -T rootsig_1_0", stdin: "CBV(b7, flags=0)", status: 1, stderr: "needs root signature version 1.1"},
		{args: "rootsig -T ps_6_0", status: 2, stderr: "rootsig_1_2"},
		{args: "rootsig root.bin", status: 1, stderr: "decode --hlsl"},
		{args: "decode --hlsl root.bin", stdout: "CBV(b7)\n"},
		{args: "decode --hlsl pixel.yaml", status: 1, stderr: "no root signature"},
		{args: "diff root.bin root.yaml"},
		{args: "diff root.bin more.yaml", status: 1, stdout: "~ Parts[0].RootSignature.Parameters[0].ShaderVisibility: 0 (All) -> 2 (Hull)\n" +
			"+ Parts[0].RootSignature.Parameters[1]: ParameterType: 3 (SRV), ShaderVisibility: 0 (All), RegisterSpace: 0, ShaderRegister: 0, Flags: 0x0\n"},
		{args: "diff root.bin missing", status: 2, stderr: "cannot read missing"},
		{args: "check root.bin pixel.yaml"},
		{args: "check --together root.bin pixel.yaml", status: 1,
			stderr: `pixel.yaml:6:61: warning: Parts[2].PSVInfo.Resources[0] binds b6, which no single item of the root signature in "root.bin" covers`},
		{args: "check --together root.hlsl pixel.yaml", status: 1, stderr: `the root signature in "root.hlsl" covers`},
		{args: "summary pixel.yaml", stdout: `Stage            Pixel
Shader model     5.0
Profile          ps_5_0
Features needed  none
Digest           correct

Resources
  b6  cbuffer

RDEF was stripped, and with it the names of the resources and the members of the buffers.

Inputs
  0  .yz.  float2  C` + "\uFFFD" + `OLOR0

Hashes
  header    3037d2be48d3774cc0db66d5473cfc77
  vkd3d     95264978e71c67d8
  3dmigoto  40c0f44a46947261
  crc32     4c3d95fd
`},
		{args: "export --as cpp pixel.yaml", status: 1, stderr: "no layout of a constant buffer. RDEF was stripped"},
	})
}
