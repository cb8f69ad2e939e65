package main

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

// An ordinal is a flag that counts from 1. It is 0 unless it is given.
type ordinal int

func (o *ordinal) Type() string   { return "int" }
func (o *ordinal) String() string { return strconv.Itoa(int(*o)) }

func (o *ordinal) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("it counts from 1")
	}
	*o = ordinal(n)
	return nil
}

func addIndexFlag(cmd *cobra.Command, index *ordinal) {
	cmd.Flags().Var(index, "index", "take container `N` of a file that holds several")
}

// addDocumentFlags gives a command yaml2obj's --docnum and -D.
func addDocumentFlags(cmd *cobra.Command, options *codec.Options) {
	var defines []string
	cmd.Flags().IntVar(&options.Document, "docnum", 1, "take YAML document `N` of the file")
	cmd.Flags().StringArrayVarP(&defines, "define", "D", nil, "replace [[NAME]] in the text, given `NAME=VALUE`")
	cmd.PreRunE = func(*cobra.Command, []string) (err error) {
		if options.Document < 1 {
			return errors.New("--docnum counts from 1")
		}
		options.Macros, err = parseMacros(defines)
		return err
	}
}

func parseMacros(defines []string) (map[string]string, error) {
	macros := make(map[string]string, len(defines))
	for _, define := range defines {
		name, value, ok := strings.Cut(define, "=")
		if !ok || name == "" {
			return nil, fmt.Errorf("invalid syntax for -D: %q; write NAME=VALUE", define)
		}
		if _, defined := macros[name]; defined {
			return nil, fmt.Errorf("%q redefined; give -D once for each name", name)
		}
		macros[name] = value
	}
	return macros, nil
}

// label names one container for messages, as linkers name an archive's member.
func (in input) label(i int) string {
	if in.members.len() == 1 && !in.leadsWithDamage() {
		return in.name
	}
	return fmt.Sprintf("%s(%d)", in.name, i+1)
}

// choose returns the container that --index picks. Without that, it is all of a file that starts with one, or else the first.
func (c *cli) choose(in input, index ordinal) (label string, data []byte, err error) {
	switch count := in.members.len(); {
	case int(index) > count:
		return "", nil, in.lacks(index)
	case index == 0 && in.whole != nil:
		if in.leadsWithDamage() {
			c.say(codec.Note, "taking the damaged container that %s starts with, and all that follows it; --index picks a sound one, of which there are %d", in.name, count)
		} else if count > 1 {
			c.say(codec.Note, "taking the first container, with all that follows it; --index picks one: %s has %d", in.name, count)
		}
		return in.name, in.whole, nil
	case index == 0 && count > 1:
		c.say(codec.Warning, "taking the first container; --index picks another: %s has %s", in.name, in.members.describe())
	}
	_ = c.report(in.name, in.damage...) // Warnings are no refusal.
	i := max(int(index), 1) - 1
	m, err := in.members.at(i)
	if err == nil {
		data, err = m.read()
	}
	if err != nil {
		return "", nil, fileError("read", in.label(i), err)
	}
	if rest := in.leading - int64(len(data)); rest > 0 && in.members.len() == 1 {
		c.say(codec.Note, "taking the container alone, without the other %d bytes of %s", rest, in.name)
	}
	c.partial = c.partial || len(data) != len(in.whole)
	return in.label(i), data, nil
}

func (in input) lacks(index ordinal) error {
	return fmt.Errorf("there is no container %d: %s has %s", index, in.name, in.members.describe())
}

// A selection is the flags that pick one container from an input.
type selection struct {
	index   ordinal
	options codec.Options
}

func (s *selection) addFlags(cmd *cobra.Command) {
	addIndexFlag(cmd, &s.index)
	addDocumentFlags(cmd, &s.options)
}

// An opened container is one that was read, assembled, or encoded from YAML.
type opened struct {
	*codec.File
	input
	doc *codec.Document // nil unless it was encoded
}

// open reads YAML, a listing or a container alike, and reports its diagnostics from a level up.
func (c *cli) open(args []string, s selection, least codec.Level) (opened, error) {
	in, err := c.readInput(args)
	if err != nil {
		return opened{}, err
	}
	return c.openInput(in, s, least)
}

func (c *cli) openInput(in input, s selection, least codec.Level) (o opened, err error) {
	o.input = in
	var diagnostics []codec.Diagnostic
	switch {
	case in.isListing:
		if s.index > 1 || s.options.Document > 1 {
			return o, fmt.Errorf("%s is a listing, which holds one shader", in.name)
		}
		o.File, diagnostics = codec.Assemble(in.source)
	case in.members == nil:
		if s.index > 1 {
			return o, fmt.Errorf("%s is YAML, among whose documents --docnum picks, not --index", in.name)
		}
		o.doc = in.encode(s.options)
		o.File, diagnostics = o.doc.File, o.doc.Diagnostics
	default:
		var data []byte
		if o.name, data, err = c.choose(in, s.index); err != nil {
			return o, err
		}
		if o.File, err = codec.Read(data); err != nil {
			return o, fileError("read", o.name, err)
		}
		if least < codec.Error {
			diagnostics = o.Check()
		}
	}
	return o, c.report(o.name, slices.DeleteFunc(slices.Clone(diagnostics), func(d codec.Diagnostic) bool { return d.Level < least })...)
}
