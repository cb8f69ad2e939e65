target triple = "dxil-ms-dx"

define void @main() {
  ret void, !dbg !6
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!8}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: 1, subprograms: !2)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !{!3, !5, !4}
!3 = !DISubprogram(name: "main", scope: !1, file: !1, isDefinition: true, function: void ()* @main)
!4 = !DISubprogram(name: "inlined", scope: !1, file: !1, isDefinition: true)
!5 = !DISubprogram(name: "unused", scope: !1, file: !1, isDefinition: true)
!6 = !DILocation(line: 1, scope: !4, inlinedAt: !7)
!7 = !DILocation(line: 2, scope: !3)
!8 = !{i32 2, !"Debug Info Version", i32 3}
