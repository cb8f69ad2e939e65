target datalayout = "e-m:e-p:32:32"
target triple = "dxil-ms-dx"

module asm "nop"

%0 = type { i8 }
%"class.Buffer<float>" = type { %inner, %0, %hidden* }
%inner = type <{ i32, {} }>
%hidden = type opaque

$shared = comdat any

@"\01?b@@3V" = external constant %"class.Buffer<float>", align 4
@0 = private unnamed_addr constant [12 x i8] c"\22\5C\5B[A=b]]\0A\FF\00"
@shared = internal addrspace(3) global [2 x [2 x float]] [[2 x float] [float 1.000000e+00, float 0x3FB99999A0000000], [2 x float] zeroinitializer], section "s", comdat, align 16
@odd = hidden thread_local(localexec) global { half, float, float, double, double, i1, i128, <2 x i16> } { half 0xH3C00, float 0x7FF0000020000000, float -0.000000e+00, double 0xFFF0000000000000, double 1.000000e-01, i1 true, i128 -18446744073709551617, <2 x i16> <i16 -1, i16 0> }
@next = global i64 add nuw (i64 ptrtoint (i64* @next to i64), i64 1)

@other = weak alias i64* @next

; Function Attrs: nounwind
define internal fastcc zeroext i32 @all(i32, float %x, i32* noalias dereferenceable(4) %"a b") #0 {
  %2 = alloca [4 x i32], align 4
  %3 = alloca i32, i32 %0
  %4 = getelementptr inbounds [4 x i32], [4 x i32]* %2, i32 0, i32 %0
  store volatile i32 1, i32* %4, align 4, !note !1
  %5 = load atomic i32, i32* %3 singlethread acquire, align 4
  %6 = cmpxchg weak volatile i32* %4, i32 0, i32 %5 seq_cst monotonic
  %7 = atomicrmw umax i32* %"a b", i32 2 acq_rel
  fence release
  %8 = extractvalue { i32, i1 } %6, 1
  %9 = insertvalue { i32, i1 } undef, i32 %7, 0
  %10 = fmul fast float %x, 2.000000e+00
  %11 = fadd nnan arcp float %10, %x
  %12 = insertelement <2 x float> undef, float %11, i32 0
  %13 = shufflevector <2 x float> %12, <2 x float> undef, <2 x i32> zeroinitializer
  %14 = extractelement <2 x float> %13, i32 1
  %15 = fcmp fast olt float %14, 0.000000e+00
  %16 = load float, float addrspace(3)* getelementptr inbounds ([2 x [2 x float]], [2 x [2 x float]] addrspace(3)* @shared, i32 0, i32 1, i32 1)
  switch i32 %0, label %end [
    i32 1, label %17
    i32 2, label %17
  ]

; <label>:17                                      ; preds = %17, %1, %1
  %18 = phi i32 [ 0, %1 ], [ 0, %1 ], [ %19, %17 ]
  %19 = shl nuw nsw i32 %18, 1
  %20 = tail call i32 (i8*, ...) @format(i8* nonnull null, i32 %19) #2
  br i1 %8, label %17, label %end
                                                  ; No predecessors!
  unreachable

; <label>:22                                      ; No predecessors!
  br label %end

end:                                              ; preds = %22, %17, %1
  %23 = phi i1 [ %15, %1 ], [ false, %17 ], [ true, %22 ]
  %24 = zext i1 %23 to i32
  %25 = select i1 %23, i32 %24, i32 -1
  ret i32 %25
}

declare i32 @format(i8*, ...) #1

attributes #0 = { nounwind "fp32-denorm-mode"="ftz" }
attributes #1 = { "plain" }
attributes #2 = { nounwind readnone }

!dx.list = !{!0, !3}

!0 = !{!1, !2, null, !"[[vk::binding(0)]]"}
!1 = distinct !{!1}
!2 = !{i32 (i8*, ...)* @format}
!3 = !{}
