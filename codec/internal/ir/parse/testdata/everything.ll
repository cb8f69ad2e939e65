target datalayout = "e-m:e-p:32:32-i64:64"
target triple = "dxil-ms-dx"

module asm "one"
module asm "two"

%list = type { i32, %list* }
%"a b" = type <{ i8, [2 x half] }>
%later = type opaque

$pick = comdat largest

@head = global %list { i32 -2147483648, %list* @head }
@packed = internal constant %"a b" <{ i8 -1, [2 x half] [half 0xH3C00, half 0xH0001] }>, section "rodata", comdat($pick), align 2
@unknown = external addrspace(2) externally_initialized global %later
@0 = private unnamed_addr constant [4 x i8] c"a\5C\22\00"
@wide = thread_local global { i128, x86_fp80, fp128, double } { i128 -170141183460469231731687303715884105728, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000, double 0x7FF8000000000001 }
@target = global i8* blockaddress(@jumps, %far)
@sum = protected dllexport global i32 sub nsw (i32 ptrtoint (%list* @head to i32), i32 4)
@test = global i1 icmp ult (i32* getelementptr inbounds (%list, %list* @head, i32 0, i32 0), i32* @sum)
@choice = global i32 select (i1 icmp ugt (i32* @sum, i32* @choice), i32 1, i32 2)

@same = weak_odr alias i32* @sum

define float @numbers(i32 %n, <2 x float> %v, double) {
entry:
  %1 = sdiv exact i32 %n, -4
  %2 = mul nuw nsw i32 %1, %n
  %3 = sitofp i32 %2 to float
  %4 = fptrunc double %0 to float
  %5 = frem nnan ninf float %3, %4
  %6 = insertelement <2 x float> %v, float %5, i32 1
  %7 = shufflevector <2 x float> %6, <2 x float> <float 1.000000e+00, float undef>, <3 x i32> <i32 3, i32 undef, i32 0>
  %8 = fcmp une <3 x float> %7, zeroinitializer
  %9 = select <3 x i1> %8, <3 x float> %7, <3 x float> undef
  %10 = bitcast <2 x float> %v to i64
  %11 = extractelement <3 x float> %9, i64 %10
  %12 = insertvalue { [2 x float] } undef, float %11, 0, 1
  %13 = extractvalue { [2 x float] } %12, 0, 1
  ret float %13
}

; Function Attrs: nounwind
define void @memory(%list* nocapture readonly align 8 %p, i8* %args) #0 {
  %1 = alloca [2 x i64], i8 3, align 16
  %2 = getelementptr %list, %list* %p, i32 0, i32 0
  %3 = load volatile i32, i32* %2, align 4, !range !5
  store atomic i32 %3, i32* %2 singlethread release, align 4
  %4 = cmpxchg weak i32* %2, i32 %3, i32 0 acq_rel acquire
  %5 = atomicrmw volatile nand i32* %2, i32 7 monotonic
  fence seq_cst
  %6 = addrspacecast i32* %2 to i32 addrspace(3)*
  %7 = va_arg i8* %args, i32
  %8 = tail call fastcc signext i8 (i32, ...) @any(i32 inreg %7, float 5.000000e-01) #0
  call void bitcast (i32 (...)* @unwinder to void (i32)*)(i32 1)
  call void asm sideeffect "nop", ""()
  call void asm "a\00b", "c"()
  call void asm "a", "b\00c"()
  ret void
}

define void @jumps(i32 %n, void ()* %f) gc "shadow-stack" personality i32 (...)* @unwinder {
  switch i32 %n, label %1 [
    i32 0, label %far
    i32 -1, label %far
  ]

; <label>:1                                       ; preds = %1, %0
  %2 = phi i32 [ %n, %0 ], [ %3, %1 ]
  %3 = lshr i32 %2, 1
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %1

; <label>:5                                       ; preds = %1
  indirectbr i8* blockaddress(@jumps, %far), [label %far]

far:                                              ; preds = %5, %0, %0
  invoke void %f()
          to label %done unwind label %caught

done:                                             ; preds = %far
  unreachable

caught:                                           ; preds = %far
  %6 = landingpad { i8*, i32 }
          cleanup
          catch i8* null
          filter [0 x i8*] zeroinitializer
  resume { i8*, i32 } %6
}

declare fastcc signext i8 @any(i32 inreg, ...)

declare i32 @unwinder(...)

attributes #0 = { nounwind "mode"="on" }

!all = !{!0, !1, !2}
!with\20space = !{}

!0 = !{null, !"text\0A", i64 -1, float* null, %list* @head}
!1 = distinct !{!1}
!2 = !{!3}
!3 = !{!4}
!4 = !{}
!5 = !{i32 0, i32 9}
