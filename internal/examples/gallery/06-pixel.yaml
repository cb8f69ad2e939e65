# A pixel shader's PSV0: a texture, a sampler, a colour and a depth.
#
# Resources are listed by class: constant buffers, samplers, SRVs, then
# UAVs.
Parts:
  - Name: PSV0
    PSVInfo:
      ShaderStage: Pixel
      DepthOutput: 1
      EntryName: shade
      Resources:
        - { Type: Sampler, LowerBound: 0 }
        # Texture2D layers[4] : register(t2, space1)
        - { Type: SRVTyped, Kind: Texture2D, Space: 1, LowerBound: 2, UpperBound: 5 }
      SigInputElements:
        - Name: TEXCOORD
          Indices: [ 0 ]
          Cols: 2
          Allocated: true
          Interpolation: Linear
      SigOutputElements:
        - { Kind: Target, Indices: [ 0 ], Allocated: true }
        # Depth has no register, so it is not allocated.
        - { Kind: Depth, Indices: [ 0 ], Cols: 1 }
      InputOutputMap:
        - [ 0xF, 0xF, 0x0, 0x0 ]
