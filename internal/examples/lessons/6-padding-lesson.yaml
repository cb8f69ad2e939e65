# Why a constant buffer has padding: a lesson. Its steps are above.
Parts:
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_constantbuffer CB0[6], immediateIndexed
      dcl_output o0.xyzw
      mul o0.xyzw, cb0[4].xyzw, cb0[5].xxxx  // tint * gain
      ret
  - Name: RDEF
    Reflection:
      Bindings: [ { Name: Frame, Type: CBuffer, Register: 0 } ]
      Buffers:
        - Name: Frame
          Variables:  # Each one's Start is computed, by HLSL's rules.
            - { Name: light, Type: { Name: float3, Class: Vector, BaseType: Float, Columns: 3 } }
            - { Name: uv, Type: { Name: float2, Class: Vector, BaseType: Float, Columns: 2 } }
            - { Name: taps, Type: { Name: float, BaseType: Float, Elements: 2 } }
            - { Name: tint, Type: { Name: float4, Class: Vector, BaseType: Float, Columns: 4 } }
            - { Name: gain, Type: { Name: float, BaseType: Float } }
  - Name: ISGN
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Target, Register: 0, Mask: 15 }

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: Padding
  Steps:
    - Field: Parts[1].Reflection.Buffers[0].Size
      Tab: summary
      Text: These five variables hold 48 bytes, as they would in a C struct, yet their buffer takes
        96. The Summary tab draws it in rows of 16 bytes, with the padding in stripes.
    - Instruction: mul
      Token: 3
      Text: The reason is in the instructions. An operand has no byte offset. It names one row, here
        row 4, and picks among that row's four components. That is tint, at 4 × 16 = 64.
    - Field: Parts[1].Reflection.Buffers[0].Variables[1].Start
      Tab: summary
      Text: So a vector must not cross from one row into the next. The float3 light ends at 12,
        where the eight bytes of uv would cross. It starts at 16 instead.
    - Field: Parts[1].Reflection.Buffers[0].Variables[2].Size
      Tab: summary
      Text: An index that is computed as the shader runs can choose a row, but not a component. So
        each element of an array starts a row, and the two floats of taps span 20 bytes.
    - Field: Parts[1].Reflection.Buffers[0].Variables[4].Start
      Tab: summary
      Text: The compiler never reorders variables, since your C++ must find them. So gain starts
        at 80, though it would fit in three earlier gaps, and the buffer is rounded up to six rows.
  Exercise:
    Text: Save a row. The program has its offsets built in, so you must do the compiler's part too.
    Goals:
      - Text: Move gain's line so that it starts at 12.
        Also:
          - { Field: "Parts[1].Reflection.Buffers[0].Variables[1].Name", Value: gain }
          - { Field: "Parts[1].Reflection.Buffers[0].Variables[1].Start", Value: 12 }
          - { Field: "Parts[1].Reflection.Buffers[0].Variables[1].Size", Value: 4 }
          - { Field: "Parts[1].Reflection.Buffers[0].Variables[4].Name", Value: tint }
          - { Field: "Parts[1].Reflection.Buffers[0].Variables[4].Start", Value: 64 }
          - { Field: "Parts[1].Reflection.Buffers[0].Size", Value: 80 }
      - Text: Have mul read it there, with a swizzle of four letters.
        Instruction: mul o0.xyzw, cb0[4].xyzw, cb0[0].wwww
        Also:
          - { Field: "Parts[0].Size", Value: 76 }
      - Text: Declare only five rows, with no warning.
        Instruction: dcl_constantbuffer CB0[5], immediateIndexed
        NoInstruction: dcl_constantbuffer CB0[6], ...
        Avoid: warnings
