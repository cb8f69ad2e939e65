# Two output streams, each with a view ID mask and a map of its own.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 1
      ShaderStage: 2
      InputPrimitive: 3
      OutputTopology: 1
      OutputStreamMask: 5
      OutputPositionPresent: 1
      UsesViewID: 1
      MaxVertexCount: 259
      SigInputVectors: 1
      SigOutputVectors: [ 1, 0, 9, 0 ]
      SigInputElements:
        - { Name: '', Indices: [ 0 ], Cols: 4, Allocated: true, Kind: Position, ComponentType: Float32, Interpolation: LinearNoperspective }
      SigOutputElements:
        - { Name: '', Indices: [ 0 ], Cols: 4, Allocated: true, Kind: Position, ComponentType: Float32, Interpolation: LinearNoperspective }
        - { Name: AGE, Indices: [ 0 ], StartRow: 8, Cols: 1, Allocated: true, ComponentType: Float32, Interpolation: Linear, Stream: 2 }
      OutputVectorMasks: [ [ 0x3 ], [], [ 0x0, 0x1 ], [] ]
      InputOutputMap: [ [ 1, 2, 4, 8 ], [], [ 0, 1, 0, 1, 0, 0, 0, 0 ], [] ]
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 1, ShaderKind: 2, DXILMajorVersion: 1, DXILMinorVersion: 1, DXIL: 4243c0de }
