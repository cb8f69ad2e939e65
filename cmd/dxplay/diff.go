package main

import (
	"cmp"
	"fmt"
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
	return &cobra.Command{
		Use:   "diff OLD NEW",
		Short: "List the fields in which two containers differ",
		Long: `Diff compares two containers, or YAML, field by field. Parts are matched by name
and items by content, so one inserted resource is one line. Sizes, counts, offsets
and digests are listed only where nothing else explains them. Changed padding is
listed too, and raw bytes run by run.

The exit status is 0 if the bytes are the same, 1 if they differ and 2 on trouble.`,
		Example: `  dxplay diff before.dxil after.dxil
  dxplay diff shader.dxil shader.yaml`,
		Args: cobra.MatchAll(cobra.ExactArgs(2), readsStdinOnce),
		Run: func(_ *cobra.Command, args []string) {
			different, err := c.diff(args)
			if err != nil {
				c.printError(err)
				c.status = exitTrouble
			} else if different {
				c.status = exitDifferent
			}
		},
	}
}

func (c *cli) diff(args []string) (different bool, _ error) {
	old, oldErr := c.open(args[:1], selection{}, codec.Error)
	changed, newErr := c.open(args[1:], selection{}, codec.Error)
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
