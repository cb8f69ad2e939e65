# Nested records, bit fields, a gap, an unprintable name, and a run with repeated rows.
Header:
  PartOffsets: [ 40, 160 ]
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 1
      ShaderStage: 0
      SigInputVectors: 1
      SigInputElements:
        - { Name: UV, Indices: [ 0 ], Cols: 2, Allocated: true, ComponentType: Float32, Interpolation: Linear }
  - Name: "\e[2J"
    Content: |
      48656c6c6f2c20776f726c6421000000
      00000000000000000000000000000000
      00000000000000000000000000000000
      00000000000000000000000000000000
      ff7f
