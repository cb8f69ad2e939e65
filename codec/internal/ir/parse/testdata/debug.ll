target triple = "dxil-ms-dx"

define void @main() {
  call void @llvm.dbg.value(metadata i32 1, i64 0, metadata !6, metadata !DIExpression(DW_OP_plus, 4)), !dbg !DILocation(line: 2, scope: !3)
  ret void, !dbg !7
}

declare void @llvm.dbg.value(metadata, i64, metadata, metadata)

!llvm.dbg.cu = !{!0}
!rest = !{!8, !9, !10, !11, !12, !13, !14, !15, !16, !17, !18, !19, !20}

!0 = distinct !DICompileUnit(file: !1, language: DW_LANG_C_plus_plus, emissionKind: 1, subprograms: !{!3}, dwoId: 18446744073709551615)
!1 = !DIFile(filename: "a.hlsl", directory: "")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !DISubprogram(name: "main", scope: !1, type: !DISubroutineType(types: !{null}), flags: DIFlagPrototyped | DIFlagPrivate, virtuality: DW_VIRTUALITY_virtual, function: void ()* @main)
!4 = distinct !DILexicalBlock(scope: !3, file: !1, line: 1, column: 2)
!5 = !DILexicalBlockFile(scope: !4, file: !1, discriminator: 0)
!6 = !DILocalVariable(tag: DW_TAG_auto_variable, name: "x", scope: !5, type: !2)
!7 = !DILocation(line: 3, column: 1, scope: !4, inlinedAt: distinct !DILocation(line: 9, scope: !3))
!8 = !DISubrange(count: -1, lowerBound: -5)
!9 = !DIEnumerator(name: "A", value: -9223372036854775808)
!10 = !DIDerivedType(tag: DW_TAG_member, name: "m", scope: !11, baseType: !2, offset: 32)
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!10}, identifier: "_S")
!12 = !DINamespace(name: "n", scope: null)
!13 = !DITemplateTypeParameter(name: "T", type: !"_S")
!14 = !DITemplateValueParameter(name: "N", type: !2, value: i32 4)
!15 = !DIGlobalVariable(name: "g", scope: !0, isLocal: true)
!16 = !DIObjCProperty(name: "p", getter: "get", setter: "set")
!17 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !12)
!18 = !DIModule(scope: null, name: "M")
!19 = !GenericDINode(tag: 65535, header: "h", operands: {!1, null})
!20 = !DIExpression()
