# Flags on descriptors and ranges, and an unbounded range that is appended.
Parts:
  - Name: RTS0
    RootSignature:
      Version: 2
      Parameters:
        - ParameterType: CBV
          Descriptor: { RegisterSpace: 1, ShaderRegister: 2, DATA_STATIC: true }
        - ParameterType: DescriptorTable
          ShaderVisibility: Mesh
          Table:
            Ranges:
              - { RangeType: CBuffer, NumDescriptors: 2, BaseShaderRegister: 3, RegisterSpace: 4, OffsetInDescriptorsFromTableStart: 0, DATA_VOLATILE: true }
              - { RangeType: UAV, NumDescriptors: -1, BaseShaderRegister: 5, OffsetInDescriptorsFromTableStart: 4294967295, DESCRIPTORS_VOLATILE: true }
      Samplers:
        - { ShaderRegister: 6, RegisterSpace: 7, ShaderVisibility: Pixel }
      DenyHullShaderRootAccess: true
      SamplerHeapDirectlyIndexed: true
