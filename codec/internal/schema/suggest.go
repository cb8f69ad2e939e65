package schema

import (
	"fmt"
	"slices"
	"strings"
)

// Closest returns the candidate that a word is most likely a slip for, or "".
func Closest(word string, candidates []string) string {
	simplify := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	word = simplify(word)
	best, fewest := "", min(len(word)/3, 3)+1
	var containing []string
	for _, candidate := range candidates {
		simple := simplify(candidate)
		if len(word) < len(simple)+fewest {
			if edits := editDistance(word, simple); edits < fewest {
				best, fewest = candidate, edits
			}
		}
		if min(len(word), len(simple)) >= 3 && (strings.Contains(simple, word) || strings.HasSuffix(word, simple)) {
			containing = append(containing, candidate)
		}
	}
	if len(containing) > 1 { // a name ends with what it is: a Register is a ShaderRegister, and no RegisterSpace
		containing = slices.DeleteFunc(containing, func(c string) bool { return !strings.HasSuffix(simplify(c), word) })
	}
	if best == "" && len(containing) == 1 {
		return containing[0]
	}
	return best
}

// editDistance counts insertions, deletions, changes and swaps of neighbours.
func editDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			change := old[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// Either spells alternatives for a message, cutting a long list short.
func Either(choices []string) string {
	const most = 10
	switch n := len(choices); {
	case n > most:
		return fmt.Sprintf("%s or %d others", strings.Join(choices[:most-2], ", "), n-most+2)
	case n > 1:
		return strings.Join(choices[:n-1], ", ") + " or " + choices[n-1]
	default:
		return strings.Join(choices, "")
	}
}
