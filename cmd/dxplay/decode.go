package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) decodeCommand() *cobra.Command {
	var (
		output string
		llvm   bool
	)
	cmd := &cobra.Command{
		Use:   "decode [FILE]",
		Short: "Turn a container into YAML",
		Long: `Decode turns a container into YAML that encodes to the same bytes, even if the
container is damaged.

With --llvm it prints what LLVM 22's obj2yaml does, and warns of each thing that
this text loses.`,
		Example: `  dxplay decode shader.dxil -o shader.yaml
  dxplay decode --llvm shader.dxil`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			if llvm {
				return c.decode(args, output, codec.DecodeLLVM)
			}
			return c.decode(args, output, codec.Decode)
		}),
	}
	addOutputFlag(cmd, &output)
	cmd.Flags().BoolVar(&llvm, "llvm", false, "print obj2yaml's text, which may lose data")
	return cmd
}

func (c *cli) decode(args []string, output string, toText func([]byte) (string, []codec.Diagnostic)) error {
	in, err := c.readInput(args)
	if err != nil {
		return err
	}
	data := in.container
	if data == nil {
		data = []byte(in.text) // The codec says what is wrong with it.
	}
	text, diagnostics := toText(data)
	if err := c.report(in.name, diagnostics...); err != nil {
		return err
	}
	return c.writeOutput(output, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}
