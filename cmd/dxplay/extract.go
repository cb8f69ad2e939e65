package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

type extractFlags struct {
	output, part                     string
	picked                           selection
	filter                           filterFlags
	bitcode, container, all, sources bool
}

func (c *cli) extractCommand() *cobra.Command {
	var flags extractFlags
	cmd := &cobra.Command{
		Use:   "extract --part NAME | --sources | --all [FILE]",
		Short: "Save a container's part or sources, or a file's containers",
		Long: `Extract --part writes the data of the first part of a name, without its 8-byte
header. It can also write just the bitcode in that part, or a container of that
one part.

--sources writes the HLSL files of a debug build or its PDB into the folder that
-o names, with the compiler's arguments in compiler-arguments.txt, and prints
their paths. It stays inside that folder, and never overwrites a file.

--all writes each container that 'dxplay list' would show into the folder that -o
names, as HASH.PROFILE.dxil or .dxbc. It writes equal containers once, and never
overwrites a file.`,
		Example: `  dxplay extract --part DXIL --bitcode shader.dxil -o shader.bc
  dxplay extract --part RTS0 --container shader.dxil -o root.bin
  dxplay extract --sources shader.pdb -o src
  dxplay extract --all game.dll -o shaders`,
		Run: c.action(func(_ context.Context, args []string) error {
			if flags.all {
				return c.extractAll(args, flags.output, flags.filter.Filter)
			}
			if flags.sources {
				return c.extractSources(args, flags)
			}
			return c.extractPart(args, flags)
		}),
	}
	cmd.Flags().StringVarP(&flags.output, "output", "o", "", "write to `PATH`: a file, or for --sources and --all a folder")
	flags.picked.addFlags(cmd)
	flags.filter.add(cmd)
	cmd.Args = cobra.MatchAll(cmd.Args, flags.checkUsage)
	cmd.Flags().StringVar(&flags.part, "part", "", "the part's `NAME`, such as RTS0")
	cmd.Flags().BoolVar(&flags.bitcode, "bitcode", false, "write only the LLVM bitcode")
	cmd.Flags().BoolVar(&flags.container, "container", false, "write a container that has only this part")
	cmd.Flags().BoolVar(&flags.all, "all", false, "write every container of these files and folders")
	cmd.Flags().BoolVar(&flags.sources, "sources", false, "write the source files and the compiler's arguments")
	cmd.MarkFlagsOneRequired("part", "sources", "all")
	cmd.MarkFlagsMutuallyExclusive("part", "sources")
	cmd.MarkFlagsMutuallyExclusive("bitcode", "container", "sources", "all")
	for _, ofOne := range []string{"part", "index", "docnum", "define"} {
		cmd.MarkFlagsMutuallyExclusive("all", ofOne)
	}
	return cmd
}

func (f *extractFlags) checkUsage(cmd *cobra.Command, args []string) error {
	switch {
	case f.all && (f.output == "" || f.output == "-"):
		return errors.New("--all needs -o FOLDER")
	case f.sources && (f.output == "" || f.output == "-"):
		return errors.New("--sources needs -o FOLDER")
	case f.all:
		return nil
	case f.filter.hash+f.filter.stage+f.filter.operation != "":
		return errors.New("--hash, --stage and --op go with --all")
	}
	return cobra.MaximumNArgs(1)(cmd, args)
}

func (c *cli) extractPart(args []string, flags extractFlags) error {
	o, err := c.open(args, flags.picked, codec.Warning)
	if err != nil {
		return err
	}
	found, err := findParts(o.File, flags.part)
	if err != nil {
		return err
	}
	part := o.Parts()[found[0]]
	data, ok := part.Data, true
	if flags.container {
		data = part.Container()
	} else if flags.bitcode {
		data, ok = part.Bitcode()
	}
	if !ok {
		return whyNoBitcode(flags.part)
	}
	return c.writeBinary(flags.output, data)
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
