package main

import (
	"context"
	"errors"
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
data, in parts, Patches, comments, macros and other documents alike.
--strip-debug leaves it out, and warns of any that it cannot.`,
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
			address := page + "#" + link.Fragment()
			if len(address) > codec.MaxLinkLength {
				c.say(codec.Warning, "the link has %d characters, and Firefox opens none longer than 1,000,000; send the file instead", len(address))
			}
			return c.writeText("", address+"\n")
		}),
	}
	picked.addFlags(cmd)
	cmd.Flags().StringVar(&base, "base", "http://127.0.0.1:8080/", "the `URL` of the playground")
	cmd.Flags().BoolVar(&strip, "strip-debug", false, "leave out what can hold source or paths")
	return cmd
}

func (c *cli) linkTo(o opened, options codec.Options, strip bool) (codec.Link, error) {
	link := codec.Link{Text: o.text, Options: options}
	if o.isListing {
		link = codec.Link{Text: codec.DecodeListing(o.source)}
	} else if o.doc == nil {
		text, diagnostics := codec.DecodeAssembly(o.Bytes())
		if text == "" {
			return link, c.report(o.name, diagnostics...)
		}
		link = codec.Link{Text: text}
	}
	if o.link != nil {
		link.Name = o.link.Name
		for _, file := range o.link.Files {
			file.Snippet = "" // it has been fetched
			link.Files = append(link.Files, file)
		}
	}
	if strip {
		link = link.Stripped()
	}
	if !utf8.ValidString(link.Text) {
		return link, errors.New("a link holds UTF-8, but the text is not; save it as UTF-8")
	}
	c.warnOfLeaks(link.Leaks())
	return link, nil
}

func (c *cli) warnOfLeaks(leaks []codec.Leak) {
	const most = 20
	for _, leak := range leaks[:min(len(leaks), most)] {
		cure := "--strip-debug leaves that out"
		if leak.Stays {
			cure = "stripping cannot remove that"
		}
		c.say(codec.Warning, "the link includes %s; it may give away source code or file paths, and %s", leak.What, cure)
	}
	if len(leaks) > most {
		c.say(codec.Warning, "the link includes %d more such things", len(leaks)-most)
	}
}
