# DXC gives a mesh shader's primitives a view ID mask, for which LLVM has no key.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 3
      ShaderStage: 13
      UsesViewID: 1
      SigPrimVectors: 1
      SigOutputVectors: [ 1, 0, 0, 0 ]
      OutputVectorMasks: [ [ 0xF ] ]
      PatchOrPrimMasks: [ 0x1 ]
