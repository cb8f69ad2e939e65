# Broken bindings: a shader and a root signature that do not fit.
#
# Direct3D would only say E_INVALIDARG. There are three faults; the
# problems below point at each. Can you mend them by changing the root
# signature alone?
Parts:
  - Name: SFI0
  - Name: PSV0
    PSVInfo:
      ShaderStage: Pixel
      Resources:
        - { Type: CBV, LowerBound: 0 }
        - { Type: SRVTyped, LowerBound: 0, UpperBound: 3 }
        - { Type: UAVTyped, LowerBound: 1 }
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          ShaderVisibility: Vertex
        - ParameterType: DescriptorTable
          Table:
            Ranges:
              - { RangeType: SRV, NumDescriptors: 2 }
              - { RangeType: SRV, NumDescriptors: 2, BaseShaderRegister: 2 }
        - ParameterType: UAV
          Descriptor: { ShaderRegister: 1 }
  # Only the program's header, which says what stage this is.
  - Name: DXIL
    Program: { ShaderKind: Pixel }
