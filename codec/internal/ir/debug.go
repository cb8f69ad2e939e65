package ir

import (
	"strings"
	"sync"
)

// A Layout lists the fields of one kind of debug record. The record starts
// with whether the node is distinct. Two kinds have more than their fields:
// MDGeneric has a zero after its tag and then all its operands, and
// MDExpression has all its Ints.
type Layout struct {
	Kind           MetadataKind
	Name           string   // such as DILocation
	Record         []*Field // in the order of the record
	Print          []*Field // in the order of the text
	Operands, Ints int      // how many of each a node has
}

// A Field is one "name: value" of a debug record.
type Field struct {
	Name     string
	Type     FieldType
	Slot     int    // in Operands if IsOperand, else in Ints
	Always   bool   // printed even if it is zero, empty or null
	Required bool   // the text must give it
	Default  uint64 // if the text does not; a field that is not Always is printed unless it has this value
}

// A FieldType says how a field is spelled and stored.
type FieldType byte

// The types of fields. A record has an operand as its number plus one, and 0
// for null, except for the scope of MDLocation, which is its number.
const (
	FieldNode       FieldType = 'n' // any metadata, or nil
	FieldString     FieldType = 's' // an MDString, or nil for ""
	FieldUnsigned   FieldType = 'u'
	FieldInt        FieldType = 'i' // an int64, stored as it is
	FieldSigned     FieldType = 'r' // an int64, stored as n<<1 or, if negative, ^(n<<1)
	FieldBool       FieldType = 'b'
	FieldTag        FieldType = 't'
	FieldEncoding   FieldType = 'e'
	FieldLanguage   FieldType = 'l'
	FieldVirtuality FieldType = 'v'
	FieldFlags      FieldType = 'f'
)

// IsOperand reports whether the field is among a node's Operands.
func (f *Field) IsOperand() bool { return f.Type == FieldNode || f.Type == FieldString }

// Names returns the words for the field's numbers, or nil.
func (f *Field) Names() *Names {
	switch f.Type {
	case FieldTag:
		return &DwarfTags
	case FieldEncoding:
		return &DwarfEncodings
	case FieldLanguage:
		return &DwarfLanguages
	case FieldVirtuality:
		return &DwarfVirtualities
	case FieldFlags:
		return &DebugFlags
	}
	return nil
}

// Each row has a name, the fields in the order of the record and, if the text
// has another order, their positions in that order. A field is its name, a
// colon and its type; an operand's slot; ! if Always; * if Required. Slots are
// in the order in which LLVM visits operands, which decides their numbers.
var layoutRows = [MDLast + 1]string{
	7:  "DILocation line:u! column:u scope:n0!* inlinedAt:n1",
	12: "GenericDINode tag:t!* header:s0",
	13: "DISubrange count:i!* lowerBound:r",
	14: "DIEnumerator value:r!* name:s0!* ba",
	15: "DIBasicType tag:t name:s0 size:u align:u encoding:e",
	16: "DIFile filename:s0!* directory:s1!*",
	17: "DIDerivedType tag:t!* name:s2 file:n0 line:u scope:n1 baseType:n3!* size:u align:u offset:u flags:f extraData:n4 abecdfghijk",
	18: "DICompositeType tag:t!* name:s2 file:n0 line:u scope:n1 baseType:n3 size:u align:u offset:u flags:f " +
		"elements:n4 runtimeLang:l vtableHolder:n5 templateParams:n6 identifier:s7 abecdfghijklmno",
	19: "DISubroutineType flags:f types:n0!*",
	20: "DICompileUnit language:l!* file:n0!* producer:s1 isOptimized:b! flags:s2 runtimeVersion:u! splitDebugFilename:s3 " +
		"emissionKind:u! enums:n4 retainedTypes:n5 subprograms:n6 globals:n7 imports:n8 dwoId:u",
	21: "DISubprogram scope:n1! name:s2 linkageName:s3 file:n0 line:u type:n4 isLocal:b! isDefinition:b! scopeLine:u " +
		"containingType:n5 virtuality:v virtualIndex:u flags:f isOptimized:b! function:n6 templateParams:n7 " +
		"declaration:n8 variables:n9 bcadefghijklmnopqr",
	22: "DILexicalBlock scope:n1!* file:n0 line:u column:u",
	23: "DILexicalBlockFile scope:n1!* file:n0 discriminator:u!*",
	24: "DINamespace scope:n1!* file:n0 name:s2 line:u cabd",
	25: "DITemplateTypeParameter name:s0 type:n1!*",
	26: "DITemplateValueParameter tag:t name:s0 type:n1 value:n2!*",
	27: "DIGlobalVariable scope:n0! name:s1* linkageName:s4 file:n2 line:u type:n3 isLocal:b! isDefinition:b! " +
		"variable:n5 declaration:n6 bcadefghij",
	28: "DILocalVariable tag:t!* scope:n0!* name:s1 file:n2 line:u type:n3 arg:u flags:f acgbdefh",
	29: "DIExpression",
	30: "DIObjCProperty name:s0 file:n1 line:u setter:s3 getter:s2 attributes:u type:n4",
	31: "DIImportedEntity tag:t!* scope:n0!* entity:n1 line:u name:s2 aebcd",
	32: "DIModule scope:n0!* name:s1* configMacros:s2 includePath:s3 isysroot:s4",
}

var (
	layoutsOnce sync.Once
	layouts     [MDLast + 1]*Layout
)

// Layout returns the fields of a debug record, or nil for any other kind.
func (k MetadataKind) Layout() *Layout {
	if k < MDLocation || k > MDLast {
		return nil
	}
	layoutsOnce.Do(loadLayouts)
	return layouts[k]
}

// LayoutNamed returns the layout with a name such as "DIFile", or nil.
func LayoutNamed(name string) *Layout {
	for k := MDLocation; k <= MDLast; k++ {
		if l := k.Layout(); l != nil && l.Name == name {
			return l
		}
	}
	return nil
}

func loadLayouts() {
	for kind, row := range layoutRows {
		if row != "" {
			layouts[kind] = newLayout(MetadataKind(kind), strings.Fields(row))
		}
	}
	field := func(kind, i int) *Field { return layouts[kind].Record[i] }
	field(15, 0).Default = 0x24 // DW_TAG_base_type
	field(26, 0).Default = 0x30 // DW_TAG_template_value_parameter
	field(21, 7).Default = 1    // isDefinition
	field(27, 7).Default = 1
}

func newLayout(kind MetadataKind, words []string) *Layout {
	l := &Layout{Kind: kind, Name: words[0]}
	for _, word := range words[1:] {
		name, spec, ok := strings.Cut(word, ":")
		if !ok {
			for _, letter := range word {
				l.Print = append(l.Print, l.Record[letter-'a'])
			}
			return l
		}
		f := &Field{Name: name, Type: FieldType(spec[0]), Always: strings.Contains(spec, "!"), Required: strings.Contains(spec, "*")}
		if f.IsOperand() {
			f.Slot = int(spec[1] - '0')
			l.Operands++
		} else {
			f.Slot = l.Ints
			l.Ints++
		}
		l.Record = append(l.Record, f)
	}
	l.Print = l.Record
	return l
}
