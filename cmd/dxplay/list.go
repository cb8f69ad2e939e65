package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

// filterFlags pick some of the containers of a survey.
type filterFlags struct {
	hash, stage, operation string
	codec.Filter
}

func (f *filterFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.hash, "hash", "", "only containers with a hash that starts with these `DIGITS`")
	cmd.Flags().StringVar(&f.stage, "stage", "", "only this `STAGE`, such as ps, pixel or ps_6_0")
	cmd.Flags().StringVar(&f.operation, "op", "", "only programs with this DXIL operation or fxc instruction, by `NAME`")
	cmd.Args = cobra.MatchAll(readsStdinOnce, func(*cobra.Command, []string) (err error) {
		for _, name := range []string{"hash", "stage", "op"} {
			if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" { // as a script's unset variable is
				return fmt.Errorf("--%s is empty", name)
			}
		}
		f.Filter, err = codec.NewFilter(f.hash, f.stage, f.operation)
		return err
	})
}

func (c *cli) listCommand() *cobra.Command {
	var (
		filter filterFlags
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "list [PATH]...",
		Short: "Find the containers in files and folders",
		Long: `List prints a row for each container in these files and folders, also inside a
DLL, an archive, a cache or a shader's PDB. It does not look into compressed data.
Other commands take a row's file, with its number as --index.

--hash takes the header's digest, the HASH part's, or what vkd3d-proton, 3Dmigoto
or RenoDX call the shader. The exit status is 1 if there is no row, or if a file
could not be read.

With --json it prints
{"containers": [{"file", "index", "offset", "size", "profile", "hashes"}]}.`,
		Example: `  dxplay list game.dll
  dxplay list --hash 0x3F2A9C dumps
  dxplay list --stage cs --op WaveActiveOp --json cache.bin`,
		Run: c.action(func(_ context.Context, args []string) error {
			s := &survey{cli: c, filter: filter.Filter}
			var rows rowWriter = &table{hash: filter.hash}
			if asJSON {
				rows = &jsonRows{}
			}
			for f := range s.finds(args) {
				if err := rows.write(c.stdout, f); err != nil {
					return fileError("write to", "standard output", err)
				}
			}
			return cmp.Or(rows.finish(c.stdout), s.outcome())
		}),
	}
	filter.add(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the rows as JSON, with all their hashes")
	return cmd
}

// A rowWriter prints each row as it comes, so a long search shows its first results at once.
type rowWriter interface {
	write(io.Writer, find) error
	finish(io.Writer) error
}

type table struct {
	hash    string // that was asked for
	started bool
}

func (t *table) write(w io.Writer, f find) error {
	const columns = "%-41s  %-11s  %8s  %10s  %5s  %s\n"
	if !t.started {
		t.started = true
		fmt.Fprintf(w, columns, "Hash", "Profile", "Size", "Offset", "Index", "File") // A failure recurs below.
	}
	hash, asked := f.FindHash(t.hash)
	if !asked {
		hash = f.Hash
	}
	offset := "-"
	if f.outer != nil {
		offset = fmt.Sprintf("%#x", f.place.Offset())
	}
	_, err := fmt.Fprintf(w, columns, fmt.Sprintf("%-8s %s", hash.Name, hash.Value), cmp.Or(f.Profile, "-"),
		strconv.Itoa(len(f.data)), offset, strconv.Itoa(f.index), printable(f.file))
	return err
}

func (t *table) finish(io.Writer) error { return nil }

// jsonRows holds each row back until it knows whether a comma follows. On a
// terminal, messages and the progress line would spoil a line that was left open.
type jsonRows struct{ held []byte }

type containerJSON struct {
	File    string            `json:"file"`
	Index   int               `json:"index"`
	Offset  *int64            `json:"offset"` // null for a container that is written as text
	Size    int               `json:"size"`
	Profile string            `json:"profile"`
	Hashes  map[string]string `json:"hashes"`
}

func (j *jsonRows) write(w io.Writer, f find) error {
	row := containerJSON{File: f.file, Index: f.index, Size: len(f.data), Profile: f.Profile, Hashes: hashesJSON(f.Hashes)}
	if f.outer != nil {
		row.Offset = new(f.place.Offset())
	}
	text, err := json.Marshal(row)
	if err != nil {
		return err
	}
	line := `{"containers": [`
	if j.held != nil {
		line = fmt.Sprintf("  %s,", j.held)
	}
	j.held = text
	_, err = fmt.Fprintln(w, line)
	return err
}

func (j *jsonRows) finish(w io.Writer) error {
	end := fmt.Sprintf("  %s\n]}\n", j.held)
	if j.held == nil {
		end = `{"containers": []}` + "\n"
	}
	_, err := io.WriteString(w, end)
	return err
}
