# A Shader Model 4 pixel shader: a whole program, small enough to read.
#
# It is a teaching sample that vkd3d-compiler accepts. No GPU has run it.
#
#   float4 main() : SV_Target { return float4(1, 0.5, 0, 1); }
Parts:
  - Name: ISGN
  - Name: OSGN
    Signature:
      Parameters:
        - { Name: SV_Target, Register: 0, Mask: 15 }
  - Name: SHDR
    # Words are little-endian. An instruction's first has its opcode in the low
    # bits and its length in the top byte.
    Content: |
      40 00 00 00  # ps_4_0
      0E 00 00 00  # 14 words in all
      65 00 00 03  # dcl_output
      F2 20 10 00  00 00 00 00  # o0.xyzw
      36 00 00 08  # mov
      F2 20 10 00  00 00 00 00  # o0.xyzw
      02 40 00 00  # four constants:
      00 00 80 3F  00 00 00 3F  00 00 00 00  00 00 80 3F
      3E 00 00 01  # ret
