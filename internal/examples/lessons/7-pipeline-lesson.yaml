# Why a pipeline is refused: a lesson. Its steps are above.
# This pixel shader is checked with model-5-vertex.yaml.
Parts:
  - Name: ISGN
    Signature:
      Parameters:
        - { Name: COLOR, Register: 0, Mask: 7, ExclusiveMask: 7 }
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_constantbuffer CB1[1], immediateIndexed
      dcl_input_ps linear v0.xyz
      dcl_output o0.xyzw
      mul o0.xyz, v0.xyzx, cb1[0].xyzx  // color * tint
      mov o0.w, l(1.0)
      ret
  - Name: RTS0
    RootSignature:
      AllowInputAssemblerInputLayout: false
      Parameters:
        - ParameterType: CBV  # the matrix
          ShaderVisibility: Vertex
          Descriptor: { ShaderRegister: 0 }
        - ParameterType: CBV  # the tint
          Descriptor: { ShaderRegister: 1 }
          ShaderVisibility: Geometry
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Target, Register: 0, Mask: 15 }

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: A refused pipeline
  Steps:
    - Field: Parts[2].Name
      Tab: problems
      Text: A pipeline joins a vertex shader, a pixel shader and a root signature. The first is in
        the other file, and the rest are here. Each is well formed, yet Direct3D would answer
        E_INVALIDARG. Like a linker, it checks that they agree, and in three ways they do not.
    - Instruction: dcl_constantbuffer
      Text: The pixel shader declares the constant buffer b1. That is like an undefined symbol in an
        object file, and the root signature must define it.
    - Field: Parts[2].RootSignature.Parameters[1].ShaderVisibility
      Text: It does bind b1, but shows it to the geometry stage alone. For the pixel shader it is
        still undefined.
    - Field: Parts[2].RootSignature.Flags
      Text: The vertex shader reads POSITION and COLOR from vertex buffers. A root signature must
        allow that with bit 0 of its flags, and here that bit is 0.
    - Field: Parts[0].Signature.Parameters[0].Register
      Text: The vertex shader writes SV_Position to register 0 and COLOR to register 1. This shader
        does not declare SV_Position, so its COLOR got register 0. The names match, but nothing
        moves a value to another register.
    - Instruction: mul
      Token: 3
      Text: The signature only describes the program. The register's number is in the program
        too, in its declaration and as the second word of this operand. All three must change.
  Exercise:
    Text: Mend all three faults in this file, and leave the vertex shader as it is.
    Goals:
      - Text: Let the pixel shader see b1.
        Instruction: mul o0.xyz, ..., cb1[0].xyzx
        Also:
          - { Field: "Parts[2].RootSignature.Parameters[1]", Avoid: binding-invisible }
          - { Avoid: binding-unbound }
          - { Avoid: binding-denied }
      - Text: Allow vertex buffers.
        Field: Parts[2].RootSignature.Flags.AllowInputAssemblerInputLayout
        Value: true
      - Text: Take COLOR from register 1.
        Instruction: mul o0.xyz, v1.xyzx, ...
        NoInstruction: ... v0...
        Also:
          - { Field: "Parts[0].Signature", Avoid: code-signature }
          - { Avoid: code-undeclared }
          - { Avoid: link-place }
          - { Avoid: link-missing }
      - Text: Leave no warning.
        Avoid: warnings
        Also:  # warnings means this file's own; rules that are named count in both.
          - { Avoid: binding-invisible }
          - { Avoid: binding-unbound }
          - { Avoid: binding-denied }
          - { Avoid: link-input-layout }
          - { Avoid: link-local }
          - { Avoid: link-missing }
          - { Avoid: link-place }
          - { Avoid: link-type }
          - { Avoid: link-unwritten }
          - { Avoid: link-skipped }
