# A broken root signature: every byte is in its place, and no compiler
# takes it.
#
# There are four faults. Click a problem to see its field.
Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: Constants32Bit
          Constants: { Num32BitValues: 64, ShaderRegister: 0 }
        - ParameterType: CBV
          Descriptor: { ShaderRegister: 0 }
        - ParameterType: DescriptorTable
          Table:
            Ranges:
              - { RangeType: SRV, NumDescriptors: -1 }
              - { RangeType: Sampler }
