--- !dxcontainer
# Größe ≤ 64
Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
          Descriptor: { ShaderRegister: 0 }
