# Raw data in each spelling, a gap, and parts at odd offsets.
Header:
  Hash: bypass
  PartOffsets: [ 48, 59, 80, 128 ]
Parts:
  - { Name: ODD, Content: [ 1, 0x2, 03 ] }
  - { Name: SFI0, Content: 01000000 00010000 }
  - Name: PRIV
    Content: |
      000102030405060708090a0b0c0d0e0f 101112131415161718191A1B1C1D1E1F
      20 21 22 23 24 25 26 27
  - { Name: NONE, Size: 0 }
