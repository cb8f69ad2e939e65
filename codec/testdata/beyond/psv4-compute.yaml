# Version 4 adds the size of group-shared memory.
Parts:
  - Name: PSV0
    PSVInfo:
      Version: 4
      ShaderStage: 5
      NumThreadsX: 64
      NumThreadsY: 1
      NumThreadsZ: 1
      EntryName: main
      NumBytesGroupSharedMemory: 2048
