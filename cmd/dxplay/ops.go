package main

import (
	"context"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) opsCommand() *cobra.Command {
	var (
		output string
		picked selection
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "ops [FILE]",
		Short: "List the DXIL operations that a shader calls",
		Long: `Ops lists each DXIL operation that the program calls, with its overload and its
number of calls. It warns of one that the shader model or the stage does not
allow. An unknown opcode has its number for a name.

With --json it prints {"ops": [{"opcode", "name", "overload", "calls", "offsets"}]}.
The offsets, one for each call, are those of the first byte that starts within
it, counted from the start of the container.`,
		Example: `  dxplay ops shader.dxil
  dxplay ops --json shader.dxil`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Note)
			if err != nil {
				return err
			}
			calls, _ := o.Calls() // open has reported the diagnostics
			return c.writeOutput(output, func(w io.Writer) error {
				if asJSON {
					return writeCallsJSON(w, o.File, calls)
				}
				return writeCalls(w, calls)
			})
		}),
	}
	addOutputFlag(cmd, &output)
	picked.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the operations as JSON")
	return cmd
}

func writeCalls(out io.Writer, calls []codec.Call) error {
	if len(calls) == 0 {
		_, err := fmt.Fprintln(out, "No calls of DXIL operations were found.")
		return err
	}
	w := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, "Opcode\tOperation\tCalls\tOverload")
	for _, call := range calls {
		fmt.Fprintf(w, "%d\t%s\t%d\t%s\n", call.Opcode, call.Name, call.Count, strings.ReplaceAll(printable(call.Overload), "\t", " "))
	}
	return w.Flush()
}

type opsJSON struct {
	Ops []opJSON `json:"ops"`
}

type opJSON struct {
	Opcode   uint32 `json:"opcode"`
	Name     string `json:"name"`
	Overload string `json:"overload"`
	Calls    int    `json:"calls"`
	Offsets  []int  `json:"offsets"`
}

func writeCallsJSON(w io.Writer, file *codec.File, calls []codec.Call) error {
	list := make([]opJSON, len(calls))
	for i, call := range calls {
		list[i] = opJSON{Opcode: call.Opcode, Name: call.Name, Overload: call.Overload, Calls: call.Count, Offsets: file.CallOffsets(call)}
	}
	return writeJSON(w, opsJSON{Ops: list})
}
