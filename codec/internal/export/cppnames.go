package export

import (
	"slices"
	"strconv"
	"strings"
)

// cppWords are C++'s keywords, and the names that the header, compilers and windows.h take.
const cppWords = ` alignas alignof and and_eq asm auto bitand bitor bool break case catch char class compl concept const
 consteval constexpr constinit const_cast continue co_await co_return co_yield decltype default delete do double
 dynamic_cast else enum explicit export extern false float for friend goto if inline int long mutable namespace new
 noexcept not not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires return short
 signed sizeof static static_assert static_cast struct switch template this thread_local throw true try typedef typeid
 typename typeof union unsigned using virtual void volatile while xor xor_eq
 std dxplay DXPLAY_ARRAY main offsetof NULL errno linux unix i386 near far small interface`

func isReserved(name string) bool {
	if slices.Contains(strings.Fields(cppWords), name) || strings.HasSuffix(name, "_t") {
		return true
	}
	// The macros of <cstdint>.
	return name == strings.ToUpper(name) && slices.ContainsFunc([]string{"_MIN", "_MAX", "_WIDTH", "_C"},
		func(suffix string) bool { return strings.HasSuffix(name, suffix) })
}

// remark makes text safe in a comment, where a line break or a backslash would not be.
func remark(text string) string {
	return strings.Map(func(r rune) rune {
		if r < ' ' || r > '~' || r == '\\' || r == '?' { // three characters that start with ?? can be a backslash
			return '_'
		}
		return r
	}, text)
}

// words joins a name's runs of ASCII letters and digits, so that it is safe in code.
func words(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool {
		return (r < '0' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z')
	}), "_")
}

// A scope hands out identifiers. It has, for each that is taken, the last number that was tried after it.
type scope map[string]int

// claimAll claims first the names that need no change, so that none of those comes to stand for another.
func (s scope) claimAll(names []string) []string {
	claimed := make([]string, len(names))
	for i, name := range names {
		if s[name] == 0 && (scope{}).claim(name) == name {
			claimed[i] = s.claim(name)
		}
	}
	for i, name := range names {
		if claimed[i] == "" {
			claimed[i] = s.claim(name)
		}
	}
	return claimed
}

// claim returns an unused identifier that is as like the name as C++ allows.
func (s scope) claim(name string) string {
	stem := words(name)
	switch {
	case stem == "":
		stem = "unnamed"
	case stem[0] <= '9':
		stem = "n" + stem
	}
	if name = stem; isReserved(stem) {
		name += "_"
	}
	for first := name; s[name] > 0; {
		s[first]++
		name = stem + "_" + strconv.Itoa(s[first])
	}
	s[name] = 1
	return name
}
