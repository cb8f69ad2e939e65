# A damaged file: a false count, then cut short.
#
# Sizes and counts are always computed truly, so a lie must be told
# outright, in Patches. Use them to see how a loader copes. Delete one,
# and see what heals.
Parts:
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: CBV
  - Name: PRIV
    Content: 01 02 03 04 05 06 07 08
Patches:
  - { Field: "Parts[0].RootSignature.NumRootParameters", Value: 1000 }
  - { Truncate: 108 }
