package codec_test

import (
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/codec"
)

const (
	goalTokens = `Parts:
  - Name: SHEX
    Assembly: |
      ps_5_0
      dcl_temps 2
      mul_sat   r0.xy,r1.xyxx, l(0.1, 2.0, 0, 0)  // add r0.x, r0.x, r0.y
      if_nz r0.x
        mov r1.x, -r0.y
      endif
      ret
`
	goalModule = `Parts:
  - Name: DXIL
    Program:
      Assembly: |
        %pair = type { i32, i32 }
        define void @main() {
          %9 = call i32 @dx.op.threadId.i32(i32 93, i32 0)
          %p = alloca %pair
          ; %lost = sub i32 %9, 1
          %twice.0 =  add i32 %9,%9
          %f = uitofp i32 %twice.0 to float
          %2 = fmul fast float %f, 0x3FB99999A0000000, !dx.precise !0
          %3 = fadd float %2, 2.0
          ret void
        }
        !0 = !{i32 1}
`
)

func TestGoalsNameInstructions(t *testing.T) {
	const has, lacks = "has", "lacks"
	for text, patterns := range map[string]map[string]string{
		goalTokens: {
			"mul": has, "mul_sat": has, "mul r0...": lacks, "add": lacks, "if": has, "if_z": lacks, "ret": has,
			"mul_sat r0.xy, r1.xyxx, l(0.1,2.0,0,0)":                has,
			"mul_sat r0.xy, r1.xyxx, l(0x3dcccccd, 2.00, 0.0, 0.0)": has,
			"mul_sat r0.xy, r1.xyxx, l(0.1, 2, 0, 0)":               lacks,
			"... l(0.1, 2.0, ...)":                                  has,
			"... l(0.1000001, ...)":                                 lacks,
			"mov r1.x, r0.y":                                        lacks,
			"mov ..., -r0.y // negated":                             has,
			"mul\n\n  mov\nret":                                     has,
			"mov\nmul":                                              lacks,
			"ret\nret":                                              lacks,
			"mvo":                                                   `no instruction "mvo", so the goal is never met`,
			"mov r1.x":                                              "too few operands",
			"mov q1.x, ...":                                         `no register "q"`,
			"// mul":                                                "names no instruction",
			strings.Repeat("... ", 40) + "nop":                      "too many ways",
			strings.Repeat("nop\n", 600):                            "2,000 characters",
		},
		goalModule: {
			"add": has, "%x = add": has, "sub": lacks, "ret void": has, "ret i32 %a": lacks,
			"add i32 %a, %a":                       has,
			"add i32 %a, %b":                       lacks,
			"add i32 %a, 1":                        lacks,
			"alloca %pair":                         has,
			"uitofp i32 %pair to float":            lacks,
			"fmul fast float %a, 0.1":              has,
			"fmul float %a, 0.1":                   lacks,
			"fmul ... %a, 0.1, !dx.precise !7":     has,
			"fadd float %a, 0x4000000000000000":    has,
			"call i32 @dx.op.threadId.i32(...)":    has,
			"call float @dx.op.unary...":           lacks,
			"%a = add ...\nuitofp i32 %a to float": has,
			"%a = call\nuitofp i32 %a to float":    lacks,
			"%a = ad i32 ...":                      `"ad" where it needs an instruction`,
			"add i32 %a":                           `needs ","`,
			"mov r0.x, r1.x":                       `"mov" where`,
			"call float @dx.op.unry.f32(...)":      "which is no operation",
		},
		"Parts: []\n": {"ret": "the container has none"},
	} {
		forms := []string{text, strings.ReplaceAll(text, "\n", "\r\n")}
		hex, _ := codec.Decode(encode(t, text))
		for _, form := range append(forms, strings.TrimSuffix(hex, "...\n")) {
			for pattern, want := range patterns {
				present, notes := tryGoal(t, form, "Instruction: "+strconv.Quote(pattern))
				absent, _ := tryGoal(t, form, "NoInstruction: "+strconv.Quote(pattern))
				isSound := want == has || want == lacks
				if present != (want == has) || absent != (want == lacks) || isSound && len(notes) > 0 || !isSound && !mentions(notes, codec.Note, want) {
					t.Errorf("%.60q: present %t, absent %t, want %s\n%s", pattern, present, absent, want, show(notes))
				}
			}
		}
	}
}

func TestStepsSelectInstructions(t *testing.T) {
	for _, test := range []struct {
		text, step string
		written    string
		bits       int
		note       string
	}{
		{goalTokens, "Instruction: mov", "mov r1.x, -r0.y", 6 * 32, ""},
		{goalTokens, "Instruction: mov, Token: 1", "mov", 32, ""},
		{goalTokens, "Instruction: mov, Token: 3", "-r0.y", 3 * 32, ""},
		{goalTokens, `Instruction: "mul\nret"`, "ret", 32, ""},
		{goalModule, "Instruction: add", "%twice.0 =  add i32 %9,%9", 20, ""},
		{goalTokens, "Instruction: ret, Field: Header.Hash", "ret", 32, "no effect beside"},
		{goalTokens, "Instruction: mov, Token: 4", "", 0, "has 3 tokens"},
		{goalTokens, "Instruction: add", "", 0, "does not have"},
		{goalTokens, "Instruction: mvo", "", 0, `"mvo", so the step selects nothing`},
		{goalTokens, "Token: 1", "", 0, "no effect without"},
	} {
		text := test.text + "Lesson: { Title: T, Steps: [ { Text: S, Tab: summary, " + test.step + " } ] }"
		doc := mustEncode(t, text)
		lesson, _ := doc.Lesson()
		var token codec.Token
		if lesson.Steps[0].Token != nil {
			token = *lesson.Steps[0].Token
		}
		if got := text[token.Text.Start:token.Text.End]; got != test.written || token.Bits.End-token.Bits.Start != test.bits || lesson.Steps[0].Tab != "summary" {
			t.Errorf("%s selects %q, %+v", test.step, got, token.Bits)
		}
		if noted := mentions(doc.Diagnostics, codec.Note, "Lesson."); noted != (test.note != "") || noted && !mentions(doc.Diagnostics, codec.Note, test.note) {
			t.Errorf("%s: want the note %q in\n%s", test.step, test.note, show(doc.Diagnostics))
		}
	}
}

func TestOnlyNamedRulesCountInOtherFiles(t *testing.T) {
	doc := mustEncode(t, "Lesson: { Title: T, Exercise: { Goals: [ { Text: G, Avoid: link-place }, { Text: G, Avoid: warnings } ] } }")
	lesson, _ := doc.LessonAmong([]codec.Diagnostic{{Level: codec.Warning, Rule: "link-place"}, {Level: codec.Warning}})
	if lesson.Goals[0].Met || !lesson.Goals[1].Met {
		t.Errorf("got %+v", lesson.Goals)
	}
}

func FuzzGoalInstruction(f *testing.F) {
	for _, seed := range []string{`%"a b" = add i32 ...`, `"`, "%", "_sat", "% = ...", "mul_z ...,!", "call @dx.op.(", "/* \n */ ret"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, pattern string) {
		for _, text := range []string{goalTokens, goalModule} {
			quoted := strconv.Quote(pattern)
			lesson, ok := codec.Encode(text+"Lesson: { Title: T, Steps: [ { Text: S, Instruction: "+quoted+" } ], Exercise: { Goals: [ "+
				"{ Text: G, Instruction: "+quoted+", NoInstruction: "+quoted+" } ] } }", codec.Options{}).Lesson()
			if ok && pattern != "" && lesson.Goals[0].Met {
				t.Errorf("the program both has and lacks %q", pattern)
			}
		}
	})
}
