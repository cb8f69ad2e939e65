# PSV version 0 stores no stage, so a reader takes it from the program.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 0
      ShaderStage: 1
      OutputPositionPresent: 1
      MinimumWaveLaneCount: 0
      MaximumWaveLaneCount: 0xFFFFFFFF
      Resources:
        - { Type: CBV, Space: 1, LowerBound: 2, UpperBound: 3 }
        - { Type: SRVTyped, Space: 4, LowerBound: 5, UpperBound: 0xFFFFFFFF }
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 0, ShaderKind: 1, DXILMajorVersion: 1, DXILMinorVersion: 0, DXIL: 4243c0de }
