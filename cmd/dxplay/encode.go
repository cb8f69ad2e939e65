package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) encodeCommand() *cobra.Command {
	var (
		output  string
		defines []string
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
		PreRunE: func(*cobra.Command, []string) (err error) {
			if options.Document < 1 {
				return errors.New("--docnum counts from 1")
			}
			options.Macros, err = parseMacros(defines)
			return err
		},
		Run: c.action(func(_ context.Context, args []string) error {
			return c.encode(args, output, options)
		}),
	}
	addOutputFlag(cmd, &output)
	cmd.Flags().IntVar(&options.Document, "docnum", 1, "encode document `N` of the file")
	cmd.Flags().StringArrayVarP(&defines, "define", "D", nil, "replace [[NAME]] in the text, given `NAME=VALUE`")
	return cmd
}

func (c *cli) encode(args []string, output string, options codec.Options) error {
	in, err := c.readInput(args)
	if err != nil {
		return err
	}
	if in.container != nil {
		return c.report(in.name, codec.Diagnostic{
			Level:   codec.Error,
			Message: "This is a container already, not YAML; 'dxplay decode' turns it into YAML.",
		})
	}
	doc := codec.Encode(in.text, options)
	if err := c.report(in.name, doc.Diagnostics...); err != nil {
		return err
	}
	return c.writeBinary(output, doc.File.Bytes())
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
