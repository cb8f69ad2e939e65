package main

import (
	"context"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

// checkFlags are what check was asked to do.
type checkFlags struct {
	options          codec.Options // Document is 0 for all of them
	index            ordinal       // 0 for all containers
	asJSON, together bool
	deny, allow      ruleList
}

func (c *cli) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [PATH]...",
		Short: "List what is wrong with YAML, listings or containers",
		Long: `Check lists the errors, warnings and notes of each file, which holds any number
of YAML documents or containers, or a listing. The exit status is 1 if there is
an error or a warning. In a folder it takes the binary containers, wherever they
lie in a file, and the documents in files named *.yaml or *.yml.

With --together it also holds shaders against a separate root signature, which
may be in HLSL, and each stage's inputs against the outputs of the stage before.

With --json it prints {"diagnostics": [{"file", "level", "message"}]} on standard
output instead. Where they apply, each also has "rule", "path", "line" and
"column", "offset" and "size", the "index" and "name" of its container or the
number of its "document", and how many more like it were "omitted".

--deny and --allow take the names that "rule" has there.`,
		Example: `  dxplay check shader.yaml shaders/*.dxil
  dxplay check --together root.bin vertex.dxil pixel.dxil
  dxplay check --deny digest-unsigned --allow part-unknown shaders/*.dxil
  dxplay check --json test.yaml --docnum 2 -D VERSION=3`,
		Args: cobra.MatchAll(readsStdinOnce, func(*cobra.Command, []string) error { return checkDisjoint(flags.deny, flags.allow) }),
	}
	cmd.Run = c.action(func(_ context.Context, args []string) error {
		if !cmd.Flags().Changed("docnum") {
			flags.options.Document = 0
		}
		return c.check(args, flags)
	})
	addDocumentFlags(cmd, &flags.options)
	docnum := cmd.Flags().Lookup("docnum")
	docnum.Usage, docnum.DefValue = "check only YAML document `N` of each file", "0" // which help does not show
	cmd.Flags().Var(&flags.index, "index", "check only container `N` of each file")
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the diagnostics as JSON")
	cmd.Flags().BoolVar(&flags.together, "together", false, "also check the files against each other")
	cmd.Flags().Var(&flags.deny, "deny", "count the notes of `RULE` as warnings")
	cmd.Flags().Var(&flags.allow, "allow", "leave out what `RULE` finds")
	return cmd
}

func (c *cli) check(paths []string, flags checkFlags) error {
	verdicts := c.judgeAll(paths, flags)
	if flags.together {
		verdicts = slices.Values(judgeTogether(verdicts))
	}
	var outcome error
	var repeats folder
	list := []diagnosticJSON{}
	none := true
	for v := range verdicts {
		none = false
		v.diagnostics = weigh(v.diagnostics, flags.deny, flags.allow)
		if slices.ContainsFunc(v.diagnostics, func(d codec.Diagnostic) bool { return d.Level >= codec.Warning }) {
			outcome = errReported
		}
		switch {
		case flags.asJSON:
			list = v.appendJSON(list)
		case v.unreadable != nil:
			c.printError(v.unreadable)
		default:
			_ = c.report(v.label, repeats.fold(v.diagnostics)...) // Warnings decide the outcome too.
		}
	}
	if none {
		outcome = errNoContainer
	}
	if repeats.hidden > 0 {
		c.say(codec.Note, "repeats were counted and not shown, %d in all; --json lists more", repeats.hidden)
	}
	if flags.asJSON {
		if err := c.writeOutput("", func(w io.Writer) error { return writeJSON(w, diagnosticsJSON{list}) }); err != nil {
			return err
		}
	}
	return outcome
}

type diagnosticsJSON struct {
	Diagnostics []diagnosticJSON `json:"diagnostics"`
}

type diagnosticJSON struct {
	File     string `json:"file"`
	Index    int    `json:"index,omitempty"`
	Name     string `json:"name,omitempty"`
	Document int    `json:"document,omitempty"`
	Level    string `json:"level"`
	Message  string `json:"message"`
	Rule     string `json:"rule,omitempty"`
	Path     string `json:"path,omitempty"`
	Line     int    `json:"line,omitempty"`
	Column   int    `json:"column,omitempty"`
	Offset   *int   `json:"offset,omitempty"` // 0 is an offset too
	Size     *int   `json:"size,omitempty"`
	Omitted  int    `json:"omitted,omitempty"`
}

func (v verdict) appendJSON(list []diagnosticJSON) []diagnosticJSON {
	for _, d := range v.diagnostics {
		item := diagnosticJSON{
			File: v.file, Index: v.index, Name: v.name, Document: v.document,
			Level: d.Level.String(), Message: d.Message, Rule: d.Rule, Path: d.Path,
			Line: d.Line, Column: d.Column, Omitted: d.Omitted,
		}
		if d.Bytes != (codec.Span{}) {
			item.Offset, item.Size = new(d.Bytes.Start), new(d.Bytes.End-d.Bytes.Start)
		}
		list = append(list, item)
	}
	return list
}
