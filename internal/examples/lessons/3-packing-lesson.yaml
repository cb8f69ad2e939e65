# How a signature is packed: a lesson. Its steps are above.
Parts:
  - Name: OSG1
    Signature:
      Parameters:
        - { Name: SV_Position, SystemValue: Position, Register: 0, Mask: 15 }
        - { Name: TEXCOORD, Index: 0, Register: 1, Mask: 3 }
        - { Name: TEXCOORD, Index: 1, Register: 1, Mask: 12 }
        - { Name: NORMAL, Register: 2, Mask: 7 }
        - { Name: FOG, Register: 3, Mask: 1 }

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: Signature packing
  Steps:
    - Field: Parts[0].Signature.Parameters[0]
      Tab: summary
      Text: Stages hand values on in registers of four components. A signature has one record
        for each value, and OSG1 lists the outputs. The Summary tab draws them as a grid.
    - Field: Parts[0].Signature.Parameters[1].Register
      Text: The compiler gives each value a register. The next stage must expect it in the same
        one, which is why the order of declarations matters.
    - Field: Parts[0].Signature.Parameters[1].Mask
      Text: The mask says which components it takes, one bit each from x to w. A float2 at the
        start of a register is 1 + 2, or 3.
    - Field: Parts[0].Signature.Parameters[2].Mask
      Text: Another float2 fits in z and w of the same register, as 4 + 8, or 12. That is
        packing. Values can share a register if they are interpolated alike.
    - Field: Parts[0].Signature.Parameters[2].Name
      Text: Names follow the records, which point at them. TEXCOORD0 and TEXCOORD1 differ only
        in their index, so both point at the same nine bytes.
  Exercise:
    Text: FOG has a register to itself, while NORMAL leaves a component free.
    Goals:
      - Text: Move FOG into NORMAL's register, number 2.
        Also:
          - { Field: "Parts[0].Signature.Parameters[4].Name", Value: FOG }
          - { Field: "Parts[0].Signature.Parameters[4].Register", Value: 2 }
          - { Field: "Parts[0].Signature.Parameters[3].Name", Value: NORMAL }
          - { Field: "Parts[0].Signature.Parameters[3].Register", Value: 2 }
      - Text: Give it the free component there.
        Also:
          - { Field: "Parts[0].Signature.Parameters[4].Name", Value: FOG }
          - { Field: "Parts[0].Signature.Parameters[4].Register", Value: 2 }
          - { Field: "Parts[0].Signature.Parameters[3].Name", Value: NORMAL }
          - { Field: "Parts[0].Signature.Parameters[3].Register", Value: 2 }
          - { Field: "Parts[0].Signature.Parameters[4].Mask", Value: 8 }
          - { Field: "Parts[0].Signature.Parameters[3].Mask", Value: 7 }
      - Text: Let nothing overlap, and leave no other warning.
        Avoid: warnings
