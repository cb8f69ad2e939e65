package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) encodeCommand() *cobra.Command {
	var (
		output  string
		options codec.Options
	)
	cmd := &cobra.Command{
		Use:   "encode [FILE]",
		Short: "Turn YAML into a container",
		Long: `Encode turns YAML into a container, and is called as LLVM's yaml2obj is.

Sizes, counts, offsets and the digest may be left out: they are computed. After
an error nothing is written, and an existing output file stays as it was.`,
		Example: `  dxplay encode shader.yaml -o shader.dxil
  dxplay encode test.yaml --docnum 2 -D VERSION=3 -o test.dxil`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			return c.encode(args, output, options)
		}),
	}
	addOutputFlag(cmd, &output)
	addDocumentFlags(cmd, &options)
	return cmd
}

func (c *cli) encode(args []string, output string, options codec.Options) error {
	in, err := c.readInput(args)
	if err != nil {
		return err
	}
	if in.isListing {
		return c.report(in.name, useAssemble("YAML"))
	}
	if in.members != nil {
		return c.report(in.name, codec.Diagnostic{
			Level:   codec.Error,
			Message: "this is a container already, not YAML; 'dxplay decode' turns it into YAML",
		})
	}
	doc := in.encode(options)
	if err := c.report(in.name, doc.Diagnostics...); err != nil {
		return err
	}
	return c.writeBinary(output, doc.File.Bytes())
}
