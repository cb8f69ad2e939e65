package ir

// The words of debug records.
var (
	DwarfTags = Names{prefix: "DW_TAG_", list: `1=array_type class_type entry_point enumeration_type formal_parameter
		8=imported_declaration 0xa=label lexical_block 0xd=member 0xf=pointer_type reference_type compile_unit
		string_type structure_type 0x15=subroutine_type typedef union_type unspecified_parameters variant
		common_block common_inclusion inheritance inlined_subroutine module ptr_to_member_type set_type
		subrange_type with_stmt access_declaration base_type catch_block const_type constant enumerator file_type
		friend namelist namelist_item packed_type subprogram template_type_parameter template_value_parameter
		thrown_type try_block variant_part variable volatile_type dwarf_procedure restrict_type interface_type
		namespace imported_module unspecified_type partial_unit imported_unit 0x3f=condition shared_type type_unit
		rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type
		0x100=auto_variable arg_variable 0x4081=MIPS_loop 0x4101=format_label function_template class_template
		0x4106=GNU_template_template_param GNU_template_parameter_pack GNU_formal_parameter_pack 0x4200=APPLE_property`}

	DwarfEncodings = Names{prefix: "DW_ATE_", list: `1=address boolean complex_float float signed signed_char unsigned
		unsigned_char imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed decimal_float UTF`}

	DwarfLanguages = Names{prefix: "DW_LANG_", list: `1=C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90
		Pascal83 Modula2 Java C99 Ada95 Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell
		C_plus_plus_03 C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08
		0x8001=Mips_Assembler`}

	DwarfVirtualities = Names{prefix: "DW_VIRTUALITY_", list: `none virtual pure_virtual`}

	// DwarfOperations are those that a valid DIExpression can have; any other is printed as numbers.
	DwarfOperations = Names{prefix: "DW_OP_", list: `6=deref 0x22=plus 0x9d=bit_piece`}

	// DebugFlags are single bits, but for the lowest two, which together are one of the first three words.
	DebugFlags = Names{prefix: "DIFlag", list: `1=Private Protected Public FwdDecl 8=AppleBlock 0x10=BlockByrefStruct
		0x20=Virtual 0x40=Artificial 0x80=Explicit 0x100=Prototyped 0x200=ObjcClassComplete 0x400=ObjectPointer
		0x800=Vector 0x1000=StaticMember 0x2000=LValueReference 0x4000=RValueReference`}
)

// DwarfArguments returns how many numbers follow one of DwarfOperations.
func DwarfArguments(operation uint64) int {
	switch operation {
	case 0x22:
		return 1
	case 0x9d:
		return 2
	}
	return 0
}
