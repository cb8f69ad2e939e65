package codec

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// Options are yaml2obj's ways to get several containers from one text.
type Options struct {
	Document int               // which YAML document to encode, from 1; 0 is the first too
	Macros   map[string]string // the values for [[NAME]] and [[NAME=default]]
}

// A Document is a YAML text and what came of it.
type Document struct {
	// File is the container, or nil if any diagnostic is an [Error].
	File *File

	// Diagnostics are about both the text and the bytes that it gave, in the
	// order of the text.
	Diagnostics []Diagnostic

	text      string
	expansion *yamlio.Expansion
	image     *container.Image // nil if the text is not YAML
}

// Encode builds a container from YAML. The text is UTF-8, or UTF-16 with a byte
// order mark; offsets into it refer to it as UTF-8 without the mark.
func Encode(text string, options Options) *Document {
	d := &Document{}
	root, err := d.parse(text, options)
	if err != nil {
		d.add(Diagnostic{Level: Error, Message: err.Message}, err.Span)
	} else {
		d.build(root)
	}
	d.numberLines()
	return d
}

// plainText returns text as UTF-8 without a byte order mark.
func plainText(text string) string {
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text) // bad input becomes U+FFFD, never an error
	if !strings.Contains(text, "\n") {                                      // YAML also ends lines with a bare CR
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return text
}

func (d *Document) parse(text string, options Options) (*yamlio.Node, *yamlio.Fault) {
	d.expansion = &yamlio.Expansion{}
	if len(text) > MaxTextSize {
		return nil, &yamlio.Fault{Message: "the text is larger than the limit of 128 MiB"}
	}
	d.text = plainText(text)
	if strings.HasPrefix(d.text, container.Magic) {
		return nil, &yamlio.Fault{Message: "this is a container and not YAML; decode turns it into YAML"}
	}
	expansion, err := yamlio.Expand(d.text, options.Macros)
	if err != nil {
		return nil, err
	}
	d.expansion = expansion
	documents, number := yamlio.Documents(expansion.Text), max(options.Document, 1)
	if number > max(len(documents), 1) {
		return nil, &yamlio.Fault{Message: fmt.Sprintf("there is no document %d: the text has %d", number, len(documents))}
	}
	for _, document := range documents[number-1:] { // yaml2obj passes over empty ones
		if root, _, err := yamlio.Parse(expansion.Text, document.Span); root != nil || err != nil {
			return root, err
		}
	}
	return nil, &yamlio.Fault{Message: "the document is empty; the smallest is Parts: []"}
}

func (d *Document) build(root *yamlio.Node) {
	var problems problem.List
	d.image = container.Build(root, &problems)
	faulted := map[*schema.Field]bool{}
	for _, p := range problems.Items {
		f := d.image.Tree.Lookup(p.Subject)
		faulted[f] = f != nil
		d.addProblem(p, f)
	}
	if d.image.Data == nil {
		return
	}
	d.File = &File{image: d.image}
	var broken problem.List
	reread := d.File.check(&broken)
	for _, p := range broken.Items {
		f := d.counterpart(reread.Tree.Lookup(p.Subject))
		if !faulted[f] { // else the text's own diagnostic says it better
			d.addBroken(p, f, reread)
		}
	}
}

// counterpart returns the field that wrote the bytes of one that was read back.
// Paths alone would not do: records are sorted, and patches move things.
func (d *Document) counterpart(read *schema.Field) *schema.Field {
	if read == nil {
		return nil
	}
	leaf := read.FirstLeaf()
	if leaf == nil {
		return d.image.Tree.Find(read.Path())
	}
	leaves := d.image.Map()
	i, _ := slices.BinarySearchFunc(leaves, leaf.Bytes.Start, func(f *schema.Field, start int) int { return f.Bytes.Start - start })
	var found *schema.Field
	for ; i < len(leaves) && leaves[i].Bytes.Start == leaf.Bytes.Start; i++ {
		// Shared bytes have several owners, of which the namesake is best.
		if f := leaves[i]; f.Key == leaf.Key && (found == nil || f.Parent.Index == leaf.Parent.Index) {
			found = f
		}
	}
	for ; found != nil && leaf != read; leaf = leaf.Parent {
		found = found.Parent
	}
	return found
}

// addProblem records a problem with a field of the text.
func (d *Document) addProblem(p *problem.Problem, f *schema.Field) {
	span := p.Text
	if span == (problem.Span{}) && f != nil {
		span = d.headline(f, -1)
	}
	d.add(diagnose(p, f), span)
}

// addBroken records a problem that was found in the bytes, at the text that wrote them.
func (d *Document) addBroken(p *problem.Problem, f *schema.Field, reread *container.Image) {
	found := diagnose(p, reread.Tree.Lookup(p.Subject))
	if f != nil {
		bytes := found.Bytes
		found = diagnose(p, f)
		found.Bytes = bytes
	} else if found.Bytes.Start < len(d.image.Data) {
		f, _ = d.image.Owner(found.Bytes.Start)
	}
	d.add(found, d.headline(f, found.Bytes.Start))
}

// add records a diagnostic at a span of the expanded text.
func (d *Document) add(found Diagnostic, span problem.Span) {
	found.Text = Span(d.expansion.Original(span))
	d.Diagnostics = append(d.Diagnostics, found)
}

func (d *Document) numberLines() {
	slices.SortStableFunc(d.Diagnostics, func(a, b Diagnostic) int { return a.Text.Start - b.Text.Start })
	line, column, counted := 1, 1, 0
	for i := range d.Diagnostics {
		found := &d.Diagnostics[i]
		passed := d.text[counted:found.Text.Start]
		if newline := strings.LastIndexByte(passed, '\n'); newline >= 0 {
			line, column = line+strings.Count(passed, "\n"), 1
			passed = passed[newline+1:]
		}
		column += utf8.RuneCountInString(passed)
		found.Line, found.Column, counted = line, column, found.Text.Start
	}
}

// check applies the rules to the file as a reader would see it, and returns that view.
func (f *File) check(problems *problem.List) *container.Image {
	if f.reread == nil {
		var err error
		if f.reread, err = f.image.Reread(); err != nil {
			rules.NotAContainer(problems)
			return f.image
		}
	}
	rules.Check(f.reread, problems)
	return f.reread
}
