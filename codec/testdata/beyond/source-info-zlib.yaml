# As DXC lays it out, with a stream from the zlib library, which Go's compressor does not reproduce.
Parts:
  - Name: SRCI
    SourceInfo:
      Names:
        Entries: [ { FileName: white.hlsl } ]
      Contents:
        Header: { AlignedSizeInBytes: 0, Type: Zlib }
        Entries:
          - FileContent: "float4 main() : SV_Target { return 1; }\n"
        Compressed: |
          78 DA B3 60 80 00 4D 20 4E CB C9 4F 2C 31 51 C8
          4D CC CC D3 D0 54 B0 52 08 0E 8B 0F 49 2C 4A 4F
          2D 51 A8 56 28 4A 2D 29 2D CA 53 30 B4 56 A8 E5
          02 A9 07 00 56 44 0D 39
      Args:
        Args: [ { Arg: T, Value: ps_6_0 } ]
