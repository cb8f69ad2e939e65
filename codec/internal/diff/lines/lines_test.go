package lines

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/dxplay/internal/testenv"
)

func show(changes []Change) string {
	var shown []string
	for _, c := range changes {
		switch {
		case c.Old == nil:
			shown = append(shown, "+ "+c.New.Text)
		case c.New == nil:
			shown = append(shown, "- "+c.Old.Text)
		default:
			shown = append(shown, c.Old.Text+" -> "+c.New.Text)
		}
	}
	return strings.Join(shown, "\n")
}

func TestCompare(t *testing.T) {
	body := func(lines ...string) string { return "define void @f(i32) {\n" + strings.Join(lines, "\n") + "\n}\n" }
	long := func(middle string) string {
		return "@a = [" + strings.Repeat("i8 0, ", 999) + middle + strings.Repeat(", i8 0", 999) + "]"
	}
	for name, c := range map[string]struct{ old, changed, want string }{
		"an insertion renumbers values and labels": {
			body("%2 = add i32 %0, 1", "br label %3", "; <label>:3  ; preds = %1", "ret i32 %2"),
			body("%2 = mul i32 %0, 7", "%3 = add i32 %0, 1", "br label %4", "; <label>:4  ; preds = %1", "ret i32 %3"),
			"+ %2 = mul i32 %0, 7",
		},
		"another operand that looks the same": {
			body("%2 = load i32", "%3 = load i32", "store %2, %3", "ret i32 %2"),
			body("%2 = load i32", "%3 = load i32", "store %2, %3", "ret i32 %3"),
			"ret i32 %2 -> ret i32 %3",
		},
		"the same number for another value": {
			body("%2 = add i32 %0, 1", "store %2", "ret i32 %2"),
			body("%2 = mul i32 %0, 7", "%3 = add i32 %0, 1", "store %3", "ret i32 %2"),
			"+ %2 = mul i32 %0, 7\nret i32 %2 -> ret i32 %2",
		},
		"another argument": {body("ret i32 %0"), body("ret i32 %1"), "ret i32 %0 -> ret i32 %1"},
		"each function has its own numbers": {
			body("%2 = load i8", "ret i8 %2") + body("%2 = load i32", "ret i32 %2"),
			body("%2 = load i8", "ret i8 %2") + body("%2 = alloca i1", "%3 = load i32", "ret i32 %3"),
			"+ %2 = alloca i1",
		},
		"nodes that change places": {
			"!a = !{!0, !1}\n!0 = !{i32 1}\n!1 = !{i32 2}", "!a = !{!0, !1}\n!0 = !{i32 2}\n!1 = !{i32 1}", "!a = !{!0, !1} -> !a = !{!0, !1}",
		},
		"a changed node, but not those above it": {
			"!a = !{!0}\n!0 = distinct !{!0, !1}\n!1 = !{i32 1}", "!a = !{!0}\n!0 = distinct !{!0, !1}\n!1 = !{i32 2}", "!1 = !{i32 1} -> !1 = !{i32 2}",
		},
		"a new node, and the list that holds it": {
			"!a = !{!0}\n!b = !{!1}\n!0 = !{}\n!1 = !{!0}", "!a = !{!0, !1}\n!b = !{!2}\n!0 = !{i8 1}\n!1 = !{}\n!2 = !{!1}",
			"!a = !{!0} -> !a = !{!0, !1}\n+ !0 = !{i8 1}",
		},
		"attribute groups are renumbered": {
			"declare void @g() #0\nattributes #0 = { a }", "declare void @f() #0\ndeclare void @g() #1\nattributes #0 = { b }\nattributes #1 = { a }",
			"+ declare void @f() #0\n+ attributes #0 = { b }",
		},
		"a string has no numbers or comments": {`!a = !{!"; %1"}`, `!a = !{!"; %2"}`, `!a = !{!"; %1"} -> !a = !{!"; %2"}`},
		"nothing":                             {"", "; a comment\n\n", ""},
	} {
		if got := show(Compare(c.old, c.changed)); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, c.want)
		}
	}
	if got := show(Compare(long("i8 1"), long("i8 2"))); len(got) > 1000 || !strings.Contains(got, "i8 1") || !strings.Contains(got, "i8 2") {
		t.Errorf("a long line shows as %s", got)
	}
}

var (
	value      = regexp.MustCompile(`(%|<label>:)(\d+)`)
	definition = regexp.MustCompile(`^  %(\d+) = `)
)

// withCopy repeats an instruction, and renumbers the rest of its function.
func withCopy(lines []string, at int) string {
	number, _ := strconv.Atoi(definition.FindStringSubmatch(lines[at])[1])
	edited, start := slices.Clone(lines), at
	for !strings.HasPrefix(lines[start], "define") {
		start--
	}
	for i := start; lines[i] != "}"; i++ {
		edited[i] = value.ReplaceAllStringFunc(lines[i], func(word string) string {
			found := value.FindStringSubmatch(word)
			if n, _ := strconv.Atoi(found[2]); n >= number {
				return found[1] + strconv.Itoa(n+1)
			}
			return word
		})
	}
	copied := definition.ReplaceAllString(edited[at], fmt.Sprintf("  %%%d = ", number))
	return strings.Join(slices.Insert(edited, at, copied), "\n")
}

func TestOneEditOfARealListingIsOneChange(t *testing.T) {
	tried := 0
	for _, file := range testenv.Corpus(t, "programs/*/*.asm") {
		text := strings.ReplaceAll(string(file.Data), "\r", "")
		lines := strings.Split(text, "\n")
		for at, line := range lines {
			if at%13 != 0 || !definition.MatchString(line) {
				continue
			}
			tried++
			longer := withCopy(lines, at)
			for _, changes := range [][]Change{Compare(text, longer), Compare(longer, text)} {
				if len(changes) != 1 {
					t.Fatalf("%s: a copy of %s gives\n%s", file.Path, line, show(changes))
				}
			}
			if operands := value.FindAllString(line, -1); len(operands) > 1 && operands[1] != "%1" {
				edited := slices.Clone(lines)
				edited[at] = line[:len(operands[0])+2] + strings.Replace(line[len(operands[0])+2:], operands[1], "%1", 1)
				if changes := Compare(text, strings.Join(edited, "\n")); len(changes) != 1 {
					t.Fatalf("%s: %s gives\n%s", file.Path, edited[at], show(changes))
				}
			}
		}
	}
	if tried < 100 {
		t.Errorf("only %d lines were tried", tried)
	}
}

func BenchmarkCompare(b *testing.B) {
	chain := func(length int, op string) string {
		var text strings.Builder
		for i := range length {
			fmt.Fprintf(&text, "  %%%d = %s i32 %%%d, %d\n", i+1, op, i, i%50)
		}
		return "define void @f() {\n" + text.String() + "}\n"
	}
	for _, length := range []int{2000, 20_000, 200_000} {
		old := chain(length, "add")
		for name, changed := range map[string]string{"some": strings.ReplaceAll(old, ", 7\n", ", 8\n"), "all": chain(length, "mul")} {
			b.Run(fmt.Sprint(name, "-of-", length), func(b *testing.B) {
				for b.Loop() {
					Compare(old, changed)
				}
			})
		}
	}
}
