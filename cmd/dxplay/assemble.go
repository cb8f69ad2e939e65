package main

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

type assembleFlags struct {
	output, into string
	index        ordinal
}

func (c *cli) assembleCommand() *cobra.Command {
	var flags assembleFlags
	cmd := &cobra.Command{
		Use:   "assemble [FILE]",
		Short: "Turn a listing into a container",
		Long: `Assemble turns a listing, as fxc, DXC or 'dxplay disassemble' prints it, into a
container with a correct digest. For Shader Model 4 and 5, the signatures come
from the tables in its comments, or else from its declarations. For DXIL, which
may also be bare bitcode, SFI0, the signatures, PSV0 and HASH come from the
module, as DXC writes them for its validator version.

With --into it writes that container with the program replaced, and keeps its
other parts. A digest or HASH that was correct is computed again. -o may name
that container if it is binary. A module with debug information replaces ILDB,
if there is one, and not the program that runs.`,
		Example: `  dxplay assemble shader.asm -o shader.dxbc
  dxplay assemble edited.asm --into shader.dxbc -o shader.dxbc`,
		Args: func(cmd *cobra.Command, args []string) error {
			switch {
			case flags.into == "" && cmd.Flags().Changed("into"):
				return errors.New("--into takes the path of a container")
			case flags.into == "" && flags.index > 0:
				return errors.New("--index picks among the containers of --into, which is not given")
			}
			return cmp.Or(cobra.MaximumNArgs(1)(cmd, args), readsStdinOnce(cmd, []string{firstPath(args), flags.into}))
		},
		Run: c.action(func(_ context.Context, args []string) error { return c.assemble(args, flags) }),
	}
	addOutputFlag(cmd, &flags.output)
	addIndexFlag(cmd, &flags.index)
	cmd.Flags().StringVar(&flags.into, "into", "", "replace the program of the container in `FILE`")
	return cmd
}

func (c *cli) assemble(args []string, flags assembleFlags) error {
	in, err := c.readListing(args)
	if err != nil {
		return err
	}
	if len(in.source) > largeListing {
		useHugePages()
	}
	if flags.into != "" {
		return c.assembleInto(in, flags)
	}
	file, diagnostics := codec.Assemble(in.source)
	if err := c.report(in.name, diagnostics...); err != nil {
		return err
	}
	return c.writeBinary(flags.output, file.Bytes())
}

// readListing takes bitcode, and any text that is nothing else, so that a listing with a bad first line gets a located error.
func (c *cli) readListing(args []string) (input, error) {
	in, err := c.load(firstPath(args))
	refusal := codec.Diagnostic{Level: codec.Error}
	switch useless, _ := errors.AsType[*codec.InputError](err); {
	case in.isListing:
		return in, nil
	case useless != nil:
		refusal = useless.Diagnostic
	case err != nil:
		return in, err
	case in.members != nil:
		refusal.Message = "this is a container already, not a listing; 'dxplay disassemble' prints its listing"
	case in.link != nil || strings.Contains(in.text, "Parts:"):
		refusal.Message = "this is YAML, not a listing; 'dxplay encode' takes YAML"
	default:
		return in, nil
	}
	return in, c.report(in.name, refusal)
}

func (c *cli) assembleInto(in input, flags assembleFlags) error {
	o, err := c.open([]string{flags.into}, selection{index: flags.index}, codec.Error)
	if err != nil {
		return err
	}
	file, diagnostics := o.Assemble(in.source)
	var refusal error
	for _, d := range diagnostics {
		name := o.name
		if d.Line > 0 {
			name = in.name
		} else if d.Rule != "" {
			name = cmp.Or(flags.output, "<stdout>")
		}
		refusal = cmp.Or(c.report(name, d), refusal)
	}
	if refusal != nil {
		return refusal
	}
	c.sources = sources{operands: c.sourcesOf([]string{flags.into}).operands, others: c.sources.operands, inPlace: true}
	return c.writeBinary(flags.output, file.Bytes())
}

// useAssemble is what the commands that take one other kind of input say to a listing.
func useAssemble(wanted string) codec.Diagnostic {
	return codec.Diagnostic{Level: codec.Error, Message: "this is a shader's listing or bitcode, not " + wanted + "; 'dxplay assemble' turns it into a container"}
}
