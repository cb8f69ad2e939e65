# Values that LLVM has no name for or cannot print exactly, and a descriptor in version 1.2.
Parts:
  - Name: RTS0
    RootSignature:
      Version: 3
      Parameters:
        - ParameterType: 3
          Descriptor: { ShaderRegister: 1 }
        - ParameterType: DescriptorTable
          Table:
            Ranges:
              - { RangeType: Sampler, NumDescriptors: 0x80000000, BaseShaderRegister: 1, OffsetInDescriptorsFromTableStart: -1 }
      Samplers:
        - { Filter: 0x54, ComparisonFunc: 0, MipLODBias: 0.123456789, MinLOD: -0, MaxLOD: inf, ShaderRegister: 0 }
