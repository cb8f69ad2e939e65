# Feature flags from both words, and a hash computed from the bitcode.
Parts:
  - Name: SFI0
    Flags: { Doubles: true, WaveOps: true, ExtendedCommandInfo: true }
  - Name: HASH
    Hash: { IncludesSource: false, Digest: auto }
  - Name: DXIL
    Program:
      MajorVersion: 6
      MinorVersion: 8
      ShaderKind: 5
      DXILMajorVersion: 1
      DXILMinorVersion: 8
      DXIL: [ 0x42, 0x43, 0xC0, 0xDE, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
              17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32 ]
