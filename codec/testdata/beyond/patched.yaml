# A count that lies, and bytes after the end of the container.
Parts:
  - Name: RTS0
    RootSignature: {}
Patches:
  - { Field: "Parts[0].RootSignature.NumRootParameters", Value: 1000 }
  - { Offset: 70, Bytes: FF FF }
