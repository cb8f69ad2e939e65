package dxilop

import (
	"cmp"
	_ "embed"
	"strings"
	"sync"
)

//go:embed classes.txt
var classSource string

// The names of the operations' functions and structs start with these.
const (
	FunctionPrefix = "dx.op."
	StructPrefix   = "dx.types."
)

// A Class is a function that some operations share. Its first argument, the opcode, tells them apart.
type Class struct {
	Name       string
	Result     Type
	Arguments  []Argument // those after the opcode
	Operations []*Operation
}

// An Argument is something that an operation takes.
type Argument struct {
	Name string
	Type Type
}

// A Type is a type that may depend on the overload, as classes.txt writes it.
type Type string

// A Usage is how an operation is called, and why.
type Usage struct {
	Class *Class // nil for an experimental operation whose types are not known
	Call  string // as in DXC's comments: "FMad(a,b,c)"
	Doc   string
}

// untyped stands for the name of a class that only names its arguments.
const untyped = "?"

type classTable struct {
	byName map[string]*Class // with a dot after it if it has overloads, since wavePrefixOp is both kinds
	usages []Usage           // in the order of All
}

var classes = sync.OnceValue(func() classTable {
	t := classTable{map[string]*Class{}, make([]Usage, len(All()))}
	var class *Class
	var names string
	for line := range strings.Lines(classSource) {
		switch line[0] {
		case '#', '\n':
		case '\t':
			opcodes, doc, _ := strings.Cut(strings.TrimSpace(line), " ")
			for opcode := range strings.SplitSeq(opcodes, ",") {
				i, _ := search(All(), parseOpcode(opcode))
				class.Operations = append(class.Operations, &All()[i])
				t.usages[i] = Usage{class, All()[i].Name + "(" + strings.TrimPrefix(names, ",") + ")", doc}
			}
			switch {
			case class.Name == untyped:
			case class.Allows(""):
				t.byName[class.Name] = class
			default:
				t.byName[class.Name+"."] = class
			}
		default:
			class, names = parseClass(strings.Fields(line)), ""
			for _, a := range class.Arguments {
				names += "," + a.Name
			}
		}
	}
	return t
})

func parseClass(words []string) *Class {
	class := &Class{Name: words[0], Result: Type(words[1])}
	for _, group := range words[2:] {
		names, t, typed := strings.Cut(group, ":")
		if !typed {
			t = "i32"
		}
		for name := range strings.SplitSeq(names, ",") {
			stem, last, isRange := strings.Cut(name, "0-")
			if !isRange {
				class.Arguments = append(class.Arguments, Argument{name, Type(t)})
			}
			for digit := '0'; isRange && digit <= rune(last[0]); digit++ {
				class.Arguments = append(class.Arguments, Argument{stem + string(digit), Type(t)})
			}
		}
	}
	return class
}

// Usage returns how the operation is called.
func (op *Operation) Usage() Usage {
	i, _ := search(All(), op.Opcode)
	usage := classes().usages[i]
	if usage.Class.Name == untyped {
		usage.Class = nil
	}
	return usage
}

// ClassOf takes apart a function's name, such as "dx.op.unary.f32". The class is nil if it is not an operation's.
func ClassOf(function string) (class *Class, overload string) {
	rest, ok := strings.CutPrefix(function, FunctionPrefix)
	if !ok {
		return nil, ""
	}
	_, overload, _ = strings.Cut(rest, ".")
	return classes().byName[strings.TrimSuffix(rest, overload)], overload
}

// Function returns the name of the class's function for an overload, which is empty if it has none.
func (c *Class) Function(overload string) string {
	return strings.TrimSuffix(FunctionPrefix+c.Name+"."+overload, ".")
}

// Attribute returns the attribute that the function has besides nounwind, if any.
func (c *Class) Attribute() string {
	return strings.TrimPrefix(c.Operations[0].In(Newest).Attribute, "none")
}

// Allows reports whether any of the class's operations has an overload.
func (c *Class) Allows(overload string) bool {
	for _, op := range c.Operations {
		if overload != "void" && op.In(Newest).AllowsOverload(cmp.Or(overload, "void")) {
			return true
		}
	}
	return false
}

// In spells the type for an overload, as a listing does. An overload that
// names a struct gives that struct, though most operations take a pointer to it.
func (t Type) In(overload string) string {
	count, element := splitVector(overload)
	switch name := string(t); {
	case t == "E":
		return scalar(element)
	case name[0] == 'T':
		if _, other, ok := strings.Cut(name, ":"); ok {
			element = other
		}
		if count != "" {
			return "<" + count + " x " + scalar(element) + ">"
		}
		return scalar(element)
	case name[0] == '%':
		if stem, varies := strings.CutSuffix(name, "T"); varies {
			name = stem + overload
		}
		return "%" + StructPrefix + name[1:]
	}
	return string(t)
}

// splitVector takes apart an overload such as "v4f32". The count of any other is empty.
func splitVector(overload string) (count, element string) {
	if rest, ok := strings.CutPrefix(overload, "v"); ok {
		if element = strings.TrimLeft(rest, "0123456789"); element != rest {
			return rest[:len(rest)-len(element)], element
		}
	}
	return "", overload
}

func scalar(overload string) string {
	switch overload {
	case "f16":
		return "half"
	case "f32":
		return "float"
	case "f64":
		return "double"
	case "i1", "i8", "i16", "i32", "i64":
		return overload
	}
	return "%" + overload
}

const structs = `
Handle i8*
HitObject i8*
NodeHandle i8*
NodeRecordHandle i8*
ResourceProperties i32 i32
NodeInfo i32 i32
NodeRecordInfo i32 i32
ResBind i32 i32 i32 i8
Dimensions i32 i32 i32 i32
SamplePos float float
i32c i32 i1
twoi32 i32 i32
splitdouble i32 i32
fouri32 i32 i32 i32 i32
fouri16 i16 i16 i16 i16
CBufRet.f16 half half half half
CBufRet.i16 i16 i16 i16 i16
CBufRet.f16.8 half half half half half half half half
CBufRet.i16.8 i16 i16 i16 i16 i16 i16 i16 i16
CBufRet.f32 float float float float
CBufRet.i32 i32 i32 i32 i32
CBufRet.f64 double double
CBufRet.i64 i64 i64
`

// Fields spells the fields of a struct such as "dx.types.Handle", or returns nil if no operation uses it.
func Fields(name string) []string {
	name, ok := strings.CutPrefix(name, StructPrefix)
	if !ok || strings.ContainsAny(name, " \n") {
		return nil
	}
	if overload, isResult := strings.CutPrefix(name, "ResRet."); isResult {
		switch t := Type("T").In(overload); {
		case strings.Contains(t, "%"):
			return nil
		case t[0] == '<':
			return []string{t, "i32"}
		default:
			return []string{t, t, t, t, "i32"}
		}
	}
	_, row, ok := strings.Cut(structs, "\n"+name+" ")
	if !ok {
		return nil
	}
	row, _, _ = strings.Cut(row, "\n")
	return strings.Fields(row)
}
