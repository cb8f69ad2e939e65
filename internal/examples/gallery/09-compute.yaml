# A compute shader's PSV0: version 4, which LLVM 22 cannot write.
#
# No version number is stored. Readers tell it from the size in the
# first word, so change Version and watch that word and what follows it.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 4
      ShaderStage: Compute
      # [WaveSize(32)]
      MinimumWaveLaneCount: 32
      MaximumWaveLaneCount: 32
      # [numthreads(8, 8, 1)], stored from version 2
      NumThreadsX: 8
      NumThreadsY: 8
      NumThreadsZ: 1
      EntryName: blur                  # from version 3
      NumBytesGroupSharedMemory: 1024  # from version 4
      Resources:
        - { Type: SRVTyped, LowerBound: 0 }
        - { Type: UAVRaw, LowerBound: 0, Flags: { UsedByAtomic64: true } }
