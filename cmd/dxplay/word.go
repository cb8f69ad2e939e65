package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// A word is a flag that takes one of a few choices.
type word struct {
	value   string
	choices []string
}

func (w *word) Type() string   { return "word" }
func (w *word) String() string { return w.value }

func (w *word) Set(text string) error {
	if !slices.Contains(w.choices, text) {
		return fmt.Errorf("it takes %s", strings.Join(w.choices, ", "))
	}
	w.value = text
	return nil
}

func (w *word) addFlag(cmd *cobra.Command, name, shorthand, usage string) {
	cmd.Flags().VarP(w, name, shorthand, usage+": "+strings.Join(w.choices, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(w.choices, cobra.ShellCompDirectiveNoFileComp)))
}
