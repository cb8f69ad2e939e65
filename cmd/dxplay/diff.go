package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

// As in diff(1).
const (
	exitDifferent = 1
	exitTrouble   = 2
)

func (c *cli) diffCommand() *cobra.Command {
	var indices []int
	cmd := &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "List the fields in which two containers differ",
		Long: `Diff compares two containers, or YAML, field by field. Parts are matched by name
and items by content, so one inserted resource is one line. Sizes, counts, offsets
and digests are listed only where nothing else explains them. Changed padding is
listed too, and raw bytes run by run.

The exit status is 0 if the bytes are the same, 1 if they differ and 2 on trouble.`,
		Example: `  dxplay diff before.dxil after.dxil
  dxplay diff shader.dxil shader.yaml
  dxplay diff old.dll new.dll --index 12,14`,
		Args: cobra.MatchAll(cobra.ExactArgs(2), readsStdinOnce, func(*cobra.Command, []string) error {
			if len(indices) > 2 || slices.ContainsFunc(indices, func(n int) bool { return n < 1 }) {
				return errors.New("--index takes one number or two, which count from 1")
			}
			return nil
		}),
		Run: func(_ *cobra.Command, args []string) {
			different, err := c.diff(args, indices)
			if err != nil {
				c.printError(err)
				c.status = exitTrouble
			} else if different {
				c.status = exitDifferent
			}
		},
	}
	cmd.Flags().IntSliceVar(&indices, "index", nil, "take container `N` of both files, or N,M for one of each")
	return cmd
}

func (c *cli) diff(args []string, indices []int) (different bool, _ error) {
	var first, second selection
	if len(indices) > 0 {
		first.index, second.index = ordinal(indices[0]), ordinal(indices[len(indices)-1])
	}
	old, oldErr := c.open(args[:1], first, codec.Error)
	changed, newErr := c.open(args[1:], second, codec.Error)
	if oldErr != nil || newErr != nil {
		return false, cmp.Or(oldErr, newErr)
	}
	var out strings.Builder
	for _, d := range codec.Diff(old.File, changed.File) {
		switch {
		case d.Old.Path == "":
			fmt.Fprintf(&out, "+ %s: %s\n", d.New.Path, d.New.Value)
		case d.New.Path == "":
			fmt.Fprintf(&out, "- %s: %s\n", d.Old.Path, d.Old.Value)
		default:
			fmt.Fprintf(&out, "~ %s: %s -> %s\n", d.New.Path, d.Old.Value, d.New.Value)
		}
	}
	return out.Len() > 0, c.writeText("", out.String())
}
