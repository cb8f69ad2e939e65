# Names that repeat or end one another, and index lists that overlap.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 1
      ShaderStage: 0
      DepthOutput: 1
      SampleFrequency: 1
      SigInputVectors: 5
      SigOutputVectors: [ 1, 0, 0, 0 ]
      SigInputElements:
        - { Name: TEXCOORD, Indices: [ 0, 1 ], StartRow: 0, Cols: 2, Allocated: true, ComponentType: Float32, Interpolation: Linear }
        - { Name: COORD, Indices: [ 1, 2 ], StartRow: 0, Cols: 2, StartCol: 2, Allocated: true, ComponentType: Float32, Interpolation: Linear }
        - { Name: TEXCOORD, Indices: [ 2 ], StartRow: 4, Cols: 1, Allocated: true, ComponentType: UInt32, Interpolation: Constant, DynamicMask: 0x1 }
      SigOutputElements:
        - { Name: '', Indices: [ 0 ], Cols: 4, Allocated: true, Kind: Target, ComponentType: Float16 }
        - { Name: '', Indices: [ 0 ], Cols: 1, Allocated: false, Kind: Depth, ComponentType: Float32 }
      InputOutputMap:
        - [ 1, 2, 4, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 15, 0, 0, 0 ]
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 1, ShaderKind: 0, DXILMajorVersion: 1, DXILMinorVersion: 1, DXIL: 4243c0de }
