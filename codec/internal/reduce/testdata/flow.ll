target triple = "dxil-ms-dx"

%dx.types.Handle = type { i8* }
%struct.Buffer = type { i32 }

@table = internal constant [4 x i32] [i32 1, i32 2, i32 3, i32 4]

define internal i32 @pick(i32 %n) noinline optnone {
entry:
  switch i32 %n, label %other [
    i32 1, label %join
    i32 2, label %join
    i32 3, label %third
  ]
third:
  %held = load i32, i32* getelementptr inbounds ([4 x i32], [4 x i32]* @table, i32 0, i32 2), align 4
  br label %join
other:
  br label %join
dead:
  %circle = add i32 %circle, 1
  br label %join
join:
  %result = phi i32 [ 7, %entry ], [ 7, %entry ], [ %held, %third ], [ %n, %other ], [ %circle, %dead ]
  ret i32 %result
}

define void @main() {
entry:
  %out = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 1, i32 0, i32 0, i1 false)
  %id = call i32 @dx.op.threadId.i32(i32 93, i32 0)
  br label %loop
loop:
  %i = phi i32 [ %id, %entry ], [ %next, %latch ]
  %picked = call i32 @pick(i32 %i) nounwind
  br label %latch
latch:
  %next = add i32 %picked, 1, !dx.precise !9
  %more = icmp ult i32 %next, 9
  br i1 %more, label %loop, label %done
done:
  %last = phi i32 [ %next, %latch ]
  %bits = call i32 @dx.op.unaryBits.i32(i32 31, i32 %last)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle %out, i32 0, i32 undef, i32 %bits, i32 undef, i32 undef, i32 undef, i8 1)
  ret void
}

!dx.version = !{!0}
!dx.valver = !{!1}
!dx.shaderModel = !{!2}
!dx.resources = !{!3}
!dx.entryPoints = !{!7}

!0 = !{i32 1, i32 0}
!1 = !{i32 1, i32 6}
!2 = !{!"cs", i32 6, i32 0}
!3 = !{null, !4, null, null}
!4 = !{!5, !6}
!5 = !{i32 0, %struct.Buffer* undef, !"kept", i32 0, i32 0, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!6 = !{i32 1, %struct.Buffer* undef, !"spare", i32 0, i32 1, i32 1, i32 11, i1 false, i1 false, i1 false, null}
!7 = !{void ()* @main, !"main", null, !3, !8}
!8 = !{i32 0, i64 16, i32 4, !10}
!9 = !{i32 1}
!10 = !{i32 8, i32 1, i32 1}
