# A mesh shader's PSV0: vertices and primitives, made from a payload.
#
# It has no inputs, and two sets of outputs.
Parts:
  - Name: PSV0
    PSVInfo:
      ShaderStage: Mesh
      PayloadSizeInBytes: 16  # from the amplification shader
      MaxOutputVertices: 64
      MaxOutputPrimitives: 126
      MeshOutputTopology: Triangle
      NumThreadsX: 128
      Resources:
        - { Type: SRVStructured, LowerBound: 0 }
      # For each vertex
      SigOutputElements:
        - { Kind: Position, Indices: [ 0 ], Allocated: true }
        - { Name: NORMAL, Indices: [ 0 ], StartRow: 1, Cols: 3, Allocated: true }
      # For each primitive
      SigPatchOrPrimElements:
        - Name: MATERIAL
          Indices: [ 0 ]
          Cols: 1
          Allocated: true
          ComponentType: UInt32
          Interpolation: Constant
