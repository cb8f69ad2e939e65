package sm4

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/internal/testenv"
)

func listingOf(profile string, samples []sample) string {
	var text strings.Builder
	text.WriteString(profile + "\n")
	for _, s := range samples {
		text.WriteString("  " + s.text + " // a remark\n")
	}
	return text.String()
}

func apply(text string, edits []listing.Edit) string {
	for _, edit := range slices.Backward(edits) {
		text = text[:edit.Start] + edit.New + text[edit.End:]
	}
	return text
}

func TestTextAndBitsFindEachOther(t *testing.T) {
	const text = "ps_5_0\n\n  dcl_resource_buffer (uint,uint,uint,uint) t0\nmov_sat r0.x, -cb0[r1.x + 2].y // a\n"
	p := Assemble(text, nil)
	var got []string
	for word := range len(p.Code()) / 4 {
		span, _ := p.TextOf(32*word + 31)
		if source := text[span.Start:span.End]; word == 0 || source != got[len(got)-1] {
			got = append(got, source)
			if bit, _ := p.BitAt(span.End - 1); bit != 32*word {
				t.Errorf("%s is at bit %d, want %d", source, bit, 32*word)
			}
		}
	}
	if want := []string{"ps_5_0", "dcl_resource_buffer", "t0", "(uint,uint,uint,uint)", "mov_sat", "r0.x", "-cb0[r1.x + 2].y"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	for _, offset := range []int{-1, len("ps_5_0\n"), len(text), len(text) + 1} {
		if bit, ok := p.BitAt(offset); ok {
			t.Errorf("offset %d has bit %d", offset, bit)
		}
	}
}

func TestRewriteChangesLittle(t *testing.T) {
	const text = "ps_5_0\r\n\t3: MOV R0.x,  l(1.0) // a\r\n"
	for _, c := range []struct {
		at    int
		value byte
		want  string
	}{
		{2, 1, "vs_5_0\r\n\t3: MOV R0.x,  l(1.0) // a\r\n"},
		{16, 7, "ps_5_0\r\n\t3: MOV r7.x,  l(1.0) // a\r\n"},
		{9, 0x20, "ps_5_0\r\n\t3: mov_sat R0.x,  l(1.0) // a\r\n"},
		{11, 4, "ps_5_0\r\n\t3: .dword 0x04000036, 0x00100012, 0x00000000, 0x00004001, 0x3f800000 // a\r\n"},
		{4, 9, text}, // no text gives a wrong length
	} {
		p := Assemble(text, nil)
		code := slices.Clone(p.Code())
		code[c.at] = c.value
		if got := apply(text, p.Rewrite(code)); got != c.want {
			t.Errorf("byte %d gives %q, want %q", c.at, got, c.want)
		}
	}
}

func TestRewriteGivesAnyBit(t *testing.T) {
	for profile, samples := range map[string][]sample{"ps_5_0": samples50, "ps_5_1": samples51} {
		for i := range samples {
			p := Assemble(listingOf(profile, samples[i:i+1]), nil)
			for bit := range min(8*len(p.Code()), 600) {
				code := slices.Clone(p.Code())
				if code[bit/8] ^= 1 << (bit % 8); bit/32 == 1 || !Version(toWords(code)[0]).Known() {
					continue
				}
				text := apply(p.Text(), p.Rewrite(code))
				if !bytes.Equal(Assemble(text, p).Code(), code) || !strings.HasSuffix(text, " // a remark\n") {
					t.Fatalf("bit %d of %s gives %s", bit, samples[i].text, text)
				}
			}
		}
	}
}

// describe spells all that a program shows, and fails on a fault that lies outside its text.
func describe(t *testing.T, p listing.Program) string {
	for _, f := range p.Faults() {
		if f.Start < 0 || f.End < f.Start || f.End > len(p.Text()) {
			t.Fatalf("%q has %v", p.Text(), f)
		}
	}
	shown := fmt.Append(nil, p.Code(), p.Faults(), p.(*Program).Version())
	for word := range len(p.Code()) / 4 {
		span, _ := p.TextOf(32 * word)
		bit, _ := p.BitAt(span.Start)
		shown = fmt.Append(shown, span, bit)
	}
	return string(shown)
}

func TestIncrementalEqualsFresh(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 5))
	pieces := []string{"", "", "\n", "{", "}", "/*", "*/", "//", "\"", "1", " ", "nop\n", "ps_5_1\n", "ps_2_0\n", "{1,2,3,4},\n", "#"}
	for range testenv.Rounds(150) {
		from := 45 + random.IntN(10)
		sound := listingOf("ps_5_0", samples50[from:from+8])
		before := Assemble(sound, nil)
		for step := range 8 {
			text, was := before.Text(), describe(t, before)
			at := random.IntN(len(text) + 1)
			if random.IntN(2) == 0 {
				at = strings.LastIndexByte(text[:at], '\n') + 1
			}
			if text = text[:at] + pieces[random.IntN(len(pieces))] + text[min(at+random.IntN(3), len(text)):]; step%4 == 3 {
				text = sound
			}
			next := Assemble(text, before)
			if describe(t, next) != describe(t, Assemble(text, nil)) || describe(t, before) != was {
				t.Fatalf("from\n%s\nto\n%s", before.Text(), text)
			}
			before = next
		}
	}
}

func TestAKeyParsesItsOwnLine(t *testing.T) {
	before := Assemble(longListing(200), nil).(*Program)
	at := before.statements[100].start
	after := Assemble(before.text[:at]+" "+before.text[at:], before).(*Program)
	for i, s := range after.statements {
		if s.statement != before.statements[i].statement && i != 99 && i != 100 {
			t.Errorf("line %d was parsed again", i)
		}
	}
}

func FuzzDisassemble(f *testing.F) {
	for _, s := range slices.Concat(samples50, samples51) {
		f.Add(appendWords(nil, hexToWords(s.words)), strings.Contains(s.text, "space"))
	}
	f.Fuzz(func(t *testing.T, body []byte, ranged bool) {
		code := codeOf(0x50, toWords(body))
		if ranged {
			code[0]++
		}
		if text, err := Disassemble(code); err == nil && !bytes.Equal(Assemble(text, nil).Code(), code) {
			t.Errorf("%x does not come back from\n%s", code, text)
		}
	})
}

func FuzzAssemble(f *testing.F) {
	for _, s := range samples50 {
		f.Add("ps_5_0\n"+s.text+"\nret", uint(9))
	}
	f.Add(listingOf("ps_5_1", samples51), uint(70))
	f.Fuzz(func(t *testing.T, text string, cut uint) {
		p := Assemble(text, nil)
		if (p.Code() == nil) == (p.Faults() == nil) {
			t.Fatalf("%q has code %x and faults %v", text, p.Code(), p.Faults())
		}
		at := int(cut % uint(len(text)+1))
		if before := Assemble(text[:at]+text[min(at+1, len(text)):], nil); describe(t, Assemble(text, before)) != describe(t, p) {
			t.Errorf("%q depends on what came before", text)
		}
	})
}

func longListing(lines int) string {
	return "ps_5_0\n" + strings.Repeat(`mad r0.xyz, cb0[r1.x + 4].xyzx, l(0.250000, 0.500000, 2.000000, 0.000000), -r2.xyzx
sample_indexable(texture2d)(float,float,float,float) r1.xyzw, v1.xyxx, t0.xyzw, s0
iadd r3.x, r3.x, l(1)
mov o0.xyzw, r0.xyzw
`, lines/4)
}

func BenchmarkProgram(b *testing.B) {
	for _, lines := range []int{10_000, 100_000} {
		text := longListing(lines)
		code := Assemble(text, nil).Code()
		b.Run(fmt.Sprint("Assemble/", lines), func(b *testing.B) {
			for b.Loop() {
				Assemble(text, nil)
			}
		})
		b.Run(fmt.Sprint("Disassemble/", lines), func(b *testing.B) {
			for b.Loop() {
				if _, err := Disassemble(code); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkKey times a key in the middle of 2,000 lines: one that is sound, and one that misspells a name.
func BenchmarkKey(b *testing.B) {
	before := Assemble(longListing(2000), nil).(*Program)
	for name, key := range map[string]string{"Sound": " ", "Misspelt": "q"} {
		at := before.statements[1002].start
		text := before.text[:at] + key + before.text[at:]
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Assemble(text, before)
			}
		})
	}
}
