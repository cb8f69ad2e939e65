# The parts that a library built with debug information adds.
Header:
  Hash: debug
Parts:
  - Name: VERS
    CompilerVersion: { Major: 1, Minor: 8, IsDebugBuild: true, CommitCount: 4662, CommitSha: 416fab6b, CustomVersionString: 1.8.2407.7 }
  - Name: ILDB
    Program: { MajorVersion: 6, MinorVersion: 8, ShaderKind: 6, DXILMajorVersion: 1, DXILMinorVersion: 8, DXIL: 4243c0de 01020304 }
  - Name: ILDN
    DebugName: { DebugName: "größe.pdb" }
  - Name: HASH
    Hash: { IncludesSource: true, Digest: 00112233 44556677 8899aabb ccddeeff }
  - Name: DXIL
    Program: { MajorVersion: 6, MinorVersion: 8, ShaderKind: 6, DXILMajorVersion: 1, DXILMinorVersion: 8, DXILOffset: 24, DXIL: 4243c0de }
