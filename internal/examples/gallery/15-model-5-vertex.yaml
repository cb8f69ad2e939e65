# A Shader Model 5 vertex shader: it moves a vertex and keeps its colour.
#
# It fits the Shader Model 5 pixel shader. No GPU has run it.
#
#   float4x4 transform;
#   void main(float4 position : POSITION, float3 color : COLOR,
#             out float4 p : SV_Position, out float3 c : COLOR) {
#     p = mul(position, transform);
#     c = color;
#   }
Parts:
  - Name: ISGN
    Signature:
      Parameters:
        # Of an input, ExclusiveMask has the components that are read.
        - { Name: POSITION, Register: 0, Mask: 15, ExclusiveMask: 15 }
        - { Name: COLOR, Register: 1, Mask: 7, ExclusiveMask: 7 }
  - Name: OSGN
    Signature:
      Parameters:
        # Of an output, it has those that are never written.
        - { Name: SV_Position, SystemValue: Position, Register: 0, Mask: 15 }
        - { Name: COLOR, Register: 1, Mask: 7, ExclusiveMask: 8 }
  - Name: SHEX
    Assembly: |
      vs_5_0
      dcl_globalFlags refactoringAllowed
      dcl_constantbuffer CB0[4], immediateIndexed
      dcl_input v0.xyzw
      dcl_input v1.xyz
      dcl_output_siv o0.xyzw, position
      dcl_output o1.xyz
      // Each register of the buffer holds a column of the matrix.
      dp4 o0.x, v0.xyzw, cb0[0].xyzw
      dp4 o0.y, v0.xyzw, cb0[1].xyzw
      dp4 o0.z, v0.xyzw, cb0[2].xyzw
      dp4 o0.w, v0.xyzw, cb0[3].xyzw
      mov o1.xyz, v1.xyzx
      ret
