# The keys that LLVM added after 22. The sizes stated here follow from the format, and must agree.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 3
      ShaderStage: 5
      RuntimeInfoSize: 52
      StringTable:
        - String: main
          Offset: 1
  - Name: SRCI
    Size: 188
    SourceInfo:
      Header: { AlignedSizeInBytes: 188, Flags: 0, SectionCount: 3 }
      Names:
        SectionHeader: { AlignedSizeInBytes: 64, Flags: 0, Type: SourceNames }
        Header: { Flags: 0, Count: 2, EntriesSizeInBytes: 44 }
        Entries:
          - { AlignedSizeInBytes: 24, Flags: 0, NameSizeInBytes: 7, ContentSizeInBytes: 16, FileName: a.hlsl }
          - { FileName: b.h }
      Contents:
        SectionHeader: { AlignedSizeInBytes: 72, Flags: 0, Type: SourceContents }
        Header: { AlignedSizeInBytes: 64, Flags: 0, Type: None, EntriesSizeInBytes: 44, UncompressedEntriesSizeInBytes: 44, Count: 2 }
        Entries:
          - { AlignedSizeInBytes: 28, Flags: 0, ContentSizeInBytes: 16, FileContent: "#include \"b.h\"\n" }
          - { FileContent: "" }
      Args:
        SectionHeader: { AlignedSizeInBytes: 44, Flags: 0, Type: Args }
        Header: { Flags: 0, SizeInBytes: 21, Count: 3 }
        Args:
          - { Arg: T, Value: cs_6_0 }
          - { Arg: Zi, Value: "" }
          - { Arg: "", Value: a.hlsl }
  - Name: PRIV
    PrivateData: [ 0xCA, 0xFE, 0x1 ]
