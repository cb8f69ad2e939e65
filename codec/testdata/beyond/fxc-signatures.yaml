# fxc's records have no precision, and only those of OSG5 have a stream.
Parts:
  - Name: ISGN
    Signature:
      Parameters:
        - { Name: POSITION, CompType: Float32, Register: 0, Mask: 7, ExclusiveMask: 7 }
        - { Name: TEXCOORD, Index: 1, CompType: Float32, Register: 1, Mask: 3, ExclusiveMask: 1 }
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Depth, CompType: Float32, Register: 0xFFFFFFFF, Mask: 1, ExclusiveMask: 14 }
  - Name: OSG5
    Signature:
      Parameters:
        - { Stream: 3, Name: SV_Position, SystemValue: Position, CompType: Float32, Register: 0, Mask: 15 }
  - Name: PCSG
    Signature:
      Parameters:
        - { Name: SV_InsideTessFactor, SystemValue: FinalTriInsideTessfactor, CompType: Float32, Register: 3, Mask: 1 }
