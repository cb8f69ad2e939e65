# A geometry shader's PSV0: one point becomes four, with a second stream.
#
# Only this stage has streams. Each has registers and a dependency map
# of its own.
Parts:
  - Name: PSV0
    PSVInfo:
      ShaderStage: Geometry
      InputPrimitive: Point
      OutputTopology: PointList  # the only one allowed with several streams
      OutputStreamMask: 0b11
      OutputPositionPresent: 1
      MaxVertexCount: 4
      SigInputElements:
        - { Name: CENTER, Indices: [ 0 ], Cols: 3, Allocated: true }
      SigOutputElements:
        - { Kind: Position, Indices: [ 0 ], Allocated: true, Stream: 0 }
        - { Name: DISTANCE, Indices: [ 0 ], Cols: 1, Allocated: true, Stream: 1 }
      InputOutputMap:
        - [ 0x1, 0x2, 0x4, 0x0 ]  # stream 0
        - [ 0x1, 0x1, 0x1, 0x0 ]  # stream 1
