# A domain shader maps patch constants to outputs.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 3
      ShaderStage: 4
      InputControlPointCount: 16
      OutputPositionPresent: 1
      TessellatorDomain: 3
      SigPatchConstOrPrimVectors: 2
      SigInputVectors: 1
      SigOutputVectors: [ 1, 0, 0, 0 ]
      EntryName: DomainMain
      SigInputElements:
        - { Name: POINT, Indices: [ 0 ], Cols: 3, Allocated: true, ComponentType: Float32, Interpolation: Linear }
      SigOutputElements:
        - { Name: '', Indices: [ 0 ], Cols: 4, Allocated: true, Kind: Position, ComponentType: Float32, Interpolation: LinearNoperspective }
      SigPatchOrPrimElements:
        - { Name: BULGE, Indices: [ 0, 1 ], Cols: 4, Allocated: true, ComponentType: Float32 }
      InputOutputMap: [ [ 1, 2, 4, 0 ], [], [], [] ]
      PatchOutputMap: [ 1, 2, 4, 8, 15, 0, 0, 7 ]
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 8, ShaderKind: 4, DXILMajorVersion: 1, DXILMinorVersion: 8, DXIL: 4243c0de }
