# How an instruction becomes tokens: a lesson. Its steps are above.
Parts:
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_input_ps linear v0.xyzw
      dcl_output o0.xyzw
      mul o0.xyz, v0.zyxw, l(0.5, 0.5, 0.5, 0.0)
      mov o0.w, -v0.w
      ret
  - Name: ISGN
    Signature:
      Parameters:
        - { Name: COLOR, Register: 0, Mask: 15, ExclusiveMask: 15 }
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Target, Register: 0, Mask: 15 }

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: Tokens
  Steps:
    - Instruction: mul
      Tab: problems
      Text: A Shader Model 5 program is a run of 32-bit words, called tokens. This instruction takes
        ten, one for its opcode and nine for its three operands. Each is stored lowest byte first.
    - Instruction: mul
      Token: 1
      Text: The opcode token is 0x0A000038. Bits 0 to 10 hold 56, which means mul. Bits 24 to 30
        hold the length, 10, so a reader can step over an instruction that it does not know.
        Bit 13 would clamp the result, and is written _sat.
    - Instruction: mul
      Token: 2
      Text: The destination is 0x00102072. Bits 12 to 19 hold the kind of register, and 2 is an
        output. Bits 4 to 7 are a mask of the components to write, and xyz is 1 + 2 + 4.
        The register's number, 0, takes a whole word after it.
    - Instruction: mul
      Token: 3
      Text: A source has a swizzle in place of a mask. Bits 4 to 11 are four pairs, the lowest
        first, and each picks a component, from 0 for x to 3 for w. So zyxw is 2, 1, 0, 3,
        which is the C6 in 0x00101C66.
    - Instruction: mul
      Token: 4
      Text: A constant lies in the instruction itself, as four more words. The float 0.5 is
        0x3F000000, and each doubling adds 0x00800000. No bit says that these are floats; only the
        opcode does.
    - Instruction: mov
      Token: 3
      Text: A minus sign needs no instruction of its own. Bit 31 of the operand says that a word of
        modifiers follows, and 0x00000041 there means negate. The register's number comes last.
  Exercise:
    Text: Now work backwards, from bits to text. Edit the mul line, and watch its bytes.
    Goals:
      - Text: Make its opcode token 0x0A002038.
        Instruction: mul_sat o0.xyz, ...
        NoInstruction: mul o0...
      - Text: Make its first source 0x001011B6.
        Instruction: ... o0.xyz, v0.wzyx, l(...)
      - Text: Make its constant's x 0x40000000.
        Instruction: ... o0.xyz, ..., l(2.0, ...)
      - Text: Change nothing else.
        Instruction: |
          ... o0.xyz, v0..., l(..., 0.5, 0.5, 0.0)
          mov o0.w, -v0.w
          ret
        Also:
          - { Field: "Parts[0].Size", Value: 100, Avoid: warnings }
