# A whole DXIL shader: real bitcode that calls five operations.
#
# It is a teaching sample that a small generator made, and that llvm-dis reads.
# No GPU has run it, and no validator has passed it.
#
#   RWByteAddressBuffer counts : register(u0);
#   [numthreads(64, 1, 1)]
#   void main(uint id : SV_DispatchThreadID) {
#     counts.Store(id * 4, countbits(id));
#   }
#
# See the Operations tab. Then make ShaderKind Pixel, and see which call objects.
Parts:
  - Name: SFI0
  - Name: ISG1
  - Name: OSG1
  - Name: PSV0
    PSVInfo:
      ShaderStage: Compute
      NumThreadsX: 64
      Resources:
        - { Type: UAVRaw, LowerBound: 0 }
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: UAV
  - Name: HASH
  - Name: DXIL
    Program:
      ShaderKind: Compute
      DXIL: |
        42 43 C0 DE 21 08 00 00 F0 00 00 00 07 41 50 84
        00 00 00 00 16 00 00 00 07 C1 B3 00 7C 04 C1 47
        80 7C 04 60 F0 11 80 C2 03 30 22 08 C0 D3 43 0E
        F8 E0 06 F4 90 0F F0 50 0E F3 E0 06 A8 10 0E EE
        40 0E EC 50 0E 53 02 60 5C 09 00 30 22 20 C0 D5
        01 1C 83 30 0C C1 15 01 0C C3 70 65 00 C3 30 0C
        C3 15 01 0C C3 70 B5 00 C0 70 0C C3 30 0C 83 00
        0B 0A 39 E0 43 3A B0 43 1B B4 C3 3C B4 01 39 E0
        C3 83 2B 94 43 1B B4 83 1E 94 43 1B C0 83 1E CC
        81 1C E8 C1 1C C8 41 1B A4 43 1C E8 C1 1C C8 41
        1B A4 03 1E E8 01 1E B4 41 3A C4 81 1D E8 41 1C
        D8 41 1B A4 C3 1C C8 81 1E CC 81 1C B4 41 3A D8
        01 1D E8 81 1D D0 41 1B 98 43 1C D8 81 1E C4 81
        1D B4 81 39 CC 81 1C E8 C1 1C C8 41 1B 98 83 1D
        D0 81 1E D8 01 1D B4 81 3B E0 81 1E C4 81 1D E8
        C1 1C C8 81 1E D8 01 1D 8C 20 08 00 00 00 00 00
        23 88 02 04 00 00 00 C0 08 B2 00 01 00 00 00 30
        82 30 40 00 00 00 00 8C 20 0D 10 00 00 00 00 23
        88 03 04 00 00 00 40 0B 02 00 00 00 0E 00 00 00
        07 C1 30 11 C8 C3 41 20 4C 04 C2 41 30 4C 04 C0
        41 10 4C 04 C0 41 30 4C 04 7A 31 11 88 C3 44 80
        4C 04 7E 30 11 A8 C4 03 30 11 08 13 01 34 11 30
        13 81 35 11 80 04 00 00 3D 08 00 00 5A 00 00 00
        0B C2 00 2D 08 03 F2 20 04 C2 84 42 0E F8 E0 06
        F6 50 0E F2 30 0F E9 F0 0E EE B0 12 08 0B C2 00
        2D 08 43 F4 20 10 C5 44 42 0E F8 E0 06 F6 10 0E
        EC 60 0F E5 20 0F 2B 41 71 20 8C C3 3C 2C 08 83
        B4 20 0C C8 C3 70 20 C9 84 43 0E F8 E0 06 F3 80
        0E E1 40 0E E5 20 0F AD F0 0E E4 50 0E EC B0 12
        24 0B 42 02 1C 10 ED 10 0E E9 E0 0E 0B C2 80 1C
        18 E3 F0 0E F5 E0 0E F4 30 0F 0B C2 80 2C 08 03
        B2 20 0C D0 82 30 4C 0B 42 90 2C 08 41 B2 20 04
        C9 C3 D2 00 CE 03 45 D2 44 55 C0 43 60 3D 10 C0
        05 00 0B C2 C0 2C 08 03 B5 20 0C D0 82 30 40 0F
        83 B6 71 0F 42 D6 3D 14 0B 03 60 DE 84 43 0E F8
        E0 06 E5 E0 0E F4 20 0F F9 00 0B EF 90 0E EE 40
        0F F3 B0 12 78 0B C2 80 1C 18 E3 F0 0E F5 E0 0E
        F4 30 0F 0B C2 80 2C 08 03 B2 20 0C D0 82 30 4C
        0B 42 90 2C 08 41 B2 20 04 C9 C3 02 06 40 18 88
        C1 18 90 41 19 98 C1 19 A0 01 F0 10 A4 C1 03 01
        A8 01 00 4C 30 E4 80 0F 6E 20 0F E5 30 0F EF 50
        0F F2 30 0E E5 30 0F 2B 81 1A 1C 60 E4 80 0F F0
        C0 0E E1 90 0F 67 30 0F 60 40 0F E5 10 0E E3 80
        0E E9 E0 0E E7 00 06 F3 10 0E ED 00 0F EC 50 0E
        0F 01 1B 4C 28 EC C0 0E F6 D0 0E 6E 90 0E E4 50
        0E EE 40 0F 2B 01 1B 00 39 08 00 00 29 00 00 00
        07 05 D0 0E E1 90 0E EE 70 30 05 E4 80 0F 6E F0
        0E F0 E0 06 E3 20 0F E5 10 0E F4 50 0E A8 10 0E
        EE 40 0E EC 50 0E 07 93 40 0E F8 E0 06 EF 00 0F
        6E 40 0F E8 20 0F E5 10 0E E4 90 0A E4 E0 06 E9
        30 07 72 70 30 0D E4 80 0F 6E F0 0E F0 E0 06 F4
        50 0E F2 40 0F E9 10 0E F2 90 0F 6E 90 0E 73 20
        07 07 14 41 0E F8 E0 06 EF 00 0F 6E 50 0F EE 10
        0E F2 90 0F A2 90 0E F4 30 0F 6E 90 0E 73 20 07
        07 56 41 0E F8 E0 06 EF 00 0F 6E 20 0E F5 60 0E
        E6 50 0E F2 30 0B F4 F0 0E F2 50 0E 6E 90 0E 73
        20 07 00 00 31 08 00 00 0F 00 00 00 07 41 B0 18
        24 00 08 82 81 42 3D 4E D3 30 8B 81 01 80 20 18
        2C 14 E3 2C 06 08 00 82 60 C0 50 4C B0 3C 8B 81
        01 80 20 18 34 D4 22 2C 06 0D 00 82 60 E0 50 0B
        21 28 81 A2 28 D2 0A 00 00 00 00 00
