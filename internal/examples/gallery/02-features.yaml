# Feature flags: the optional hardware that a shader needs.
#
# SFI0 is one 64-bit word. A device that lacks any of these features
# refuses the shader. Click the word in the hex view, and tick flags in
# the inspector.
Parts:
  - Name: SFI0
    Flags:
      Doubles: true             # bit 0
      WaveOps: true             # bit 14
      NativeLowPrecision: true  # bit 18: half is really 16 bits
