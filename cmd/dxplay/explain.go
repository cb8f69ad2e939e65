package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) explainCommand() *cobra.Command {
	var (
		output string
		picked selection
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "explain [FILE]",
		Short: "Show what each byte of a container means",
		Long: `Explain prints a hex dump with the name and value of each field beside its
bytes. It takes a container, or YAML, which it encodes first.

With --json it prints {"fields": [{"path", "offset", "size", "value"}]}. These
fields cover every byte, and may overlap.`,
		Example: `  dxplay explain shader.dxil
  dxplay explain --json shader.yaml`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Note)
			if err != nil {
				return err
			}
			return c.writeOutput(output, func(w io.Writer) error {
				if asJSON {
					return writeFieldsJSON(w, o.File)
				}
				return writeDump(w, o.name, o.File)
			})
		}),
	}
	addOutputFlag(cmd, &output)
	picked.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the fields as JSON")
	return cmd
}

type fieldsJSON struct {
	Fields []fieldJSON `json:"fields"`
}

type fieldJSON struct {
	Path   string `json:"path"`
	Offset int    `json:"offset"`
	Size   int    `json:"size"`
	Value  string `json:"value"`
}

func writeFieldsJSON(w io.Writer, file *codec.File) error {
	fields := file.Fields()
	list := make([]fieldJSON, len(fields))
	for i, field := range fields {
		span := field.Bytes()
		list[i] = fieldJSON{Path: field.Path(), Offset: span.Start, Size: span.End - span.Start, Value: field.Value()}
	}
	return writeJSON(w, fieldsJSON{Fields: list})
}
