package main

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime/debug"
	"slices"

	"example.com/dxplay/codec"
)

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
		others := 0
		for o := range operands(paths) {
			if o.isSpecial {
				c.noteSpecial(o.path)
				continue
			}
			in, err := input{name: o.path}, o.err
			if err == nil && o.inFolder {
				in, err = c.loadFromFolder(o.path)
			} else if err == nil {
				in, err = c.load(o.path)
			}
			if errors.Is(err, errNotOurs) {
				others++
				continue
			}
			for v := range judge(in, err, flags) {
				if !yield(v) {
					return
				}
			}
		}
		if others > 0 {
			c.say(codec.Note, "files that hold no container were passed over: %d", others)
		}
	}
}

func judge(in input, err error, flags checkFlags) iter.Seq[verdict] {
	whole := verdict{file: in.name, label: in.name}
	switch refusal, refused := errors.AsType[*codec.InputError](err); {
	case in.isListing:
		whole.container, whole.diagnostics = codec.Assemble(in.source)
	case flags.together && in.members == nil && codec.IsHLSLRootSignature(in.source):
		whole.container, whole.diagnostics = codec.CompileHLSLWith(in.source, codec.HLSLOptions{}, flags.options.Macros)
	case refused:
		whole.diagnostics = []codec.Diagnostic{refusal.Diagnostic}
	case err != nil:
		whole.diagnostics, whole.unreadable = failure(err), err
	case in.link != nil && len(in.link.Files) > 0:
		return judgeWorkspace(in, flags.options)
	case int(flags.index) > max(in.members.len(), 1):
		whole.diagnostics = failure(in.lacks(flags.index))
	case in.members == nil && in.damage == nil:
		return judgeDocuments(in, flags.options)
	default:
		return judgeContainers(in, flags.index)
	}
	return slices.Values([]verdict{whole})
}

// judgeContainers takes the one that --index picks, or all. What follows a file's
// only container is judged with it, and so is what follows a damaged one at its start.
func judgeContainers(in input, only ordinal) iter.Seq[verdict] {
	if only == 0 && in.whole != nil && in.members.len() == 1 && !in.leadsWithDamage() {
		in.members, in.damage = rosterOf(codec.Found{Data: in.whole}), nil
	}
	return func(yield func(verdict) bool) {
		if only == 0 && in.leadsWithDamage() {
			_, diagnostics := checkContainer(in.whole)
			isChecked := func(d codec.Diagnostic) bool { return d.Bytes.Start == 0 } // and so was not passed over
			in.damage = slices.Concat(diagnostics, slices.DeleteFunc(slices.Clone(in.damage), isChecked))
		}
		if in.damage != nil && !yield(verdict{file: in.name, label: in.name, diagnostics: in.damage}) {
			return
		}
		i := max(int(only), 1) - 1
		for m, err := range in.members.from(i) {
			v := verdict{file: in.name, label: in.label(i), index: i + 1, name: m.name}
			if err == nil {
				m.data, err = m.read()
			}
			if err != nil {
				v.diagnostics = failure(err)
			} else {
				v.container, v.diagnostics = checkContainer(m.data)
			}
			if i++; !yield(v) || only != 0 {
				return
			}
		}
	}
}

// judgeWorkspace takes the files of a link as the page shows them.
func judgeWorkspace(in input, flags codec.Options) iter.Seq[verdict] {
	var verdicts []verdict
	first := codec.LinkedFile{Name: cmp.Or(in.link.Name, in.name), Text: in.text, Options: in.withOptions(flags)}
	for _, f := range slices.Insert(slices.Clone(in.link.Files), 0, first) {
		if f.IsHLSL() {
			v := verdict{file: f.Name, label: f.Name}
			v.container, v.diagnostics = codec.CompileHLSLWith(f.Text, f.HLSL, f.Options.Macros)
			verdicts = append(verdicts, v)
			continue
		}
		file := input{name: f.Name, text: f.Text, link: &codec.Link{Options: f.Options}}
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
			yield(judged(options.Document, codec.Encode(in.text, options)))
			return
		}
		for number, doc := range codec.EncodeAll(in.text, options.Macros) {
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
