package main

import (
	"context"
	"encoding/base64"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) exportCommand() *cobra.Command {
	var (
		output string
		picked selection
		form   = word{choices: []string{"c", "cpp", "llvm-test", "base64"}}
	)
	cmd := &cobra.Command{
		Use:   "export --as c|cpp|llvm-test|base64 [FILE]",
		Short: "Write a container as a C header, C++ structs, a lit test or base64",
		Long: `Export writes YAML or a container in a form for other tools.

With cpp, each constant buffer becomes a padded C++17 struct, with a
static_assert on each member's offset.

The lit test builds the container with LLVM 22's yaml2obj, and checks the fields
that obj2yaml reads back. Warnings and the test's own comments say what LLVM
loses or cannot check.`,
		Example: `  dxplay export --as c shader.dxil -o shader.h
  dxplay export --as cpp shader.dxil -o constants.hpp
  dxplay export --as llvm-test repro.yaml -o repro.test`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Warning)
			if err != nil {
				return err
			}
			write := o.LitTest
			switch form.value {
			case "c":
				return c.writeText(output, o.CHeader(o.name))
			case "cpp":
				write = o.CPPStructs
			case "base64":
				return c.writeText(output, base64.StdEncoding.EncodeToString(o.Bytes())+"\n")
			}
			text, losses := write()
			if err := c.report(o.name, losses...); err != nil {
				return err
			}
			return c.writeText(output, text)
		}),
	}
	addOutputFlag(cmd, &output)
	picked.addFlags(cmd)
	form.addFlag(cmd, "as", "", "the `FORM` to write")
	cobra.CheckErr(cmd.MarkFlagRequired("as"))
	return cmd
}
