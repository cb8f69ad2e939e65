# An amplification shader has a payload and a thread group, and no signature.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 2
      ShaderStage: 14
      PayloadSizeInBytes: 4096
      NumThreadsX: 8
      NumThreadsY: 4
      NumThreadsZ: 2
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 6, ShaderKind: 14, DXILMajorVersion: 1, DXILMinorVersion: 6, DXIL: 4243c0de }
