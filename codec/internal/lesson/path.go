package lesson

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/schema"
)

// Respell tells a slip in a path from a field that is yet to be added. It follows
// the path through a document's fields and a survey of all that one could have.
// If some step is in neither, it returns false and the path that may be meant, or "".
func Respell(path string, document, survey *schema.Field) (meant string, sound bool) {
	places, sound := []*schema.Field{document, survey}, true
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' || r == '[' }) {
		if digits, isItem := strings.CutSuffix(step, "]"); isItem {
			index, err := strconv.Atoi(digits)
			if err != nil || index < 0 || len(members(places)) > 0 {
				return "", false
			}
			places, meant = items(places, index), meant+"["+step
			continue
		}
		candidates := members(places)
		var keys []string
		for _, f := range candidates {
			if !slices.Contains(keys, f.Key) {
				keys = append(keys, f.Key)
			}
		}
		// Below what only bytes give rise to, any key may yet appear.
		if len(places) > 0 && !slices.Contains(keys, step) && !slices.Contains(onlyInBytes, step) {
			if step, sound = schema.Closest(step, keys), false; step == "" {
				return "", false
			}
		}
		places = slices.DeleteFunc(candidates, func(f *schema.Field) bool { return f.Key != step })
		meant += "." + step
	}
	return strings.TrimPrefix(meant, "."), sound
}

// onlyInBytes are the keys that no survey has, since they name what raw bytes turn out to hold.
var onlyInBytes = []string{"Gaps", "Bitcode", "Bytecode", "Reflection", "RuntimeData", "Statistics"}

func members(records []*schema.Field) (all []*schema.Field) {
	for _, record := range records {
		record = record.Pattern()
		all = slices.Concat(all, record.Children, record.Keys())
	}
	return slices.DeleteFunc(all, func(f *schema.Field) bool { return f.Key == "" })
}

// items returns the item at an index of each list, or its last as a pattern for one more.
func items(lists []*schema.Field, index int) (all []*schema.Field) {
	for _, list := range lists {
		if n := len(list.Children); n > 0 {
			all = append(all, list.Children[min(index, n-1)])
		}
	}
	return all
}
