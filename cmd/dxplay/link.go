package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) linkCommand() *cobra.Command {
	var (
		picked selection
		base   string
		strip  bool
	)
	cmd := &cobra.Command{
		Use:   "link [FILE]",
		Short: "Print a link that holds a whole container",
		Long: `Link prints an address that opens the YAML or container in the playground. The
link holds the whole text, so nothing is uploaded and any copy of the site opens it.

Debug builds hold the shader's source and its author's paths. Link warns of such
parts, and --strip-debug leaves them out.`,
		Example: `  dxplay link shader.dxil --strip-debug
  dxplay link repro.yaml --base https://example.com/dxplay/`,
		Args: cobra.MaximumNArgs(1),
		Run: c.action(func(_ context.Context, args []string) error {
			o, err := c.open(args, picked, codec.Error)
			if err != nil {
				return err
			}
			link, err := c.linkTo(o, o.withOptions(picked.options), strip)
			if err != nil {
				return err
			}
			page, _, _ := strings.Cut(base, "#")
			if !strings.HasSuffix(page, ".html") && !strings.Contains(page, "?") {
				page = strings.TrimSuffix(page, "/") + "/"
			}
			return c.writeText("", page+"#"+link.Fragment()+"\n")
		}),
	}
	picked.addFlags(cmd)
	cmd.Flags().StringVar(&base, "base", "http://127.0.0.1:8080/", "the `URL` of the playground")
	cmd.Flags().BoolVar(&strip, "strip-debug", false, "leave out the parts that can hold source or paths")
	return cmd
}

func (c *cli) linkTo(o opened, options codec.Options, strip bool) (codec.Link, error) {
	change := o.StripDebug()
	if !strip {
		if names := debugPartNames(o.File); names != "" {
			fmt.Fprintf(c.stderr, "dxplay: warning: the link includes %s, which can hold source code and file paths; --strip-debug leaves them out\n", names)
		}
		if o.HasStrayData() {
			fmt.Fprintln(c.stderr, "dxplay: warning: the link includes bytes outside every part, which may be debug data; --strip-debug leaves them out")
		}
		change = codec.Change{}
	}
	// Only the chosen document is known to be clean, so after stripping no other may come along.
	if o.doc == nil || strip && len(o.doc.Documents) > 1 {
		data, err := o.Change(change)
		if err != nil {
			return codec.Link{}, err
		}
		text, diagnostics := codec.Decode(data)
		if text == "" {
			return codec.Link{}, c.report(o.name, diagnostics...)
		}
		return codec.Link{Text: text}, nil
	}
	if len(o.doc.Documents) > 1 {
		fmt.Fprintln(c.stderr, "dxplay: warning: the link includes the text's other documents, which were not looked at; --strip-debug leaves them out")
	}
	if !utf8.ValidString(o.Text) {
		return codec.Link{}, errors.New("a link holds UTF-8, but the text is not; save it as UTF-8")
	}
	edits, err := o.doc.Change(change)
	return codec.Link{Text: codec.Apply(o.Text, edits), Options: options}, err
}

func debugPartNames(file *codec.File) string {
	var names []string
	for _, part := range file.Parts() {
		if part.Debug && !slices.Contains(names, part.Name) {
			names = append(names, part.Name)
		}
	}
	return strings.Join(names, ", ")
}
