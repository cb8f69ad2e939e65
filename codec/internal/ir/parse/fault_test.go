package parse_test

import (
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir/parse"
	"example.com/dxplay/codec/internal/listing"
)

func faultsOf(text string) []listing.Fault {
	_, faults := parse.Module(text, dxil.Declare, dxil.Fields)
	return faults
}

// Each text has one fault, between « and ». A suggestion must mend it.
var faultCases = []struct{ text, message, suggestion string }{
	{inMain("%x = «fmull» float %f, %f\n%y = fadd float %x, %x"), "where it needs an instruction", "fmul"},
	{inMain("%x = fadd «flaot» %f, %f"), "needs a type", "float"},
	{inMain("%x = icmp «sltt» i32 %i, 1"), "a comparison", "slt"},
	{inMain("%x = add i32 %i, «undf»"), "a value of type i32", "undef"},
	{inMain("%total = add i32 1, 1\nadd i32 «%totl», 1"), "uses %totl, which is not defined", "%total"},
	{inMain("add i32 «%7», %7"), "uses %7, which is not defined", ""},
	{inMain("br label «%exti»\nexit:"), "the label %exti", "%exit"},
	{inMain("%1 = add i32 1, 1\n«%1» = fadd float %f, %f\nfadd float %1, %1"), `defines %1 twice; the other is in "%1 = add i32 1, 1"`, ""},
	{inMain("br label %a\na:\nbr label %a\n«a:»"), "defines a twice", ""},
	{inMain("add i32 «%f», 1"), "uses %f as i32, but it is float", ""},
	{inMain("br label %a\na:\nphi i32 [ «%x», %a ]\nphi float [ %x, %a ]\n%x = fadd float %f, %f"), "uses %x as i32, but it is float", ""},
	{inMain("br label «%i»\na:"), "uses %i as label, but it is i32", ""},
	{inMain("add «float» %f, %f"), "has float where it needs an integer type", ""},
	{inMain("add «%i», %i"), "with no type before it", ""},
	{inMain("fadd float %f, «1»"), "a whole number", "1.0"},
	{inMain("fadd float %f, «0x3F800000»"), "the bits of a double", "0x3FF0000000000000"},
	{inMain("fadd float %f, «1e39»"), "too large for a float", ""},
	{inMain("fadd half 1.0, «65520.0»"), "too large for a half", ""},
	{inMain("add i8 1, «256»"), "from -128 to 255", ""},
	{inMain("add i8 1, «-129»"), "from -128 to 255", ""},
	{inMain("add i64 1, «18446744073709551616»"), "to 18446744073709551615", ""},
	{inMain("add i32 1, «1.5»"), "a value of type i32", ""},
	{inMain("%x = add i32 1«,»\n%y = add i32 %x, 1"), "a line that ends where it needs a value", ""},
	{inMain("%x = add i32 1«,»\nadd i32 %x, 1"), "a line that ends where it needs a value", ""},
	{inMain("add i32 1, 2 «3»"), "the end of the line", ""},
	{inMain("add i32 1, 2, «3»"), "takes no more operands", ""},
	{inMain("«%x» = store i32 1, i32* %p"), "result of a store", ""},
	{inMain("store «float %f», i32* %p"), "needs i32, which the pointer points to", ""},
	{inMain("load «i8», i32* %p"), "needs i32, which the pointer points to", ""},
	{inMain("alloca «[1 x %t]»") + "%t = type opaque", "a type that has a size", ""},
	{inMain("load i32, i32* %p, align «3»"), "a power of two", ""},
	{inMain("load atomic i32, i32* %p «release», align 4"), "one of unordered, monotonic, acquire", ""},
	{inMain("atomicrmw add i32* %p, i32 1 seq_cst, align «2»"), "not aligned", "4"},
	{inMain("extractvalue { i32, i1 } undef, «2»"), "has 2 members", ""},
	{inMain("insertvalue { i32, i1 } undef, «i32 0», 1"), "has i32 where it needs i1", ""},
	{inMain("getelementptr { i32, [2 x float] }, { i32, [2 x float] }* %s, i32 0, «i32 %i»"), "an i32 constant", ""},
	{inMain("getelementptr i32, i32* %p, i32 0, «i32 0»"), "i32 has no members", ""},
	{inMain("zext i32 %i to «i8»"), "a wider type", ""},
	{inMain("bitcast i32 %i to «double»"), "the same size", ""},
	{inMain("shufflevector <1 x i8> undef, <1 x i8> undef, «<1 x i32> <i32 2>»"), "below 2", ""},
	{inMain("store <1 x i32> <i32 «%i»>, <1 x i32>* null"), "needs a constant", ""},
	{inMain("ret «i32» 0\na:"), "void, which the function returns", ""},
	{inMain("«add i32 1, 2»\na:"), "no terminator", ""},
	{inMain("br label %a\n«a:»\nb:"), "no terminator", ""},
	{inMain("«brr» label %a\na:"), "an instruction", "br"},
	{inMain("switch i32 %i, label %a [\ni32 «%i», label %a\ni32 2, label %a\n]\na:"), "not a number", ""},
	{inMain("«freeze» i32 %i"), "LLVM 3.7, which has no such thing", ""},
	{inMain("load i32, «ptr» %p"), "no such thing", ""},
	{inMain("call void @g(«float» %f)") + "declare void @g(i32)", "needs i32, as the function is declared", ""},
	{inMain("call void «@g»()") + "declare void @g(i32)", "with 0 arguments, but it is void (i32)", ""},
	{inMain("call «i8» @g()") + "declare void @g()", "void, which @g returns", ""},
	{inMain("call void «@helpre»()") + "declare void @helper()", "not defined", "@helper"},
	{inMain("call float «@dx.op.unray.f32»(i32 13, float %f)"), "not defined", "@dx.op.unary.f32"},
	{inMain("call float «@dx.op.sin.f32»(i32 13, float %f)"), "not defined", "@dx.op.unary.f32"},
	{inMain("call i8 «@dx.op.unary.i8»(i32 13, i8 0)"), "not defined", ""},
	{inMain("call float «@dx.op.unary.f32»(float %f)\ncall float @dx.op.unary.f32(i32 13, float %f)"), "but it is float (i32, float)*", ""},
	{inMain("add i32 1, 1, !dbg «!0»") + "!0 = !{}", "needs a DILocation", ""},
	{"«define void @f()» {\nret void\ndeclare void @g()", `no "}"`, ""},
	{"«define void @f()» {\n}", "no instructions", ""},
	{"«defien» void @f() {\nret void\n}\n!0 = !{void ()* @f}", "a function, a global", "define"},
	{"declare «viod» @f()\n" + inMain("call void @f()"), "a type", "void"},
	{"declare void @f() «nounwnd»", "an attribute", "nounwind"},
	{"declare void @f() «#1»\ndeclare void @g() #1", "the attributes #1", ""},
	{"declare void @f() #1\nattributes #1 = { «readnon» }", "an attribute", "readnone"},
	{"declare void @f()\ndeclare void «@f»()", "twice", ""},
	{"«%x =» add i32 1, 2", "outside any function", ""},
	{"%pair = type {}\n@g = external global «%piar»", "the type %piar", "%pair"},
	{"@g = external global «%t»\n@h = external global %t", "the type %t", ""},
	{"%t = type {}\n«%t» = type {}", "twice", ""},
	{"%t = type { «void» }\n@g = global %t { i8 0 }", "has void where", ""},
	{"«%t» = type { [1 x %t] }", "holds itself", ""},
	{"@g = global [2 x i8] «[i8 1]»", "has 1 member where [2 x i8] needs 2", ""},
	{"@g = global { i8 } { «i32» 1 }", "has i32 where it needs i8", ""},
	{`@g = global [2 x i8] «c"a"»`, "has [1 x i8] where", ""},
	{"@g = global i8* «@g»", "as i8*, but it is i8**", ""},
	{"@g = global i8* blockaddress(@g, «%a»)", "a block of that function", ""},
	{`«@"\00"» = global i8 0`, "zero byte", ""},
	{"!a = !{«!1», !1}", "uses !1, which is not defined", ""},
	{"!0 = !{}\n«!0» = !{}", "twice", ""},
	{`!0 = !{«"a"»}`, `no "!"`, `!"a"`},
	{"!0 = !{«!\"a}»\n!1 = !{!0}", "no quote to end it", ""},
	{`!0 = «!DIFiel»(filename: "", directory: "")`, "no kind of node", "!DIFile"},
	{`!0 = !DIFile(«filenam:» "", directory: "")`, "DIFile lacks", "filename:"},
	{`!0 = «!DIFile»(filename: "")`, "no directory", ""},
	{"!0 = !DIBasicType(encoding: «DW_ATE_flaot»)", "a number or a word", "DW_ATE_float"},
	{"«\x1b»", `"\x1b"`, ""},
}

func unmarked(text string) string { return strings.NewReplacer("«", "", "»", "").Replace(text) }

func TestFaults(t *testing.T) {
	for _, c := range faultCases {
		text := unmarked(c.text)
		faults := faultsOf(text)
		if len(faults) != 1 {
			t.Errorf("%s\nhas faults %v, want one", c.text, faults)
			continue
		}
		f := faults[0]
		marked := text[:f.Start] + "«" + text[f.Start:f.End] + "»" + text[f.End:]
		if marked != c.text || !strings.Contains(f.Message, c.message) || f.Suggestion != c.suggestion {
			t.Errorf("got %q, suggesting %q, at\n%s\nwant %q, suggesting %q, at\n%s", f.Message, f.Suggestion, marked, c.message, c.suggestion, c.text)
		} else if left := faultsOf(text[:f.Start] + f.Suggestion + text[f.End:]); f.Suggestion != "" && left != nil {
			t.Errorf("%s\nstill has %v with %q", c.text, left, f.Suggestion)
		}
	}
}

func TestFaultsComeTogetherAndInOrder(t *testing.T) {
	text := "!a = !{!9}\n" + inMain("add i32 %nothing, 1\nwhat\nadd i8 1, 999") + "%t = type { nope }"
	var got []string
	for _, f := range faultsOf(text) {
		got = append(got, text[f.Start:f.End])
	}
	if want := "!9 %nothing what 999 nope"; strings.Join(got, " ") != want {
		t.Errorf("faults at %q, want %s", got, want)
	}
	if n := len(faultsOf(inMain(strings.Repeat("what\n", 500)))); n != 100 {
		t.Errorf("%d faults, want 100", n)
	}
}

func TestLimits(t *testing.T) {
	nested := func(before, opening, inner, closing string) func(int) string {
		return func(n int) string {
			return before + strings.Repeat(opening, n) + inner + strings.Repeat(closing, n)
		}
	}
	for name, text := range map[string]func(int) string{
		"arrays":      nested("@g = external global ", "[1 x ", "i8", "]"),
		"pointers":    nested("@g = external global ", "", "i8", "*"),
		"signatures":  func(n int) string { return nested("@g = external global ", "i8 (", "", ")*")(n / 2) },
		"expressions": nested("@g = global i8 ", "add (i8 1, i8 ", "1", ")"),
		"nodes":       nested("!0 = ", "!{", "", "}"),
	} {
		throughBitcode(t, text(250))
		for _, depth := range []int{260, 100000} {
			if faults := faultsOf(text(depth)); len(faults) != 1 || faults[0].Message != "nests more than 256 deep" {
				t.Errorf("%d %s give %v", depth, name, faults)
			}
		}
	}
	longest := strings.Repeat("\n", listing.MaxLines)
	if faultsOf(longest) != nil || len(faultsOf(longest+";")) != 1 {
		t.Error("the limit on lines is not exact")
	}
}
