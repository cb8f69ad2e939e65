# A hull shader has patch constants: their elements, mask and map.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 2
      ShaderStage: 3
      InputControlPointCount: 4
      OutputControlPointCount: 16
      TessellatorDomain: 2
      TessellatorOutputPrimitive: 3
      UsesViewID: 1
      SigPatchConstOrPrimVectors: 4
      SigInputVectors: 1
      SigOutputVectors: [ 1, 0, 0, 0 ]
      Resources:
        - { Type: CBV, Space: 0, LowerBound: 1, UpperBound: 1, Kind: CBuffer }
        - { Type: UAVRaw, Space: 2, LowerBound: 3, UpperBound: 4, Kind: RawBuffer, Flags: { UsedByAtomic64: true } }
      SigInputElements:
        - { Name: POINT, Indices: [ 0 ], Cols: 3, Allocated: true, ComponentType: Float32, Interpolation: Linear }
      SigOutputElements:
        - { Name: POINT, Indices: [ 0 ], Cols: 3, Allocated: true, ComponentType: Float32, Interpolation: Linear }
      SigPatchOrPrimElements:
        - { Name: '', Indices: [ 0, 1, 2 ], Cols: 1, StartCol: 3, Allocated: true, Kind: TessFactor, ComponentType: Float32 }
        - { Name: '', Indices: [ 0 ], StartRow: 3, Cols: 1, Allocated: true, Kind: InsideTessFactor, ComponentType: Float32 }
      OutputVectorMasks: [ [ 0x1 ], [], [], [] ]
      PatchOrPrimMasks: [ 0x1000 ]
      InputOutputMap: [ [ 1, 2, 4, 0 ], [], [], [] ]
      InputPatchMap: [ 0x8, 0x80, 0x800, 0x0 ]
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 6, ShaderKind: 3, DXILMajorVersion: 1, DXILMinorVersion: 6, DXIL: 4243c0de }
