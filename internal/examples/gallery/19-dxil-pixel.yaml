# A DXIL pixel shader: it paints with the colour that it is given.
#
# It fits the DXIL vertex shader. DXC's validator accepts it, but no GPU
# has run it.
#
#   float4 main(float4 p : SV_Position, float3 color : COLOR)
#       : SV_Target {
#     return float4(color, 1);
#   }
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

        ; DXIL works on one component at a time. After the opcode come
        ; the element of the signature, its row and its column.
        define void @main() {
          %red = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)
          %green = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)
          %blue = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 2, i32 undef)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %red)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %green)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %blue)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.0)
          ret void
        }

        !dx.version = !{!0}
        !dx.valver = !{!10}
        !dx.shaderModel = !{!1}
        !dx.viewIdState = !{!11}
        !dx.entryPoints = !{!2}

        !0 = !{i32 1, i32 0}
        !1 = !{!"ps", i32 6, i32 0}
        !2 = !{void ()* @main, !"main", !3, null, null}
        ; The signatures: two inputs, and one output.
        !3 = !{!4, !5, null}
        !4 = !{!6, !7}
        !5 = !{!8}
        !6 = !{i32 0, !"SV_Position", i8 9, i8 3, !9, i8 4, i32 1, i8 4, i32 0, i8 0, null}
        !7 = !{i32 1, !"COLOR", i8 9, i8 0, !9, i8 2, i32 1, i8 3, i32 1, i8 0, null}
        !8 = !{i32 0, !"SV_Target", i8 9, i8 16, !9, i8 0, i32 1, i8 4, i32 0, i8 0, null}
        !9 = !{i32 0}
        !10 = !{i32 1, i32 8}
        ; The components in and out, then a mask of the outputs that
        ; each input reaches.
        !11 = !{[9 x i32] [i32 7, i32 4, i32 0, i32 0, i32 0, i32 0, i32 1, i32 2, i32 4]}
