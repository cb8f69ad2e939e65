# A Shader Model 4 pixel shader: a whole program, small enough to read.
#
# It is a teaching sample that vkd3d-compiler accepts. No GPU has run it.
# Put the caret on an operand to see its bytes, and what they mean.
#
#   float4 tint;
#   float4 main(float4 color : COLOR) : SV_Target {
#     return float4(saturate(color.rgb * tint.rgb + 0.25), 1);
#   }
Parts:
  - Name: ISGN
    Signature:
      Parameters:
        - { Name: COLOR, Register: 0, Mask: 15, ExclusiveMask: 7 }
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Target, Register: 0, Mask: 15 }
  - Name: SHDR
    Assembly: |
      ps_4_0
      dcl_constantbuffer CB0[1], immediateIndexed
      dcl_input_ps linear v0.xyz
      dcl_output o0.xyzw
      dcl_temps 1
      mul r0.xyz, v0.xyzx, cb0[0].xyzx  // color * tint
      add_sat o0.xyz, r0.xyzx, l(0.250000, 0.250000, 0.250000, 0.000000)
      mov o0.w, l(1.000000)
      ret
