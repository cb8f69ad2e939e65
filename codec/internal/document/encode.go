package document

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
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

	// Documents holds the line on which each of the text's YAML documents
	// starts, and Macros the first 100 macros of the chosen one.
	Documents []int
	Macros    []Macro

	Text      string
	options   Options
	Expansion *yamlio.Expansion
	Image     *container.Image // nil if the text is not YAML
	start     textPlace        // from which lines are counted; zero is the start of the text
	memory    memory
	findings  func() // adds the diagnostics; nil once it has

	disassembly *disassembly // nil until a lesson names an instruction
}

// A Macro is a [[NAME]] or [[NAME=default]] that [Options] can give a value.
type Macro struct {
	Name, Default string
	HasDefault    bool
}

// Encode builds a container from YAML.
func Encode(text string, options Options) *Document {
	return begin(PlainText(text), options, memory{}).Finish()
}

// begin gives the bytes of a plain text, and leaves the diagnostics for later.
func begin(text string, options Options, known memory) *Document {
	d := &Document{options: options, Expansion: &yamlio.Expansion{}, memory: known}
	documents, fault := d.split(text)
	if fault != nil {
		return d.refuse(fault)
	}
	return d.encodeFrom(documents)
}

// diagnose does what begin left.
func (d *Document) diagnose() *Document {
	d.findings()
	d.findings = nil
	d.noteOverrides()
	d.numberLines()
	return d
}

// EncodeAll is [Encode] for each of a text's documents that is not empty, with
// its number, and takes time in step with the text.
func EncodeAll(text string, macros map[string]string) iter.Seq2[int, *Document] {
	return func(yield func(int, *Document) bool) {
		whole := Document{options: Options{Macros: macros}, Expansion: &yamlio.Expansion{}}
		documents, fault := whole.split(PlainText(text))
		if fault != nil {
			yield(1, whole.refuse(fault).diagnose().withoutFixes())
			return
		}
		if !slices.ContainsFunc(documents, hasContent) {
			yield(1, whole.encodeFrom(documents).diagnose().withoutFixes())
			return
		}
		for i, document := range documents {
			d := whole
			if d.options.Document = i + 1; hasContent(document) && !yield(i+1, d.encodeFrom(documents).diagnose().withoutFixes()) {
				return
			}
		}
	}
}

func hasContent(document yamlio.Document) bool { return !document.Empty }

func (d *Document) refuse(fault *yamlio.Fault) *Document {
	d.findings = func() { d.addFault(fault) }
	return d
}

// encodeFrom encodes the document that the options choose.
func (d *Document) encodeFrom(documents []yamlio.Document) *Document {
	number := max(d.options.Document, 1)
	if number > max(len(documents), 1) {
		return d.refuse(&yamlio.Fault{Message: fmt.Sprintf("there is no document %d: the text has %d", number, len(documents))})
	}
	skipped := slices.IndexFunc(documents[number-1:], hasContent) // yaml2obj passes over empty ones
	if skipped < 0 {
		return d.refuse(&yamlio.Fault{Message: "the document is empty; the smallest is Parts: []"})
	}
	chosen := number - 1 + skipped
	document := documents[chosen].Span
	written := d.Expansion.Original(document)
	d.start = textPlace{loc.LineStart(d.Text, written.Start), d.Documents[chosen] - 1}
	d.listMacros(written)
	if root, fault := d.memory.parser.Parse(d.Expansion.Text, document); fault != nil {
		d.findings = func() { d.recover(document, fault) }
	} else {
		d.build(root)
	}
	return d
}

// split expands the macros, and finds the text's documents.
func (d *Document) split(text string) ([]yamlio.Document, *yamlio.Fault) {
	if len(text) > yamlio.MaxSize {
		return nil, &yamlio.Fault{Message: "the text is larger than the limit of 128 MiB"}
	}
	d.Text = text
	if strings.HasPrefix(d.Text, container.Magic) {
		return nil, &yamlio.Fault{Message: "this is a container and not YAML; open it as a container to get its YAML"}
	}
	expansion, fault := yamlio.Expand(d.Text, d.options.Macros)
	if fault != nil {
		return nil, fault
	}
	d.Expansion = expansion
	documents, fault := yamlio.Documents(expansion.Text)
	if fault != nil {
		return nil, fault
	}
	line, counted := 1, 0
	for _, each := range documents {
		start := expansion.Original(each.Span).Start
		line, counted = line+strings.Count(d.Text[counted:start], "\n"), start
		d.Documents = append(d.Documents, line)
	}
	return documents, nil
}

func (d *Document) listMacros(document loc.Span) {
	const most = 100
	text := d.Text[document.Start:document.End]
	for m := range yamlio.Macros(text) {
		// FileCheck's patterns in comments and lists in lists look like macros too.
		line := text[max(m.Start-200, 0):m.Start]
		if strings.Contains(line[strings.LastIndexByte(line, '\n')+1:], "#") || strings.ContainsAny(m.Name, " ,\n") || m.Name == "" {
			continue
		}
		if len(d.Macros) == most {
			return
		}
		if !slices.ContainsFunc(d.Macros, func(known Macro) bool { return known.Name == m.Name }) {
			d.Macros = append(d.Macros, Macro{Name: m.Name, Default: m.Default, HasDefault: m.HasDefault})
		}
	}
}

// recover reports a fault in the YAML, and what else is wrong around it.
func (d *Document) recover(document loc.Span, first *yamlio.Fault) {
	root, faults := yamlio.Recover(d.Expansion.Text, document, first)
	for _, fault := range faults {
		d.addFault(fault)
	}
	if root == nil {
		return
	}
	var problems problem.List
	d.Image = container.Bind(root, &problems)
	for _, p := range problems.Items {
		if p.Text != (loc.Span{}) { // what is missing may be on a faulty line
			d.addProblem(p, d.Image.Tree.Lookup(p.Subject))
		}
	}
}

func (d *Document) build(root *yamlio.Node) {
	if root == nil { // the document held only an anchor
		root = &yamlio.Node{}
	}
	var problems problem.List
	if d.Image = container.Build(root, &problems, d.memory.cache); d.Image.Data != nil {
		d.File = &File{Image: d.Image, Source: d}
	}
	d.memory.cache, d.findings = d.Image.Cache, func() { d.check(&problems) }
}

// check reports the problems that building found, and then those of the bytes.
func (d *Document) check(problems *problem.List) {
	faulted := map[*schema.Field]bool{}
	for _, p := range problems.Items {
		f := d.Image.Tree.Lookup(p.Subject)
		faulted[f] = faulted[f] || f != nil && p.Level >= problem.Warning
		d.addProblem(p, f)
	}
	if d.File == nil {
		return
	}
	d.checkLesson()
	var broken problem.List
	reread := d.File.check(&broken)
	for _, p := range broken.Items {
		f := d.counterpart(reread.Tree.Lookup(p.Subject))
		switch {
		case p.Leads: // it concerns the whole document, and so comes before all that follows from it
			d.add(Diagnose(p, reread.Tree.Lookup(p.Subject)), d.headline(nil, -1))
		case !faulted[f] || p.Omitted > 0: // else the text's own diagnostic says it better
			d.addBroken(p, f, reread)
		}
	}
}
