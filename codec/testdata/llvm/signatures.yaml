# DXC's three signatures, one of them empty.
Parts:
  - Name: ISG1
    Signature:
      Parameters: []
  - Name: OSG1
    Signature:
      Parameters:
        - { Name: SV_Position, SystemValue: Position, CompType: Float32, Register: 0, Mask: 15 }
        - { Name: COLOR, Index: 1, CompType: Float32, Register: 1, Mask: 7, ExclusiveMask: 8, MinPrecision: Float16 }
        - { Stream: 1, Name: COLOR, Index: 2, CompType: SInt32, Register: 0, Mask: 1, ExclusiveMask: 14 }
  - Name: PSG1
    Signature:
      Parameters:
        - { Name: SV_TessFactor, Index: 0, SystemValue: FinalLineDensityTessfactor, CompType: Float32, Register: 0, Mask: 8 }
        - { Name: SV_TessFactor, Index: 1, SystemValue: FinalLineDetailTessfactor, CompType: Float32, Register: 1, Mask: 8 }
