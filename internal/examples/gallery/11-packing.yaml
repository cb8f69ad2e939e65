# Signature packing: six values in four registers.
#
# A register has four components, and a mask says which a value takes:
# 1 is x, 2 is y, 4 is z and 8 is w. The Summary tab draws the grid.
Parts:
  - Name: ISG1
    Signature:
      Parameters:
        - { Name: SV_Position, SystemValue: Position, Register: 0, Mask: 0b1111 }
        # Two float2 share a register, and their name is stored once.
        - { Name: TEXCOORD, Index: 0, Register: 1, Mask: 0b0011 }
        - { Name: TEXCOORD, Index: 1, Register: 1, Mask: 0b1100 }
        # A float fills the gap after a float3.
        - { Name: NORMAL, Register: 2, Mask: 0b0111 }
        - { Name: FOG, Register: 2, Mask: 0b1000 }
        # An integer is not interpolated, so it cannot join the rest.
        - { Name: MATERIAL, CompType: UInt32, Register: 3, Mask: 0b0001 }
