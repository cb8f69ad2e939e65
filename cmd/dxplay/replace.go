package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

type replaceFlags struct {
	output, with string
	index        ordinal
}

func (c *cli) replaceCommand() *cobra.Command {
	var flags replaceFlags
	cmd := &cobra.Command{
		Use:   "replace FILE --index N --with NEW",
		Short: "Put a container back into the file that it came from",
		Long: `Replace writes FILE with one of its containers replaced, and zeros after a smaller
one. No other byte changes, so a larger container is refused, and any checksum or
signature of the whole file goes stale. NEW is a container, YAML or a listing.

-o may name FILE itself. --index is needed only if FILE holds several containers.`,
		Example: `  dxplay replace game.dll --index 12 --with fixed.dxbc -o patched.dll`,
		Args: cobra.MatchAll(cobra.ExactArgs(1), func(cmd *cobra.Command, args []string) error {
			return readsStdinOnce(cmd, []string{args[0], flags.with})
		}),
		Run: c.action(func(_ context.Context, args []string) error { return c.replace(args[0], flags) }),
	}
	addOutputFlag(cmd, &flags.output)
	addIndexFlag(cmd, &flags.index)
	cmd.Flags().StringVar(&flags.with, "with", "", "the `FILE` that has the new container")
	cobra.CheckErr(cmd.MarkFlagRequired("with"))
	return cmd
}

func (c *cli) replace(path string, flags replaceFlags) error {
	replacement, err := c.openReplacement(flags.with)
	if err != nil {
		return err
	}
	name, outer, done, err := c.openOuter(path)
	if err != nil {
		return err
	}
	defer done()
	old, err := c.memberToReplace(name, outer, flags.index)
	if err != nil {
		return err
	}
	overwrites, err := old.place.Replace(replacement.Bytes())
	if err != nil {
		return err
	}
	c.warnOfOtherProfile(old, replacement)
	c.sources = sources{others: c.sourcesOf([]string{flags.with}).operands}
	return c.writeOutput(flags.output, func(w io.Writer) error {
		if isTerminal(w) {
			return errBinaryToTerminal
		}
		defer done() // Windows cannot replace a file that is open.
		return copyWith(w, outer, overwrites)
	})
}

// openReplacement refuses a file of several containers, which is most likely the outer file in the wrong place.
func (c *cli) openReplacement(path string) (opened, error) {
	in, err := c.readInput([]string{path})
	if err != nil {
		return opened{}, err
	}
	if in.members.len() > 1 {
		return opened{}, fmt.Errorf("%s holds %d containers, but --with takes one", in.name, in.members.len())
	}
	return c.openInput(in, selection{}, codec.Warning)
}

func (c *cli) memberToReplace(name string, outer *io.SectionReader, index ordinal) (member, error) {
	in := input{name: name}
	if err := in.search(outer); err != nil {
		return member{}, err
	}
	_ = c.report(name, in.damage...) // Warnings are no refusal.
	switch count := in.members.len(); {
	case count == 0:
		return member{}, errors.New(name + " holds no binary container; compressed data is not searched")
	case int(index) > count:
		return member{}, in.lacks(index)
	case index == 0 && count > 1:
		return member{}, fmt.Errorf("%s holds %d containers; 'dxplay list' shows them, and --index picks one", name, count)
	}
	m, err := in.members.at(max(int(index), 1) - 1)
	if err != nil {
		err = fileError("read", name, err)
	}
	return m, err
}

func (c *cli) warnOfOtherProfile(old member, replacement opened) {
	data, err := old.read()
	if err != nil {
		return // Copying the file meets the same error.
	}
	if file, err := codec.Read(data); err == nil && file.Profile() != replacement.Profile() && replacement.Profile() != "" {
		c.say(codec.Warning, "the new container is for %s, and the one it replaces for %s", replacement.Profile(), cmp.Or(file.Profile(), "no stage"))
	}
}

// copyWith copies a file but for some of its bytes.
func copyWith(w io.Writer, file *io.SectionReader, overwrites []codec.Overwrite) error {
	var pieces []io.Reader
	var at int64
	for _, o := range overwrites {
		pieces = append(pieces, io.NewSectionReader(file, at, o.Offset-at), bytes.NewReader(o.Data))
		at = o.Offset + int64(len(o.Data))
	}
	_, err := io.Copy(w, io.MultiReader(append(pieces, io.NewSectionReader(file, at, file.Size()-at))...))
	return err
}
