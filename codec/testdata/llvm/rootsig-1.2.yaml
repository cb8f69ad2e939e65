# A static sampler with every field set, and the flags of version 1.2.
Parts:
  - Name: RTS0
    RootSignature:
      Version: 3
      Samplers:
        - Filter: ComparisonMinMagMipLinear
          AddressU: Mirror
          AddressV: Clamp
          AddressW: Border
          MipLODBias: -1.5
          MaxAnisotropy: 8
          ComparisonFunc: Greater
          BorderColor: OpaqueWhiteUint
          MinLOD: 0.25
          MaxLOD: 12.5
          ShaderRegister: 1
          RegisterSpace: 2
          ShaderVisibility: Domain
          SAMPLER_FLAG_UINT_BORDER_COLOR: true
