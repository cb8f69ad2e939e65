# A hull shader's PSV0: triangles in, triangles and their tessellation
# factors out.
#
# The stage decides which keys there are. Change it, and see Problems.
Parts:
  - Name: PSV0
    PSVInfo:
      ShaderStage: Hull
      InputControlPointCount: 3
      OutputControlPointCount: 3
      TessellatorDomain: Tri
      TessellatorOutputPrimitive: TriangleCW
      SigInputElements:
        - { Name: POSITION, Indices: [ 0 ], Cols: 3, Allocated: true }
      SigOutputElements:
        - { Name: POSITION, Indices: [ 0 ], Cols: 3, Allocated: true }
      # The third signature holds what is worked out once for the whole
      # patch.
      SigPatchOrPrimElements:
        # float edges[3] is one element of three rows, in the w column.
        - { Kind: TessFactor, Indices: [ 0, 1, 2 ], Cols: 1, StartCol: 3, Allocated: true }
        - { Kind: InsideTessFactor, Indices: [ 0 ], StartRow: 3, Cols: 1, Allocated: true }
      # Each component passes straight through.
      InputOutputMap:
        - [ 0x1, 0x2, 0x4, 0x0 ]
      # InputPatchMap is left out, so it is zeros: the factors are
      # constant.
