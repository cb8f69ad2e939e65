package main

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dxplay/codec"
)

// A ruleList is a flag that names rules. It may be repeated, or have commas.
type ruleList []string

func (l *ruleList) Type() string   { return "rules" }
func (l *ruleList) String() string { return strings.Join(*l, ",") }

func (l *ruleList) Set(text string) error {
	for name := range strings.SplitSeq(text, ",") {
		name = strings.TrimSpace(name)
		if err := codec.ValidateRule(name); err != nil {
			return err
		}
		*l = append(*l, name)
	}
	return nil
}

func checkDisjoint(deny, allow ruleList) error {
	for _, name := range deny {
		if slices.Contains(allow, name) {
			return fmt.Errorf("%s is given to both --deny and --allow", name)
		}
	}
	return nil
}

// weigh returns the diagnostics as --deny and --allow would have them.
func weigh(diagnostics []codec.Diagnostic, deny, allow ruleList) (weighed []codec.Diagnostic) {
	for _, d := range diagnostics {
		if slices.Contains(deny, d.Rule) {
			d.Level = max(d.Level, codec.Warning)
		}
		if !slices.Contains(allow, d.Rule) {
			weighed = append(weighed, d)
		}
	}
	return weighed
}
