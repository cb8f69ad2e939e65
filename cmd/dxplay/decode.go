package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) decodeCommand() *cobra.Command {
	var (
		output          string
		index           ordinal
		llvm, hlsl, asm bool
	)
	cmd := &cobra.Command{
		Use:   "decode [FILE]",
		Short: "Turn a container into YAML",
		Long: `Decode turns a container into YAML that encodes to the same bytes, even if the
container is damaged. It may be binary, or written as a C array, a list of
numbers, hex, an xxd dump or base64.

With --asm, programs are written as assembly and not as hex, and still nothing
is lost.

With --llvm it prints what LLVM 22's obj2yaml does, and warns of each thing that
this text loses. With --hlsl it prints the root signature, of a container or of
YAML, as HLSL.`,
		Example: `  dxplay decode --asm shader.dxil -o shader.yaml
  dxplay decode shaders.h --index 2
  dxplay decode --llvm shader.dxil`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			if hlsl {
				return c.decodeHLSL(args, index, output)
			}
			if llvm {
				return c.decode(args, index, output, codec.DecodeLLVM)
			}
			c.sources.inPlace = true
			if asm {
				return c.decode(args, index, output, codec.DecodeAssembly)
			}
			return c.decode(args, index, output, codec.Decode)
		}),
	}
	addOutputFlag(cmd, &output)
	addIndexFlag(cmd, &index)
	cmd.Flags().BoolVar(&llvm, "llvm", false, "print obj2yaml's text, which may lose data")
	cmd.Flags().BoolVar(&hlsl, "hlsl", false, "print the root signature as HLSL")
	cmd.Flags().BoolVar(&asm, "asm", false, "write programs as assembly")
	cmd.MarkFlagsMutuallyExclusive("asm", "llvm", "hlsl")
	return cmd
}

func (c *cli) decodeHLSL(args []string, index ordinal, output string) error {
	o, err := c.open(args, selection{index: index}, codec.Error)
	if err != nil {
		return err
	}
	text, losses := o.HLSL()
	if err := c.report(o.name, losses...); err != nil {
		return err
	}
	return c.writeText(output, text)
}

func (c *cli) decode(args []string, index ordinal, output string, toText func([]byte) (string, []codec.Diagnostic)) error {
	in, err := c.readInput(args)
	if err != nil {
		return err
	}
	if in.isListing {
		return c.report(in.name, useAssemble("a container"))
	}
	if in.link != nil {
		doc := in.encode(codec.Options{})
		if doc.File == nil {
			return c.report(in.name, doc.Diagnostics...)
		}
		in.members = rosterOf(codec.Found{Data: doc.File.Bytes()})
	}
	if in.members == nil {
		return c.report(in.name, codec.Diagnostic{
			Level:   codec.Error,
			Message: "this is not a container, which starts with DXBC, nor one as a C array, hex or base64; 'dxplay encode' takes YAML",
		})
	}
	name, data, err := c.choose(in, index)
	if err != nil {
		return err
	}
	text, diagnostics := toText(data)
	if err := c.report(name, diagnostics...); err != nil {
		return err
	}
	return c.writeText(output, text)
}
