# A vertex shader's interface: its signatures and its PSV0, without a
# program.
#
#   float4 main(float3 p : POSITION) : SV_Position
#
# ISG1 and OSG1 are for reflection. PSV0 says the same again in the form
# that the runtime checks, so changing only one of them gets a warning.
Parts:
  - Name: ISG1
    Signature:
      Parameters:
        - { Name: POSITION, Register: 0, Mask: 7, ExclusiveMask: 7 }
  - Name: OSG1
    Signature:
      Parameters:
        - { Name: SV_Position, SystemValue: Position, Register: 0, Mask: 15 }
  - Name: PSV0
    PSVInfo:
      ShaderStage: Vertex
      OutputPositionPresent: 1
      Resources:
        - { Type: CBV, LowerBound: 0 }  # the matrix, in b0
      SigInputElements:
        - { Name: POSITION, Indices: [ 0 ], Cols: 3, Allocated: true }
      SigOutputElements:
        # A system value goes by its Kind, and has no name.
        - Kind: Position
          Indices: [ 0 ]
          Allocated: true
          Interpolation: LinearNoperspective
      # One mask for each input component: x, y and z reach all four
      # outputs.
      InputOutputMap:
        - [ 0xF, 0xF, 0xF, 0x0 ]
