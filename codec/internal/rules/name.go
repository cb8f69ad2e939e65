package rules

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
)

// ValidateName returns an error unless a name is one that [Diagnostic.Rule] can
// have.
func ValidateName(name string) error {
	names := make([]string, len(All))
	for i, rule := range All {
		names[i] = rule.Name
	}
	if slices.Contains(names, name) {
		return nil
	}
	if closest := schema.Closest(name, names); closest != "" {
		return fmt.Errorf("there is no rule %s; did you mean %s?", problem.Quote(name), closest)
	}
	slices.Sort(names)
	return fmt.Errorf("there is no rule %s; the rules are %s", problem.Quote(name), strings.Join(names, ", "))
}
