# How a line of DXIL becomes bits: a lesson. Its steps are above.
Parts:
  - Name: DXIL
    Program:
      Derive: true
      Assembly: |
        target triple = "dxil-ms-dx"

        ; Each thread stores id * id - id at the address id * 4.
        define void @main() {
          %out = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
          %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          %address = mul i32 %id, 4
          %square = mul i32 %id, %id
          %result = sub i32 %square, %id
          call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %out, i32 %address, i32 undef, i32 %result, i32 undef, i32 undef, i32 undef, i8 1)
          ret void
        }

        %struct.RWByteAddressBuffer = type { i32 }

        !dx.version = !{!0}
        !dx.valver = !{!8}
        !dx.shaderModel = !{!1}
        !dx.resources = !{!2}
        !dx.entryPoints = !{!5}

        !0 = !{i32 1, i32 0}
        !1 = !{!"cs", i32 6, i32 0}
        ; One UAV, in u0.
        !2 = !{null, !3, null, null}
        !3 = !{!4}
        !4 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"out", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
        ; The flag for raw buffers, and 64 threads in a group.
        !5 = !{void ()* @main, !"main", null, !2, !6}
        !6 = !{i32 0, i64 16, i32 4, !7}
        !7 = !{i32 64, i32 1, i32 1}
        !8 = !{i32 1, i32 8}
  - Name: SFI0
  - Name: ISG1
  - Name: OSG1
  - Name: PSV0

# A lesson is this one key. Write your own, and share it as a link.
Lesson:
  Title: Bits
  Steps:
    - Instruction: "%result = ... i32 %square, %id"
      Tab: problems
      Text: DXIL is LLVM bitcode, a stream of bits that ignores where bytes end. Each instruction
        becomes a record, which is a code and some numbers. This one takes 20 bits, from bit 2
        of a byte on.
    - Instruction: "%result = ... i32 %square, %id"
      Text: Its first four bits hold 5, which picks an abbreviation, a layout declared earlier in
        the file. That implies the code BINOP, and gives six bits to each nearby operand and four
        to the operator. There 0 is add, 1 is sub and 2 is mul. So the record is 5, 1, 3, 1.
    - Instruction: "%square = mul i32 %id, %id"
      Text: A record has no names, and no place for its result, which just takes the next number.
        An operand counts back from there. Here %id is 2 values back, and on the next line it is 3.
        The type is not stored either, since the operands have it.
    - Instruction: "%address = mul i32 %id, 4"
      Text: Not even the 4 is in its record. Constants are numbered before a function's
        instructions, so this one is reached like any other value, 12 back.
    - Instruction: call i32 @dx.op.threadId.i32(...)
      Text: A call has no abbreviation, so it starts with 3 and spells out its code and length, in
        76 bits all told. Each number is cut into chunks of five bits, with a sixth that says whether
        more follow. The code, 34, needs two chunks.
    - Instruction: ret void
      Text: What is common is short. The abbreviation 8 implies all of ret void, so these four bits
        are the whole instruction.
  Exercise:
    Text: Decode by hand. A new line, to go right after %square, has the record 5, 1, 3, 12. Among
      the operators, 10 means "and", 11 "or", and 12 "xor".
    Goals:
      - Text: Write it, under any name.
        Instruction: |
          %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          %square = mul i32 %id, %id
          %new = xor i32 %square, %id
      - Text: Make it the left operand of %result.
        Instruction: |
          %new = xor i32 %square, %id
          %result = ... i32 %new, %id
          call void @dx.op.bufferStore.i32(..., i32 %address, i32 undef, i32 %result, ...)
      - Text: Give %result the operator 0.
        Instruction: |
          %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          %result = add i32 ..., %id
          call void @dx.op.bufferStore.i32(..., i32 %address, i32 undef, i32 %result, ...)
      - { Text: Leave no warning., Avoid: warnings }
