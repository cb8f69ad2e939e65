package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

type editFlags struct {
	output      string
	picked      selection
	remove, set []string
	strip       bool
	digest      word
}

func (c *cli) editCommand() *cobra.Command {
	flags := editFlags{digest: word{choices: []string{"auto", "debug", "zero", "bypass", "preview-bypass"}}}
	cmd := &cobra.Command{
		Use:   "edit [FILE]",
		Short: "Remove, replace or add parts, or make the digest afresh",
		Long: `Edit writes a changed container. Parts are removed first, then set; the others
keep their bytes. The file given to --set holds the part's raw data, or a
container that has a part of that name, in any form. RTS0 also takes HLSL.

Bytes between the parts are dropped, with a warning. What follows the container
is kept, but of that --strip-debug keeps only other containers, stripped too.
Other warnings are about the result. -o may name the input if that is binary.

Without --digest, a header digest that was correct is computed again, and any
other is kept.`,
		Example: `  dxplay edit shader.dxil --strip-debug -o stripped.dxil
  dxplay edit shader.dxil --set RTS0=root.bin --digest auto -o shader.dxil`,
		Args: func(cmd *cobra.Command, args []string) error {
			for _, set := range flags.set {
				if name, path, _ := strings.Cut(set, "="); name == "" || path == "" {
					return fmt.Errorf("--set takes NAME=FILE, such as RTS0=root.bin, not %q", set)
				}
			}
			return cobra.MaximumNArgs(1)(cmd, args)
		},
		Run: c.action(func(_ context.Context, args []string) error { return c.edit(args, flags) }),
	}
	addOutputFlag(cmd, &flags.output)
	flags.picked.addFlags(cmd)
	cmd.Flags().StringArrayVar(&flags.remove, "remove", nil, "remove the parts called `NAME`")
	cmd.Flags().StringArrayVar(&flags.set, "set", nil, "replace or add a part, given `NAME=FILE`")
	cmd.Flags().BoolVar(&flags.strip, "strip-debug", false, "remove the parts that can hold source or paths")
	flags.digest.addFlag(cmd, "digest", "", "the `MODE` of the header digest")
	return cmd
}

func (c *cli) edit(args []string, flags editFlags) error {
	o, err := c.open(args, flags.picked, codec.Error)
	if err != nil {
		return err
	}
	var change codec.Change
	if flags.strip {
		change = o.StripDebug()
	}
	change.Digest = flags.digest.value
	for _, name := range flags.remove {
		found, err := findParts(o.File, name)
		if err != nil {
			return err
		}
		change.Remove = append(change.Remove, found...)
	}
	for _, set := range flags.set {
		name, path, _ := strings.Cut(set, "=")
		data, err := readPartFile(path)
		if err != nil {
			return fileError("read", path, err)
		}
		c.sources.others = append(c.sources.others, regularFile(path))
		replacement := codec.Replacement{Name: name, Data: data}
		diagnostics, _ := o.CheckReplacement(replacement) // Change refuses it in the same words
		if err := c.report(path, diagnostics...); err != nil {
			return err
		}
		change.Set = append(change.Set, replacement)
	}
	data, err := o.Change(change)
	if err != nil {
		return err
	}
	if err := c.report(o.name, o.Caveats(change)...); err != nil {
		return err
	}
	_, found := checkContainer(data)
	found = slices.DeleteFunc(found, func(d codec.Diagnostic) bool { return d.Level != codec.Warning })
	if err := c.report(cmp.Or(flags.output, "<stdout>"), found...); err != nil {
		return err
	}
	c.sources.inPlace = true
	return c.writeBinary(flags.output, data)
}

func readPartFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, codec.MaxContainerSize+1))
	if len(data) > codec.MaxContainerSize {
		return nil, errors.New("it is larger than the limit of 32 MiB")
	}
	return data, err
}
