# A mesh shader has outputs for vertices and for primitives, and no map.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 3
      ShaderStage: 13
      GroupSharedBytesUsed: 1024
      GroupSharedBytesDependentOnViewID: 16
      PayloadSizeInBytes: 48
      MaxOutputVertices: 256
      MaxOutputPrimitives: 126
      MinimumWaveLaneCount: 32
      MaximumWaveLaneCount: 64
      SigPrimVectors: 1
      MeshOutputTopology: 2
      SigOutputVectors: [ 1, 0, 0, 0 ]
      NumThreadsX: 32
      NumThreadsY: 2
      NumThreadsZ: 1
      EntryName: main
      SigOutputElements:
        - { Name: '', Indices: [ 0 ], Cols: 4, Allocated: true, Kind: Position, ComponentType: Float32, Interpolation: LinearNoperspective }
      SigPatchOrPrimElements:
        - { Name: MATERIAL, Indices: [ 7 ], Cols: 1, Allocated: true, ComponentType: UInt32, Interpolation: Constant }
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 8, ShaderKind: 13, DXILMajorVersion: 1, DXILMinorVersion: 8, DXIL: 4243c0de }
