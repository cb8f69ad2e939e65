target triple = "dxil-ms-dx"

define void @main() {
  %1 = add i32 1, 2, !dbg !13 ; line:3 col:9
  call void @llvm.dbg.value(metadata i32 %1, i64 0, metadata !15, metadata !16), !dbg !13 ; var:"sum" !DIExpression(DW_OP_bit_piece, 0, 32) func:"main"
  ret void, !dbg !17
}

; Function Attrs: nounwind readnone
declare void @llvm.dbg.value(metadata, i64, metadata, metadata) #0

attributes #0 = { nounwind readnone }

!llvm.dbg.cu = !{!0}
!odd = !{!12}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, producer: "dxc", isOptimized: false, runtimeVersion: 0, emissionKind: 1, subprograms: !2)
!1 = !DIFile(filename: "C:\5Ca.hlsl", directory: "")
!2 = !{!3}
!3 = !DISubprogram(name: "main", scope: !1, file: !1, line: 1, type: !4, isLocal: false, isDefinition: true, scopeLine: 2, flags: DIFlagPublic | DIFlagPrototyped | 1048576, isOptimized: false, function: void ()* @main, variables: !10)
!4 = !DISubroutineType(types: !5)
!5 = !{null, !6}
!6 = !DICompositeType(tag: DW_TAG_array_type, baseType: !7, size: 64, align: 32, elements: !8)
!7 = !DIBasicType(name: "int", size: 32, align: 32, encoding: DW_ATE_signed)
!8 = !{!9}
!9 = !DISubrange(count: -1, lowerBound: -2)
!10 = !{!11}
!11 = !DILocalVariable(tag: DW_TAG_arg_variable, name: "in", arg: 0, scope: !3, type: !7)
!12 = !DIExpression(157, 0)
!13 = !DILocation(line: 3, column: 9, scope: !14)
!14 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2)
!15 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "sum", scope: !14, file: !1, line: 3, type: !7)
!16 = !DIExpression(DW_OP_bit_piece, 0, 32)
!17 = !DILocation(line: 0, scope: !3)
