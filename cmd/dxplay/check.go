package main

import (
	"context"
	"errors"
	"io"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) checkCommand() *cobra.Command {
	var (
		options          codec.Options
		asJSON, together bool
	)
	cmd := &cobra.Command{
		Use:   "check [FILE]...",
		Short: "List what is wrong with YAML or containers",
		Long: `Check lists the errors, warnings and notes of each file, which is YAML or holds
any number of containers. The exit status is 1 if there is an error or a warning.

With --together it also holds shaders against a separate root signature, which
may be in HLSL, and each stage's inputs against the outputs of the stage before.

With --json it prints {"diagnostics": [{"file", "level", "message"}]} on standard
output instead. Where they apply, each also has "rule", "path", "line" and
"column", "offset" and "size", and the "index" and "name" of its container.`,
		Example: `  dxplay check shader.yaml shaders/*.dxil
  dxplay check --together root.bin vertex.dxil pixel.dxil
  dxplay check --json test.yaml --docnum 2 -D VERSION=3`,
		Args: readsStdinOnce,
		Run: c.action(func(_ context.Context, args []string) error {
			if runtime.GOOS == "windows" {
				args = expandWildcards(args)
			}
			return c.check(args, options, asJSON, together)
		}),
	}
	addDocumentFlags(cmd, &options)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the diagnostics as JSON")
	cmd.Flags().BoolVar(&together, "together", false, "also check the files against each other")
	return cmd
}

func (c *cli) check(paths []string, options codec.Options, asJSON, together bool) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	var verdicts []verdict
	for _, path := range paths {
		for _, v := range c.judge(path, options, together) {
			if !together {
				v.container = nil // so that many files need not be in memory at once
			}
			verdicts = append(verdicts, v)
		}
	}
	judgeTogether(verdicts)
	var outcome error
	list := []diagnosticJSON{}
	for _, v := range verdicts {
		if slices.ContainsFunc(v.diagnostics, func(d codec.Diagnostic) bool { return d.Level >= codec.Warning }) {
			outcome = errReported
		}
		switch {
		case asJSON:
			list = v.appendJSON(list)
		case v.unreadable != nil:
			c.printError(v.unreadable)
		default:
			_ = c.report(v.label, v.diagnostics...) // Warnings decide the outcome too.
		}
	}
	if asJSON {
		if err := c.writeOutput("", func(w io.Writer) error { return writeJSON(w, diagnosticsJSON{list}) }); err != nil {
			return err
		}
	}
	return outcome
}

// A verdict is what was found in a file, or in one of its containers.
type verdict struct {
	file, label string
	index       int    // from 1, if the file holds containers
	name        string // of that container's array
	diagnostics []codec.Diagnostic
	container   *codec.File // nil if there is none to check with the others
	unreadable  error       // then also the only diagnostic
}

func (c *cli) judge(path string, options codec.Options, together bool) []verdict {
	in, err := c.load(path)
	whole := verdict{file: in.name, label: in.name}
	switch refusal, refused := errors.AsType[*codec.InputError](err); {
	case together && in.Containers == nil && codec.IsHLSLRootSignature(in.source):
		whole.container, whole.diagnostics = codec.CompileHLSL(in.source, codec.HLSLOptions{})
	case refused:
		whole.diagnostics = []codec.Diagnostic{refusal.Diagnostic}
	case err != nil:
		whole.diagnostics, whole.unreadable = failure(err), err
	case in.Containers == nil:
		doc := in.encode(options)
		whole.container, whole.diagnostics = doc.File, doc.Diagnostics
	default:
		verdicts := make([]verdict, len(in.Containers))
		for i, found := range in.Containers {
			verdicts[i] = verdict{file: in.name, label: in.label(i), index: i + 1, name: found.Name}
			verdicts[i].container, verdicts[i].diagnostics = checkContainer(found.Data)
		}
		return verdicts
	}
	return []verdict{whole}
}

func judgeTogether(verdicts []verdict) {
	var members []codec.Member
	var judged []*verdict
	for i, v := range verdicts {
		if v.container != nil {
			members, judged = append(members, codec.Member{Name: v.label, File: v.container}), append(judged, &verdicts[i])
		}
	}
	for i, found := range codec.CheckTogether(members) {
		judged[i].diagnostics = append(judged[i].diagnostics, found...)
	}
}

func checkContainer(data []byte) (*codec.File, []codec.Diagnostic) {
	file, err := codec.Read(data)
	if err != nil {
		return nil, failure(err)
	}
	return file, file.Check()
}

func failure(err error) []codec.Diagnostic {
	return []codec.Diagnostic{{Level: codec.Error, Message: err.Error()}}
}

type diagnosticsJSON struct {
	Diagnostics []diagnosticJSON `json:"diagnostics"`
}

type diagnosticJSON struct {
	File    string `json:"file"`
	Index   int    `json:"index,omitempty"`
	Name    string `json:"name,omitempty"`
	Level   string `json:"level"`
	Message string `json:"message"`
	Rule    string `json:"rule,omitempty"`
	Path    string `json:"path,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Offset  *int   `json:"offset,omitempty"` // 0 is an offset too
	Size    *int   `json:"size,omitempty"`
}

func (v verdict) appendJSON(list []diagnosticJSON) []diagnosticJSON {
	for _, d := range v.diagnostics {
		item := diagnosticJSON{
			File: v.file, Index: v.index, Name: v.name,
			Level: d.Level.String(), Message: d.Message, Rule: d.Rule, Path: d.Path,
			Line: d.Line, Column: d.Column,
		}
		if d.Bytes != (codec.Span{}) {
			item.Offset, item.Size = new(d.Bytes.Start), new(d.Bytes.End-d.Bytes.Start)
		}
		list = append(list, item)
	}
	return list
}
