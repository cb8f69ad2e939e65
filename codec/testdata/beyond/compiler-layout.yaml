# Layouts that DXC chooses and LLVM does not: names in declaration order, stored
# twice or never used, a part without padding, spare indices, bytes around the bitcode.
Parts:
  - Name: SFI0
    Flags: { ViewID: true, OtherFlags: 0x10000000000 }
  - Name: ISG1
    Signature:
      Parameters:
        - { Name: UV, Index: 1, Register: 1, Mask: 3, Reserved: 0xCDCD }
        - { Name: UV, NameCopy: 1, Register: 0, Mask: 3 }
      RecordOrder: listed
      Names: [ UNUSED, UV, UV ]
      Aligned: false
  - Name: PSV0
    PSVInfo:
      Version: 3
      ShaderStage: 0
      EntryName: main
      SigInputElements:
        - { Name: TEXCOORD, Indices: [ 0 ], StartRow: 0 }
        - { Name: '', Indices: [ 0 ], StartRow: 1, Kind: Position }
        - { Name: COORD, Indices: [ 0 ], StartRow: 2 }
        - { Name: TEXCOORD, Indices: [ 1 ], StartRow: 3 }
      StringOrder: listed
      SemanticIndices: [ 0, 1, 2 ]
  - Name: DXIL
    Program: { ShaderKind: 0, BeforeDXIL: 01020304, DXIL: 4243c0de, AfterDXIL: 05060708 }
