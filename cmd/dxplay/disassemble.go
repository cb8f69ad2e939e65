package main

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) disassembleCommand() *cobra.Command {
	var (
		output, part string
		picked       selection
	)
	cmd := &cobra.Command{
		Use:   "disassemble [FILE]",
		Short: "Print a shader's program as its compiler does",
		Long: `Disassemble prints a program as its compiler does, under tables of its bindings
and signatures. 'dxplay assemble' gives the same program back.

Shader Model 4 and 5 are printed as by fxc 10.1, but floats get as many digits
as they need to keep their bits. DXIL is printed as by 'dxc -dumpbin', which
shows the debug module (ILDB) if there is one; --part DXIL shows the one that
runs.`,
		Example: `  dxplay disassemble shader.dxbc -o shader.asm`,
		Args:    cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Error)
			if err != nil {
				return err
			}
			if len(o.Bytes()) > largeContainer {
				useHugePages()
			}
			text, diagnostics := o.Disassemble(part)
			if err := c.report(o.name, diagnostics...); err != nil {
				return err
			}
			return c.writeText(output, text)
		}),
	}
	addOutputFlag(cmd, &output)
	picked.addFlags(cmd)
	cmd.Flags().StringVar(&part, "part", "", "the `NAME` of the part with the program, such as DXIL, ILDB or STAT")
	return cmd
}
