package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"math"
	"runtime"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

// checkFlags are what check was asked to do.
type checkFlags struct {
	options          codec.Options // Document is 0 for all of them
	asJSON, together bool
	deny, allow      ruleList
}

func (c *cli) checkCommand() *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]...",
		Short: "List what is wrong with YAML, listings or containers",
		Long: `Check lists the errors, warnings and notes of each file, which holds any number
of YAML documents or containers, or a listing. The exit status is 1 if there is
an error or a warning.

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
		if runtime.GOOS == "windows" {
			args = expandWildcards(args)
		}
		if !cmd.Flags().Changed("docnum") {
			flags.options.Document = 0
		}
		return c.check(args, flags)
	})
	addDocumentFlags(cmd, &flags.options)
	docnum := cmd.Flags().Lookup("docnum")
	docnum.Usage, docnum.DefValue = "check only YAML document `N` of each file", "0" // which help does not show
	cmd.Flags().BoolVar(&flags.asJSON, "json", false, "print the diagnostics as JSON")
	cmd.Flags().BoolVar(&flags.together, "together", false, "also check the files against each other")
	cmd.Flags().Var(&flags.deny, "deny", "count the notes of `RULE` as warnings")
	cmd.Flags().Var(&flags.allow, "allow", "leave out what `RULE` finds")
	return cmd
}

func (c *cli) check(paths []string, flags checkFlags) error {
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	verdicts := c.judgeAll(paths, flags)
	if flags.together {
		verdicts = slices.Values(judgeTogether(verdicts))
	}
	var outcome error
	var repeats folder
	list := []diagnosticJSON{}
	for v := range verdicts {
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

// A verdict is what was found in a file, or in one of its containers or documents.
type verdict struct {
	file, label string
	index       int    // from 1, if the file holds containers
	name        string // of that container's array
	document    int    // from 1, if the file holds several
	diagnostics []codec.Diagnostic
	container   *codec.File // nil if there is none to check with the others
	unreadable  error       // then also the only diagnostic
}

// judgeAll yields each verdict as it is reached, so that only one container need be in memory.
func (c *cli) judgeAll(paths []string, flags checkFlags) iter.Seq[verdict] {
	return func(yield func(verdict) bool) {
		for _, path := range paths {
			for v := range c.judge(path, flags) {
				if !yield(v) {
					return
				}
			}
		}
	}
}

func (c *cli) judge(path string, flags checkFlags) iter.Seq[verdict] {
	in, err := c.load(path)
	whole := verdict{file: in.name, label: in.name}
	switch refusal, refused := errors.AsType[*codec.InputError](err); {
	case in.isListing:
		whole.container, whole.diagnostics = codec.Assemble(in.source)
	case flags.together && in.Containers == nil && codec.IsHLSLRootSignature(in.source):
		whole.container, whole.diagnostics = codec.CompileHLSLWith(in.source, codec.HLSLOptions{}, flags.options.Macros)
	case refused:
		whole.diagnostics = []codec.Diagnostic{refusal.Diagnostic}
	case err != nil:
		whole.diagnostics, whole.unreadable = failure(err), err
	case in.link != nil && len(in.link.Files) > 0:
		return judgeWorkspace(in, flags.options)
	case in.Containers == nil:
		return judgeDocuments(in, flags.options)
	default:
		return judgeContainers(in)
	}
	return slices.Values([]verdict{whole})
}

func judgeContainers(in input) iter.Seq[verdict] {
	return func(yield func(verdict) bool) {
		for i, found := range in.Containers {
			v := verdict{file: in.name, label: in.label(i), index: i + 1, name: found.Name}
			if v.container, v.diagnostics = checkContainer(found.Data); !yield(v) {
				return
			}
		}
	}
}

// judgeWorkspace takes the files of a link as the page shows them.
func judgeWorkspace(in input, flags codec.Options) iter.Seq[verdict] {
	var verdicts []verdict
	first := codec.LinkedFile{Name: cmp.Or(in.link.Name, in.name), Text: in.Text, Options: in.withOptions(flags)}
	for _, f := range slices.Insert(slices.Clone(in.link.Files), 0, first) {
		if f.IsHLSL() {
			v := verdict{file: f.Name, label: f.Name}
			v.container, v.diagnostics = codec.CompileHLSLWith(f.Text, f.HLSL, f.Options.Macros)
			verdicts = append(verdicts, v)
			continue
		}
		file := input{name: f.Name, Input: codec.Input{Text: f.Text}, link: &codec.Link{Options: f.Options}}
		verdicts = slices.AppendSeq(verdicts, judgeDocuments(file, codec.Options{}))
	}
	return slices.Values(verdicts)
}

// judgeDocuments takes all of a text's documents, unless --docnum or a link has chosen one.
func judgeDocuments(in input, flags codec.Options) iter.Seq[verdict] {
	options := in.withOptions(flags)
	judged := func(number int, doc *codec.Document) verdict {
		v := verdict{file: in.name, label: in.name, container: doc.File, diagnostics: doc.Diagnostics}
		if len(doc.Documents) > 1 {
			v.document = number
		}
		return v
	}
	return func(yield func(verdict) bool) {
		if flags.Document > 0 || options.Document > 1 {
			options.Document = cmp.Or(flags.Document, options.Document)
			yield(judged(options.Document, codec.Encode(in.Text, options)))
			return
		}
		for number, doc := range codec.EncodeAll(in.Text, options.Macros) {
			if !yield(judged(number, doc)) {
				return
			}
		}
	}
}

func judgeTogether(each iter.Seq[verdict]) []verdict {
	// Every container must stay in memory. Past a fixed limit the collector would
	// never rest, so it gets a small share of the heap instead.
	if debug.SetMemoryLimit(-1) == softMemoryLimit {
		debug.SetMemoryLimit(math.MaxInt64)
		debug.SetGCPercent(50)
	}
	verdicts := slices.Collect(each)
	var members []codec.Member
	var judged []*verdict
	for i, v := range verdicts {
		if v.container == nil {
			continue
		}
		name := v.label
		if v.document > 0 {
			name = fmt.Sprintf("%s(%d)", name, v.document)
		}
		members, judged = append(members, codec.Member{Name: name, File: v.container}), append(judged, &verdicts[i])
	}
	for i, found := range codec.CheckTogether(members) {
		judged[i].diagnostics = append(judged[i].diagnostics, found...)
	}
	return verdicts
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
