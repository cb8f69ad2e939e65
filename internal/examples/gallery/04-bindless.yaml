# A bindless root signature: version 1.2, with unbounded ranges.
#
# The Summary tab shows what each slot costs. Export gives it as HLSL.
Parts:
  - Name: RTS0
    RootSignature:
      Version: 3                          # the stored number for 1.2
      CBVSRVUAVHeapDirectlyIndexed: true  # allows ResourceDescriptorHeap[i]
      Parameters:
        # Each draw says which descriptors are its own.
        - ParameterType: Constants32Bit
          Constants: { Num32BitValues: 2, ShaderRegister: 0 }
        # Two views of the same stretch of the heap, one for each kind
        # of texture. An unbounded range has no end, so the second
        # states its offset.
        - ParameterType: DescriptorTable
          Table:
            Ranges:
              - RangeType: SRV
                NumDescriptors: -1
                RegisterSpace: 1
                DESCRIPTORS_VOLATILE: true
              - RangeType: SRV
                NumDescriptors: -1
                RegisterSpace: 2
                OffsetInDescriptorsFromTableStart: 0
                DESCRIPTORS_VOLATILE: true
      Samplers:
        # New in 1.2: a sampler that counts texels. It may not pick a
        # mip level.
        - Filter: MinMagMipPoint
          AddressU: Clamp
          AddressV: Clamp
          MaxLOD: 0
          SAMPLER_FLAG_NON_NORMALIZED_COORDINATES: true
