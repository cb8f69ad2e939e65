package explain

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/internal/testenv"
)

// textOnly is a program of which only the text may be asked for.
type textOnly struct {
	listing.Program
	text string
}

func (p textOnly) Text() string { return p.text }

// atCaret takes the "^" out of a text, and says where it was.
func atCaret(text string) (textOnly, int) {
	return textOnly{text: strings.Replace(text, "^", "", 1)}, strings.Index(text, "^")
}

func inMain(body string) string { return "define void @main() {\n" + body + "\n}\n" }

func TestUses(t *testing.T) {
	// A use is in ‹›, and the definition in «».
	for _, want := range []string{
		inMain("«%1» = add i32 %10, 1 ; %1\r\n# %1\n%2 = add i32 ‹%^1›, ‹%1›\n%3 = zext i32 ‹%1› to i64, !a !1") + inMain("%1 = add i32 %1, 1"),
		inMain("%a = add i32 1, 1") + inMain("%b = phi i32 [ ‹%a^›, %0 ]\n«%a» = add i32 %a.1, %aa"),
		inMain("br label ‹%^4›\n  ; <label>:«4»  ; preds = %0, ‹%4›\n; <label>:44\nbr i1 true, label ‹%4›, label %44"),
		inMain("br label ‹%4›\n; <label>:«^4»"),
		inMain("br label ‹%\"a; b\"›\n«\"a;^ b\"»:"),
		inMain("«lo^op»:\nbr label ‹%loop›"),
		inMain("ret i32 ‹%^undefined›"),
		"define i32 @f(%T* %p, i32 «%x») {\nret i32 ‹%^x›",
		"define void @f() {\n%x = add i32 1, 1\n" + inMain("ret i32 ‹%^x›"),
		"«%T» = type { i32 }\n%U = type { i8, ‹%T›, i8 }\n" + inMain("%T = alloca ‹%^T›, align 4\n%v = load ‹%T›, ‹%T›* %T") + "declare void @f(i32, ‹%T›)",
		"%T = type { i32 }\n" + inMain("«%T» = alloca %T\nstore %T undef, %T* ‹%^T›"),
		inMain("call void ‹@^f›() #1") + "declare void «@f»() #1\n!0 = !{void ()* ‹@f›, !\"@f\"}",
		"«@\"\\01?g\"» = global i32 0\n" + inMain("store i32 1, i32* ‹@\"\\01^?g\"›"),
		"declare void @f() ‹#^1›\n#1 is a comment\nattributes «#1» = { nounwind }\nattributes #10 = { }",
		"!a = !{‹!^1›}\n«!1» = distinct !{‹!1›, i32 1, !\"!1\", !11}\n" + inMain("ret void, !dbg ‹!1›"),
		inMain("ret void, !d^bg !1"),
		inMain("%1 = a^dd i32 %1, 1"),
		inMain("%1 = add i32 %1, 1 ; %^1"),
	} {
		p, caret := atCaret(strings.NewReplacer("‹", "", "›", "", "«", "", "»", "").Replace(want))
		uses, ok := Uses(p, caret)
		got := p.text
		for _, use := range slices.Backward(uses.All) {
			marks := []string{"‹", "›"}
			if use == uses.Definition {
				marks = []string{"«", "»"}
			}
			got = got[:use.Start] + marks[0] + got[use.Start:use.End] + marks[1] + got[use.End:]
		}
		if want = strings.Replace(want, "^", "", 1); got != want || ok != (want != p.text) {
			t.Errorf("got %v,\n%s\nwant\n%s", ok, got, want)
		}
	}
}

func TestHelp(t *testing.T) {
	for body, want := range map[string]string{
		"%1 = fm^ul fast float %0, %0":                                           "fmul: Multiplies floats.",
		"%1 = icmp u^gt i32 %0, 1":                                               "ugt: Greater, without sign.",
		"%1 = fcmp u^gt float %0, 1.0":                                           "ugt: Greater, or either is a NaN.",
		"%1 = fmul float %0, 0x3FB9^9999A0000000":                                "0x3FB99999A0000000: The number 0.1.",
		"%1 = fmul half %0, 0xH^C100":                                            "0xHC100: The number -2.5.",
		"%1 = fmul half %0, 0xH^7C00":                                            "0xH7C00: The number +Inf.",
		"%1 = call float @dx.op.un^ary.f32(i32 13, float %0)":                    "Sin(value): The sine of an angle in radians. Operation 13, from Shader Model 6.0.",
		"call void @dx.op.discard(i32 8^2, i1":                                   "Discard(condition): Drops the pixel if the condition holds. Operation 82, from Shader Model 6.0. Stages: pixel.",
		"call void @dx.op.barrier(i32 80, i32 ^9)":                               "barrierMode of Barrier: 9 is SyncThreadGroup | TGSMFence.",
		"call i32 @dx.op.waveActiveOp.i32(i32 119, i32 1, i8 ^3, i8 0)":          "op of WaveActiveOp: 3 is max.",
		"call void @dx.op.createHandle(i32 57, i8 ^1":                            "resourceClass of CreateHandle: 1 is UAV.",
		"call void @dx.op.x(i32 217, %B { i32 0, i32 0 }, i32 ^1, i1 false)":     "index of CreateHandleFromBinding: ",
		"%x = fadd float 1.0, 2.0\ncall float @dx.op.x(i32 35, float %^x, float": "a of FMax: Defined by: %x = fadd float 1.0, 2.0",
		"%^x = add i32 1, 2\n%y = add i32 %x, %x":                                "%x: Used 2 times.",
		"%1 = extractvalue %dx.types.^twoi32 %0, 1":                              "%dx.types.twoi32: A struct that operations use: { i32, i32 }.",
		"call void @dx.op.barrier(i32 80, i32 9, i32 ^9)":                        "",
		"call void @dx.op.bar^rier(i32 9999)":                                    "",
		"ret void ; fm^ul":                                                       "",
	} {
		got := ""
		if help, ok := Help(atCaret(inMain(body))); ok {
			got = help.Title + ": " + help.Doc
		}
		if got != want {
			t.Errorf("%s\n got %q\nwant %q", body, got, want)
		}
	}
}

func TestComplete(t *testing.T) {
	const top = "%T = type { i32 }\n@g = global i32 0\ndefine void @f() {\n%other = add i32 1, 1\n}\ndefine void @main(i32 %p) {\n%Cos = add i32 1, 1\n"
	const bottom = "\n; <label>:7\nlast:\n}\n!3 = !{}\nattributes #2 = { }"
	for _, c := range []struct{ line, label, want string }{
		{"si^", "Sin", "%Sin = call float @dx.op.unary.f32(i32 13, float 0.0)"},
		{"^", "Cos", "%Cos.2 = call float @dx.op.unary.f32(i32 12, float 0.0)"},
		{"%x = loadI^ ; why", "LoadInput", "%x = call float @dx.op.loadInput.f32(i32 4, i32 0, i32 0, i8 0, i32 undef) ; why"},
		{"%x = call IM^", "IMax", "%x = call i32 @dx.op.binary.i32(i32 37, i32 0, i32 0)"},
		{"%x = call half @dx.^", "@dx.op.unary.f16 Sin", "%x = call half @dx.op.unary.f16(i32 13, half 0.0)"},
		{"dis^", "Discard", "call void @dx.op.discard(i32 82, i1 false)"},
		{"%x = dis^", "Discard", ""},
		{"%x = f^ float 1.0, 2.0", "fmul", "%x = fmul float 1.0, 2.0"},
		{"%x = f^ float 1.0, 2.0", "FMax", ""},
		{"%x = fadd fl^", "float", "%x = fadd float"},
		{"%x = fcmp ^", "olt", "%x = fcmp olt"},
		{"%x = icmp ^", "olt", ""},
		{"%x = add i32 %^, 1", "%Cos", "%x = add i32 %Cos, 1"},
		{"%x = add i32 %^", "%p", "%x = add i32 %p"},
		{"%x = add i32 %^", "%other", ""},
		{"%x = alloca %^", "%T", "%x = alloca %T"},
		{"br label %^", "%7", "br label %7"},
		{"br label %l^a", "%last", "br label %last"},
		{"br label %^", "%Cos", ""},
		{"store i32 0, i32* @^", "@g", "store i32 0, i32* @g"},
		{"call void @^() #2", "@f", "call void @f() #2"},
		{"ret void, !a !^", "!3", "ret void, !a !3"},
		{"ret void ; f^", "float", ""},
		{"%x = add i32 1^", "float", ""},
	} {
		p, caret := atCaret(top + c.line + bottom)
		word, all := Complete(p.text, caret)
		got := ""
		if i := slices.IndexFunc(all, func(o listing.Completion) bool { return o.Label == c.label }); i >= 0 {
			got = p.text[len(top):word.Start] + all[i].Text + p.text[word.End:len(p.text)-len(bottom)]
		}
		if got != c.want {
			t.Errorf("%s with %s gives %q, want %q", c.line, c.label, got, c.want)
		}
	}
}

func TestHints(t *testing.T) {
	// A hint is in ‹›.
	const want = `
  !dx.version = !{!0}
  !dx.shaderModel = !{!1}
  !dx.entryPoints = !{!2}
  !other = !{!9}
  !0 = !{‹major:›i32 1, ‹minor:›i32 0}
  !1 = !{‹stage:›!"c,s", ‹major:›i32 6, ‹minor:›i32 0, i32 7} ; a, b
  !2 = distinct !{‹function:›void (i32, i32)* @main, ‹name:›!"main", ‹signatures:›null, ‹resources:›!3, ‹properties:›!7}
  !3 = !{‹SRVs:›!4, ‹UAVs:›null, ‹CBuffers:›!99,
  !4 = !{!5}
  !5 = !{‹id:›i32 0, ‹symbol:›%T* undef, ‹name:›!"", ‹space:›i32 0, ‹register:›i32 0, ‹count:›i32 -1, ‹kind (Texture2D):›i32 2, ‹samples:›i32 0, ‹tags:›!6}
  !6 = !{‹element (F32):›i32 0, i32 9}
  !7 = !{‹numThreads:›i32 4, !8, i32 99, i32 0, ‹waveSizes:›i32 23, !8, ‹mesh:›i32 9, !7x, i32 0}
  !8 = !{‹x / min:›i32 8, ‹y / max:›i32 8, ‹z / preferred:›i32 8}
  !9 = !{i32 1, i32 0}
`
	plain := regexp.MustCompile("‹.*?›").ReplaceAllString(want, "")
	got := plain
	for _, hint := range slices.Backward(Hints(textOnly{text: plain}, loc.Span{End: len(plain)})) {
		got = got[:hint.Offset] + "‹" + hint.Text + "›" + got[hint.Offset:]
	}
	if got != want {
		t.Errorf("got %s", got)
	}
	if hints := Hints(textOnly{text: plain}, loc.Line(plain, strings.Index(plain, "!6 = "))); len(hints) != 1 {
		t.Errorf("one line has %+v", hints)
	}
}

func TestEveryNameInTheCorpusLeadsToItsDefinition(t *testing.T) {
	names := 0
	for _, file := range testenv.Corpus(t, "programs/*/*.asm") {
		p := textOnly{text: string(file.Data)}
		if !strings.Contains(p.text, "target triple") {
			continue
		}
		for at := 0; at < len(p.text); at = loc.Line(p.text, at).End + 1 {
			l := lineAt(p.text, at)
			for i, token := range l.tokens {
				isNode := token.kind == '!' && token.text != "" && token.text[0] <= '9'
				if !isNode && !among(string(token.kind), " % @ # ") || token.text == "0" && token.kind == '%' { // the first block has no label
					continue
				}
				names++
				if uses := usesOf(p.text, &l, i); uses.Definition.Len() == 0 || !slices.Contains(uses.All, token.Span) {
					t.Fatalf("%s: %s in %q has %+v", file.Name, token.text, brief(p.text, l.Span), uses)
				}
			}
		}
	}
	if names == 0 {
		t.Error("found no names")
	}
}

func FuzzExplain(f *testing.F) {
	f.Add(inMain("; <label>:1 ; preds = %0\n%\"a\" = call %T @dx.op.x(i32 4, i8 1, <2 x i8> %a) #0")+"!dx.version = !{!0}\n!0 = !{i32 1, !\"a", 70)
	f.Fuzz(func(t *testing.T, text string, offset int) {
		p := textOnly{text: text}
		for _, offset := range []int{offset, 0, len(text) / 2, len(text)} {
			help, _ := Help(p, offset)
			uses, _ := Uses(p, offset)
			word, _ := Complete(text, offset)
			spans := append([]loc.Span{uses.Definition, help.Text, word}, uses.All...)
			for _, hint := range Hints(p, loc.Span{Start: offset, End: len(text)}) {
				spans = append(spans, loc.Span{Start: hint.Offset, End: hint.Offset})
			}
			for _, s := range spans {
				if s.Start < 0 || s.Len() < 0 || s.End > len(text) {
					t.Errorf("%v is not in the text", s)
				}
			}
		}
	})
}

func BenchmarkLongFunction(b *testing.B) {
	var body strings.Builder
	for i := 1; i <= 21_000; i++ {
		body.WriteString("  %" + strconv.Itoa(i+1) + " = call float @dx.op.unary.f32(i32 13, float %" + strconv.Itoa(i) + ")  ; Sin(value)\n")
	}
	p, caret := atCaret(inMain(body.String() + "ret float %^13"))
	b.Run("Uses", func(b *testing.B) {
		for b.Loop() {
			Uses(p, caret)
		}
	})
	b.Run("Complete", func(b *testing.B) {
		for b.Loop() {
			Complete(p.text, caret)
		}
	})
}
