# Each type of parameter, without the flags that came later.
Parts:
  - Name: RTS0
    RootSignature:
      Version: 1
      Parameters:
        - ParameterType: Constants32Bit
          ShaderVisibility: Vertex
          Constants: { Num32BitValues: 4, RegisterSpace: 2, ShaderRegister: 1 }
        - ParameterType: DescriptorTable
          ShaderVisibility: Pixel
          Table:
            Ranges:
              - { RangeType: SRV, NumDescriptors: 3, BaseShaderRegister: 5, RegisterSpace: 6, OffsetInDescriptorsFromTableStart: 7 }
        - ParameterType: UAV
          Descriptor: { RegisterSpace: 9, ShaderRegister: 8 }
      AllowInputAssemblerInputLayout: true
