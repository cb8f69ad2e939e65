# A Shader Model 5 pixel shader: it paints with the colour it is given.
#
# It fits the Shader Model 5 vertex shader. No GPU has run it.
#
#   float4 main(float4 p : SV_Position, float3 color : COLOR)
#       : SV_Target {
#     return float4(color, 1);
#   }
Parts:
  - Name: ISGN
    Signature:
      Parameters:
        # The position is not read, but keeps COLOR in the vertex
        # shader's register.
        - { Name: SV_Position, SystemValue: Position, Register: 0, Mask: 15 }
        - { Name: COLOR, Register: 1, Mask: 7, ExclusiveMask: 7 }
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Target, Register: 0, Mask: 15 }
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_globalFlags refactoringAllowed
      dcl_input_ps linear v1.xyz
      dcl_output o0.xyzw
      mov o0.xyz, v1.xyzx  // red, green and blue
      mov o0.w, l(1.0)     // opaque
      ret
