# A DXIL compute shader: a loop that sums the numbers up to each
# thread's.
#
# Compare it with the Shader Model 5 compute shader, which has the same
# HLSL. DXC's validator accepts it, but no GPU has run it.
Parts:
  # Derive fills these four from the metadata.
  - Name: SFI0
  - Name: ISG1
  - Name: OSG1
  - Name: PSV0
  - Name: DXIL
    Program:
      Derive: true
      Assembly: |
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %struct.RWByteAddressBuffer = type { i32 }

        define void @main() {
        entry:
          %sums = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
          %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          br label %test

        ; A value never changes, so a phi chooses one by the block that
        ; led here.
        test:
          %sum = phi i32 [ 0, %entry ], [ %more, %body ]
          %n = phi i32 [ %id, %entry ], [ %less, %body ]
          %finished = icmp eq i32 %n, 0
          br i1 %finished, label %done, label %body

        body:
          %more = add i32 %sum, %n
          %less = add i32 %n, -1
          br label %test

        done:
          %address = shl i32 %id, 2
          call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %sums, i32 %address, i32 undef, i32 %sum, i32 undef, i32 undef, i32 undef, i8 1)
          ret void
        }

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
        !4 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"sums", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
        ; The flag for raw buffers, and 64 threads in a group.
        !5 = !{void ()* @main, !"main", null, !2, !6}
        !6 = !{i32 0, i64 16, i32 4, !7}
        !7 = !{i32 64, i32 1, i32 1}
        !8 = !{i32 1, i32 8}
