# A whole DXIL shader: a program that you can edit, line by line.
#
# It was written by hand, for teaching. DXC's validator accepts it, but
# no GPU has run it. In HLSL it would be:
#
#   RWByteAddressBuffer counts : register(u0);
#   [numthreads(64, 1, 1)]
#   void main(uint id : SV_DispatchThreadID) {
#     counts.Store(id * 4, countbits(id));
#   }
#
# Change the stride from 4 to 8, and watch the bits.
# See the Operations tab. Then make ShaderKind Pixel, and see which call
# objects.
Parts:
  - Name: SFI0
  - Name: ISG1
  - Name: OSG1
  - Name: PSV0
    PSVInfo:
      ShaderStage: Compute
      NumThreadsX: 64
      Resources:
        - { Type: UAVRaw, LowerBound: 0 }
  - Name: RTS0
    RootSignature:
      Parameters:
        - ParameterType: UAV
  - Name: HASH
  - Name: DXIL
    Program:
      ShaderKind: Compute
      Assembly: |
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %struct.RWByteAddressBuffer = type { i32 }

        ; A call's first argument says which operation it is.
        ; An operation needs no declare.
        define void @main() {
          ; The UAV u0
          %counts = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
          ; SV_DispatchThreadID.x
          %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          ; The stride
          %address = mul i32 %id, 4
          ; countbits(id)
          %bits = call i32 @dx.op.unaryBits.i32(i32 31, i32 %id)
          ; Store one of four values, as the mask at the end says.
          call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %counts, i32 %address, i32 undef, i32 %bits, i32 undef, i32 undef, i32 undef, i8 1)
          ret void
        }

        ; Metadata says all the rest: the versions, the resources and
        ; the threads.
        !dx.version = !{!0}
        !dx.valver = !{!1}
        !dx.shaderModel = !{!2}
        !dx.resources = !{!3}
        !dx.entryPoints = !{!6}

        !0 = !{i32 1, i32 0}
        !1 = !{i32 1, i32 8}
        !2 = !{!"cs", i32 6, i32 0}
        !3 = !{null, !4, null, null}
        !4 = !{!5}
        !5 = !{i32 0, %struct.RWByteAddressBuffer* undef, !"counts", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
        !6 = !{void ()* @main, !"main", null, !3, !7}
        !7 = !{i32 0, i64 16, i32 4, !8}
        !8 = !{i32 64, i32 1, i32 1}
