package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) extractCommand() *cobra.Command {
	var (
		output, name       string
		picked             selection
		bitcode, container bool
	)
	cmd := &cobra.Command{
		Use:   "extract --part NAME [FILE]",
		Short: "Save one part of a container",
		Long: `Extract writes the data of the first part of a name, without its 8-byte header.
It can also write just the bitcode in that part, or a container of that one part.`,
		Example: `  dxplay extract --part DXIL --bitcode shader.dxil -o shader.bc
  dxplay extract --part RTS0 --container shader.dxil -o root.bin`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Warning)
			if err != nil {
				return err
			}
			found, err := findParts(o.File, name)
			if err != nil {
				return err
			}
			part := o.Parts()[found[0]]
			data, ok := part.Data, true
			if container {
				data = part.Container()
			} else if bitcode {
				data, ok = part.Bitcode()
			}
			if !ok {
				return whyNoBitcode(name)
			}
			return c.writeBinary(output, data)
		}),
	}
	addOutputFlag(cmd, &output)
	picked.addFlags(cmd)
	cmd.Flags().StringVar(&name, "part", "", "the part's `NAME`, such as RTS0")
	cmd.Flags().BoolVar(&bitcode, "bitcode", false, "write only the LLVM bitcode")
	cmd.Flags().BoolVar(&container, "container", false, "write a container that has only this part")
	cmd.MarkFlagsMutuallyExclusive("bitcode", "container")
	cobra.CheckErr(cmd.MarkFlagRequired("part"))
	return cmd
}

func whyNoBitcode(name string) error {
	switch name {
	case "DXIL", "ILDB":
		return fmt.Errorf("the part %q is cut short or its program header is damaged; without --bitcode, extract saves what there is of it", name)
	case "STAT":
		return fmt.Errorf("the part %q holds no bitcode: it is fxc's, or damaged", name)
	}
	return fmt.Errorf("the part %q holds no bitcode; DXIL and ILDB do", name)
}

// findParts returns the indices of the parts of a name. It is an error if there are none.
func findParts(file *codec.File, name string) (found []int, _ error) {
	const mostListed = 20
	var others []string
	for i, part := range file.Parts() {
		if strings.TrimRight(part.Name, "\x00") == name {
			found = append(found, i)
		} else if len(others) < mostListed {
			others = append(others, part.Name)
		}
	}
	if found == nil {
		return nil, fmt.Errorf("there is no part %q; the parts are %q", name, others)
	}
	return found, nil
}
