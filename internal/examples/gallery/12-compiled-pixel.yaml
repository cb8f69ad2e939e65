# A compiled pixel shader: textured and lit, as DXC leaves it.
#
# DXC 1.9.0.5517 made it from this HLSL, with -T ps_6_0
# -validator-version 1.8 -Qstrip_reflect -Qkeep_reflect_in_dxil. The
# text gives back the very bytes.
#
#   Texture2D albedo;
#   SamplerState linearWrap;
#   cbuffer Light { float3 toLight; float ambient; };
#
#   float4 main(float3 normal : NORMAL, float2 uv : TEXCOORD)
#       : SV_Target {
#     float light = ambient + saturate(dot(normal, toLight));
#     return float4(albedo.Sample(linearWrap, uv).rgb * light, 1);
#   }
--- !dxcontainer
Header:
  Hash:            auto
  Version:
    Major:           1
    Minor:           0
Parts:
  - Name:            SFI0
    Flags:           {}
  - Name:            ISG1
    Signature:
      Parameters:
        - Stream:          0
          Name:            NORMAL
          Index:           0
          SystemValue:     Undefined
          CompType:        Float32
          Register:        0
          Mask:            7
          ExclusiveMask:   7
          MinPrecision:    Default
        - Stream:          0
          Name:            TEXCOORD
          Index:           0
          SystemValue:     Undefined
          CompType:        Float32
          Register:        1
          Mask:            3
          ExclusiveMask:   3
          MinPrecision:    Default
  - Name:            OSG1
    Signature:
      Parameters:
        - Stream:          0
          Name:            SV_Target
          Index:           0
          SystemValue:     Target
          CompType:        Float32
          Register:        0
          Mask:            15
          ExclusiveMask:   0
          MinPrecision:    Default
  - Name:            PSV0
    PSVInfo:
      Version:         3
      ShaderStage:     0
      DepthOutput:     0
      SampleFrequency: 0
      MinimumWaveLaneCount: 0
      MaximumWaveLaneCount: -1
      UsesViewID:      0
      NumThreadsX:     0
      NumThreadsY:     0
      NumThreadsZ:     0
      EntryName:       main
      Resources:
        - Type:            CBV
          Space:           0
          LowerBound:      0
          UpperBound:      0
          Kind:            CBuffer
        - Type:            Sampler
          Space:           0
          LowerBound:      0
          UpperBound:      0
          Kind:            Sampler
        - Type:            SRVTyped
          Space:           0
          LowerBound:      0
          UpperBound:      0
          Kind:            Texture2D
      SigInputElements:
        - Name:            NORMAL
          Indices:         [ 0 ]
          StartRow:        0
          Cols:            3
          StartCol:        0
          Allocated:       true
          Kind:            Arbitrary
          ComponentType:   Float32
          Interpolation:   Linear
          DynamicMask:     0x0
          Stream:          0
        - Name:            TEXCOORD
          Indices:         [ 0 ]
          StartRow:        1
          Cols:            2
          StartCol:        0
          Allocated:       true
          Kind:            Arbitrary
          ComponentType:   Float32
          Interpolation:   Linear
          DynamicMask:     0x0
          Stream:          0
      SigOutputElements:
        - Name:            ''
          Indices:         [ 0 ]
          StartRow:        0
          Cols:            4
          StartCol:        0
          Allocated:       true
          Kind:            Target
          ComponentType:   Float32
          Interpolation:   Undefined
          DynamicMask:     0x0
          Stream:          0
      StringOrder:     listed
      InputOutputMap:
        - [ 0x7, 0x7, 0x7, 0x0, 0x7, 0x7, 0x0, 0x0 ]
        - [  ]
        - [  ]
        - [  ]
  - Name:            HASH
    Hash:
      Digest:          auto
  - Name:            DXIL
    Program:
      Assembly:        |
        target datalayout = "e-m:e-p:32:32-i1:32-i8:32-i16:32-i32:32-i64:64-f16:32-f32:32-f64:64-n8:16:32:64"
        target triple = "dxil-ms-dx"

        %dx.types.Handle = type { i8* }
        %dx.types.CBufRet.f32 = type { float, float, float, float }
        %dx.types.ResRet.f32 = type { float, float, float, float, i32 }
        %"class.Texture2D<vector<float, 4> >" = type { <4 x float>, %"class.Texture2D<vector<float, 4> >::mips_type" }
        %"class.Texture2D<vector<float, 4> >::mips_type" = type { i32 }
        %Light = type { <3 x float>, float }
        %struct.SamplerState = type { i32 }

        define void @main() {
          %albedo_texture_2d = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %linearWrap_sampler = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %Light_cbuffer = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 2, i32 0, i32 0, i1 false)  ; CreateHandle(resourceClass,rangeId,index,nonUniformIndex)
          %1 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %2 = call float @dx.op.loadInput.f32(i32 4, i32 1, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %3 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %4 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 1, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %5 = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 2, i32 undef)  ; LoadInput(inputSigId,rowIndex,colIndex,gsVertexAxis)
          %6 = call %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32 59, %dx.types.Handle %Light_cbuffer, i32 0)  ; CBufferLoadLegacy(handle,regIndex)
          %7 = extractvalue %dx.types.CBufRet.f32 %6, 3
          %8 = extractvalue %dx.types.CBufRet.f32 %6, 0
          %9 = extractvalue %dx.types.CBufRet.f32 %6, 1
          %10 = extractvalue %dx.types.CBufRet.f32 %6, 2
          %11 = call float @dx.op.dot3.f32(i32 55, float %3, float %4, float %5, float %8, float %9, float %10)  ; Dot3(ax,ay,az,bx,by,bz)
          %Saturate = call float @dx.op.unary.f32(i32 7, float %11)  ; Saturate(value)
          %12 = fadd fast float %Saturate, %7
          %13 = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %albedo_texture_2d, %dx.types.Handle %linearWrap_sampler, float %1, float %2, float undef, float undef, i32 0, i32 0, i32 undef, float undef)  ; Sample(srv,sampler,coord0,coord1,coord2,coord3,offset0,offset1,offset2,clamp)
          %14 = extractvalue %dx.types.ResRet.f32 %13, 0
          %15 = extractvalue %dx.types.ResRet.f32 %13, 1
          %16 = extractvalue %dx.types.ResRet.f32 %13, 2
          %.i0 = fmul fast float %14, %12
          %.i1 = fmul fast float %15, %12
          %.i2 = fmul fast float %16, %12
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 0, float %.i0)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 1, float %.i1)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 2, float %.i2)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          call void @dx.op.storeOutput.f32(i32 5, i32 0, i32 0, i8 3, float 1.000000e+00)  ; StoreOutput(outputSigId,rowIndex,colIndex,value)
          ret void
        }

        ; Function Attrs: nounwind readnone
        declare float @dx.op.loadInput.f32(i32, i32, i32, i8, i32) #0

        ; Function Attrs: nounwind
        declare void @dx.op.storeOutput.f32(i32, i32, i32, i8, float) #1

        ; Function Attrs: nounwind readnone
        declare float @dx.op.unary.f32(i32, float) #0

        ; Function Attrs: nounwind readnone
        declare float @dx.op.dot3.f32(i32, float, float, float, float, float, float) #0

        ; Function Attrs: nounwind readonly
        declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, float, float, float, float, i32, i32, i32, float) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.CBufRet.f32 @dx.op.cbufferLoadLegacy.f32(i32, %dx.types.Handle, i32) #2

        ; Function Attrs: nounwind readonly
        declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1) #2

        attributes #0 = { nounwind readnone }
        attributes #1 = { nounwind }
        attributes #2 = { nounwind readonly }

        !llvm.ident = !{!0}
        !dx.version = !{!1}
        !dx.valver = !{!2}
        !dx.shaderModel = !{!3}
        !dx.resources = !{!4}
        !dx.typeAnnotations = !{!12, !16}
        !dx.viewIdState = !{!20}
        !dx.entryPoints = !{!21}

        !0 = !{!"dxc(private) 1.9.0.5517 (9757d44fa)"}
        !1 = !{i32 1, i32 0}
        !2 = !{i32 1, i32 8}
        !3 = !{!"ps", i32 6, i32 0}
        !4 = !{!5, null, !8, !10}
        !5 = !{!6}
        !6 = !{i32 0, %"class.Texture2D<vector<float, 4> >"* undef, !"albedo", i32 0, i32 0, i32 1, i32 2, i32 0, !7}
        !7 = !{i32 0, i32 9}
        !8 = !{!9}
        !9 = !{i32 0, %Light* undef, !"Light", i32 0, i32 0, i32 1, i32 16, null}
        !10 = !{!11}
        !11 = !{i32 0, %struct.SamplerState* undef, !"linearWrap", i32 0, i32 0, i32 1, i32 0, null}
        !12 = !{i32 0, %Light undef, !13}
        !13 = !{i32 16, !14, !15}
        !14 = !{i32 6, !"toLight", i32 3, i32 0, i32 7, i32 9}
        !15 = !{i32 6, !"ambient", i32 3, i32 12, i32 7, i32 9}
        !16 = !{i32 1, void ()* @main, !17}
        !17 = !{!18}
        !18 = !{i32 0, !19, !19}
        !19 = !{}
        !20 = !{[8 x i32] [i32 6, i32 4, i32 7, i32 7, i32 7, i32 0, i32 7, i32 7]}
        !21 = !{void ()* @main, !"main", !22, !4, null}
        !22 = !{!23, !29, null}
        !23 = !{!24, !27}
        !24 = !{i32 0, !"NORMAL", i8 9, i8 0, !25, i8 2, i32 1, i8 3, i32 0, i8 0, !26}
        !25 = !{i32 0}
        !26 = !{i32 3, i32 7}
        !27 = !{i32 1, !"TEXCOORD", i8 9, i8 0, !25, i8 2, i32 1, i8 2, i32 1, i8 0, !28}
        !28 = !{i32 3, i32 3}
        !29 = !{!30}
        !30 = !{i32 0, !"SV_Target", i8 9, i8 16, !25, i8 0, i32 1, i8 4, i32 0, i8 0, !31}
        !31 = !{i32 3, i32 15}
...
