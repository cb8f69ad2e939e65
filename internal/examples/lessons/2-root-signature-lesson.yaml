# What a root signature binds: a lesson. Its steps are above.
Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: Constants32Bit
          Constants: { Num32BitValues: 4, ShaderRegister: 0 }
        - ParameterType: CBV
          Descriptor: { ShaderRegister: 1 }
        - ParameterType: DescriptorTable
          ShaderVisibility: All
          Table:
            Ranges:
              - { RangeType: SRV, NumDescriptors: 2 }
      Samplers:
        - ShaderRegister: 0

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: A root signature
  Steps:
    - Field: Parts[0].RootSignature.NumRootParameters
      Text: A root signature is a pipeline's parameter list. It says which registers the shaders
        may use, and how each gets its value. This one has three parameters.
    - Field: Parts[0].RootSignature.Parameters[0]
      Text: Each parameter is a 12-byte record whose last word points at a payload, so two
        stretches light up. These four constants lie in the root itself, and shaders see them
        as the constant buffer b0.
    - Field: Parts[0].RootSignature.Parameters[1]
      Text: A root descriptor is the address of one buffer, here b1. An address has 64 bits, so
        it costs two of the root's 64 DWORDs. Each constant costs one.
    - Field: Parts[0].RootSignature.Parameters[2].Table.Ranges[0]
      Text: A table costs one DWORD however much it binds, since it is only an offset into a
        heap of descriptors. This range maps two of them to t0 and t1.
    - Field: Parts[0].RootSignature.Parameters[2].ShaderVisibility
      Text: Visibility says which stage sees a parameter. Two parameters may bind the same
        register only if no stage sees both.
    - Field: Parts[0].RootSignature.Samplers[0]
      Text: A static sampler is spelt out in full and never changes, so it takes no slot and
        costs nothing. What the YAML leaves out has HLSL's default.
  Exercise:
    Text: The pixel shader now needs more. The editor suggests keys, values and whole items as you type.
    Goals:
      - Text: Make the table's range cover t0 to t7.
        Field: Parts[0].RootSignature.Parameters[2].Table.Ranges[0].NumDescriptors
        Value: 8
        Also:
          - Field: Parts[0].RootSignature.Parameters[2].Table.Ranges[0].RangeType
            Value: SRV
          - Field: Parts[0].RootSignature.Parameters[2].Table.Ranges[0].BaseShaderRegister
            Value: 0
          - Field: Parts[0].RootSignature.Parameters[2].Table.Ranges[0].RegisterSpace
            Value: 0
      - Text: Show the table to the pixel shader alone.
        Field: Parts[0].RootSignature.Parameters[2].ShaderVisibility
        Value: Pixel
        Also:
          - Field: Parts[0].RootSignature.Parameters[2].Table
      - Text: Add a fourth parameter, a root SRV.
        Field: Parts[0].RootSignature.Parameters[3].ParameterType
        Value: SRV
      - Text: Bind no register twice, and leave no other warning.
        Avoid: warnings
