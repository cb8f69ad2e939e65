package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) summaryCommand() *cobra.Command {
	var (
		output string
		picked selection
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "summary [FILE]",
		Short: "Say what a container is, in HLSL's terms",
		Long: `Summary prints a shader's stage, model, compiler and features, its hashes, its
resources, each buffer's members, its signatures as register grids, and its root
signature with each slot's cost. It says what was stripped.

The text is for people. With --json it prints {"profile", "hashes", "resources":
[{"name", "class", "type", "space", "register", "count"}], "buffers": [{"name",
"size", "members": [{"name", "type", "offset", "size", "members"}]}]}.`,
		Example: `  dxplay summary shader.dxil
  dxplay summary --json shader.dxil`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Warning)
			if err != nil {
				return err
			}
			return c.writeOutput(output, func(w io.Writer) error {
				if asJSON {
					return writeSummaryJSON(w, o.File)
				}
				return writeSummary(w, o.Summary())
			})
		}),
	}
	addOutputFlag(cmd, &output)
	picked.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the profile, hashes, resources and buffers as JSON")
	return cmd
}

func writeSummary(out io.Writer, s codec.Summary) error {
	var table strings.Builder
	w := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	row := func(cells ...string) {
		for i, cell := range cells {
			cells[i] = strings.ReplaceAll(printable(cell), "\t", " ")
		}
		fmt.Fprintln(w, strings.Join(cells, "\t")) // even an empty last cell, or its row would split the column
	}
	for _, fact := range s.Facts {
		row(fact.Name, fact.Value)
	}
	if len(s.Resources) > 0 {
		fmt.Fprintln(w, "\nResources")
	}
	for _, r := range s.Resources {
		row("", r.Registers, r.Type, r.Name)
	}
	for _, sentence := range s.Missing {
		fmt.Fprintf(w, "\n%s\n", printable(sentence))
	}
	var members func(indent string, list []codec.Variable)
	members = func(indent string, list []codec.Variable) {
		for _, m := range list {
			row("", fmt.Sprint("offset ", m.Offset), fmt.Sprint("size ", m.Size), indent+m.Type, m.Name)
			members(indent+"  ", m.Members)
		}
	}
	for _, b := range s.Buffers {
		fmt.Fprintln(w)
		row(fmt.Sprintf("%s %s: %d bytes", b.Kind, cmp.Or(b.Name, "with no name"), b.Size))
		members("", b.Members)
	}
	for _, signature := range s.Signatures {
		fmt.Fprintf(w, "\n%s\n", signature.Title)
		for _, p := range signature.Parameters {
			row("", registerName(p), components(p.Mask), p.Type, p.Semantic, p.SystemValue)
		}
	}
	if len(s.Root) > 0 {
		cost, limit := s.RootCost()
		fmt.Fprintf(w, "\nRoot signature: %d of %d DWORDs\n", cost, limit)
	}
	for _, slot := range s.Root {
		row("", slot.Kind, fmt.Sprint("cost ", slot.Cost), cmp.Or(slot.Visibility, "?"), strings.Join(slot.Registers, "; "))
	}
	fmt.Fprintln(w, "\nHashes")
	for _, hash := range s.Hashes {
		row("", hash.Name, hash.Value)
	}
	if err := w.Flush(); err != nil {
		return err
	}
	for line := range strings.Lines(table.String()) {
		if _, err := fmt.Fprintln(out, strings.TrimRight(line, " \n")); err != nil {
			return err
		}
	}
	return nil
}

func registerName(p codec.Parameter) string {
	switch {
	case p.Register < 0:
		return "-"
	case p.Stream > 0:
		return fmt.Sprintf("%d of stream %d", p.Register, p.Stream)
	}
	return fmt.Sprint(p.Register)
}

// components draws a row of the register grid, as in ".yz.".
func components(mask uint8) string {
	cells := []byte("xyzw")
	for i := range cells {
		if mask>>i&1 == 0 {
			cells[i] = '.'
		}
	}
	return string(cells)
}
