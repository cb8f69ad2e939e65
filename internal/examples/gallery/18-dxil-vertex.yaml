# A DXIL vertex shader: it places a flat vertex, and hands on its colour.
#
# It fits the DXIL pixel shader. DXC's validator accepts it, but no GPU
# has run it.
#
#   void main(float2 position : POSITION, float3 color : COLOR,
#             out float4 p : SV_Position, out float3 c : COLOR) {
#     p = float4(position, 0, 1);
#     c = color;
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
          %x = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)
          %y = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)
          %red = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)
          %green = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)
          %blue = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 2, i32 undef)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %x)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %y)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float 0.0)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.0)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 0, float %red)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 1, float %green)
          call void @dx.op.storeOutput.f32(i32 5, i32 1, i32 0, i8 2, float %blue)
          ret void
        }

        !dx.version = !{!0}
        !dx.valver = !{!11}
        !dx.shaderModel = !{!1}
        !dx.viewIdState = !{!12}
        !dx.entryPoints = !{!2}

        !0 = !{i32 1, i32 0}
        !1 = !{!"vs", i32 6, i32 0}
        !2 = !{void ()* @main, !"main", !3, null, null}
        ; The signatures: two inputs, and two outputs.
        !3 = !{!4, !5, null}
        !4 = !{!6, !7}
        !5 = !{!8, !9}
        !6 = !{i32 0, !"POSITION", i8 9, i8 0, !10, i8 0, i32 1, i8 2, i32 0, i8 0, null}
        !7 = !{i32 1, !"COLOR", i8 9, i8 0, !10, i8 0, i32 1, i8 3, i32 1, i8 0, null}
        !8 = !{i32 0, !"SV_Position", i8 9, i8 3, !10, i8 4, i32 1, i8 4, i32 0, i8 0, null}
        !9 = !{i32 1, !"COLOR", i8 9, i8 0, !10, i8 2, i32 1, i8 3, i32 1, i8 0, null}
        !10 = !{i32 0}
        !11 = !{i32 1, i32 8}
        ; The components in and out, then a mask of the outputs that
        ; each input reaches.
        !12 = !{[9 x i32] [i32 7, i32 7, i32 1, i32 2, i32 0, i32 0, i32 16, i32 32, i32 64]}
