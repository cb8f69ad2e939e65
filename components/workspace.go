package components

import (
	"hash/adler32"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

// A workspace is the files that are checked together with the one in the editor:
// a root signature, and the other stages. They are kept with its draft.
type workspace struct {
	others   []*workFile
	position int       // of the editor's file among them
	replaced *workFile // what the last added file took the place of
	foreign  []foreignProblem
}

// A workFile is one file of a workspace, as text.
type workFile struct {
	identity
	text string
	hlsl *codec.HLSLOptions // nil if the text is YAML

	built       bool
	file        *codec.File // nil if the text has an error
	diagnostics []codec.Diagnostic
	documents   int
}

// identity is what a file has besides its text.
type identity struct {
	name     string          // of the file that the text came from
	download string          // the name for its bytes, if that is not derived from name
	options  codec.Options   // the chosen YAML document and the macros' values
	origin   uint32          // the checksum of the text as it came; 0 if unknown
	opened   openedContainer // zero unless that file was a container
}

func checksum(text string) uint32 { return adler32.Checksum([]byte(text)) }

func (f *workFile) edited() bool { return f.origin != checksum(f.text) }

// build turns the text into bytes, the first time that it is asked to.
func (f *workFile) build() *workFile {
	switch {
	case f.built:
	case f.hlsl != nil:
		f.file, f.diagnostics = codec.CompileHLSLWith(f.text, *f.hlsl, f.options.Macros)
	default:
		doc := codec.Encode(f.text, f.options)
		f.file, f.diagnostics, f.documents = doc.File, doc.Diagnostics, len(doc.Documents)
	}
	f.built = true
	return f
}

// files returns all the workspace's files in order, the editor's included.
func (s *state) files() []*workFile {
	shown := &workFile{identity: s.identity, text: s.text, built: true}
	if s.doc != nil {
		shown.file, shown.diagnostics, shown.documents = s.doc.File, s.doc.Diagnostics, len(s.doc.Documents)
	}
	return slices.Insert(slices.Clone(s.workspace.others), s.workspace.position, shown)
}

// newWorkspace holds all files but the one that is to be shown.
func newWorkspace(files []*workFile, shown int) workspace {
	return workspace{others: slices.Delete(slices.Clone(files), shown, shown+1), position: shown}
}

// stored spells the workspace as docs/drafts.md describes. The editor's file has only its place there.
func (w workspace) stored(shown identity) []string {
	if len(w.others) == 0 {
		return nil
	}
	var all []string
	for _, f := range w.others {
		all = append(all, f.stored())
	}
	return slices.Insert(all, w.position, url.Values{"shown": {"1"}, "origin": {formatOrigin(shown.origin)}}.Encode())
}

func formatOrigin(origin uint32) string { return strconv.FormatUint(uint64(origin), 10) }

func (f *workFile) stored() string {
	v := url.Values{
		"name": {f.name}, "download": {f.download}, "origin": {formatOrigin(f.origin)}, "text": {f.text},
		"doc": {strconv.Itoa(f.options.Document)}, "define": definitions(f.options.Macros),
	}
	if f.hlsl != nil {
		v["hlsl"], v["macro"] = []string{f.hlsl.Target}, []string{f.hlsl.Macro}
	}
	return v.Encode()
}

// restoreWorkspace reads what stored wrote. Files that are among those known need not be built again.
func (s *state) restoreWorkspace(stored []string, known []*workFile) {
	for i, spelled := range stored {
		v, _ := url.ParseQuery(spelled) // what is damaged shows as an error in that file
		origin, _ := strconv.ParseUint(v.Get("origin"), 10, 32)
		if v.Has("shown") {
			s.workspace.position, s.origin = min(i, len(s.workspace.others)), uint32(origin)
			continue
		}
		if i := slices.IndexFunc(known, func(f *workFile) bool { return f.name == v.Get("name") && f.stored() == spelled }); i >= 0 {
			s.workspace.others = append(s.workspace.others, known[i])
			continue
		}
		document, _ := strconv.Atoi(v.Get("doc"))
		f := &workFile{text: v.Get("text"), identity: identity{
			name: v.Get("name"), download: v.Get("download"), origin: uint32(origin),
			options: parseOptions(document, strings.Join(v["define"], "\n")),
		}}
		if v.Has("hlsl") {
			f.hlsl = &codec.HLSLOptions{Target: v.Get("hlsl"), Macro: v.Get("macro")}
		}
		s.workspace.others = append(s.workspace.others, f)
	}
}

// A foreignProblem is in a file that the editor does not show.
type foreignProblem struct {
	codec.Diagnostic
	in *workFile
}

// checkWorkspace returns what the editor's file breaks beside the others, and notes all that is wrong in those.
func (s *state) checkWorkspace() (own []codec.Diagnostic) {
	w := &s.workspace
	if w.foreign = nil; len(w.others) == 0 {
		return nil
	}
	var members []codec.Member
	var owners []*workFile
	files, found := s.files(), map[*workFile][]codec.Diagnostic{}
	for _, f := range files {
		for _, each := range f.build().allDocuments() {
			if found[f] = append(found[f], each.diagnostics...); each.File != nil {
				members, owners = append(members, each.Member), append(owners, f)
			}
		}
	}
	for i, between := range codec.CheckTogether(members) {
		found[owners[i]] = append(found[owners[i]], between...)
	}
	for i, f := range files {
		if i != w.position {
			for _, d := range slices.Concat(f.diagnostics, found[f]) {
				w.foreign = append(w.foreign, foreignProblem{d, f})
			}
		}
	}
	return found[files[w.position]]
}

// A checkedDocument has the diagnostics that its file does not already have.
type checkedDocument struct {
	codec.Member
	diagnostics []codec.Diagnostic
}

// allDocuments returns each of a text's documents, as the command line checks them, unless a later one has been chosen.
func (f *workFile) allDocuments() (all []checkedDocument) {
	if f.documents < 2 || f.options.Document > 1 {
		return []checkedDocument{{Member: codec.Member{Name: f.name, File: f.file}}}
	}
	for number, doc := range codec.EncodeAll(f.text, f.options.Macros) {
		each := checkedDocument{Member: codec.Member{Name: f.name + "(" + strconv.Itoa(number) + ")", File: doc.File}}
		if all != nil {
			each.diagnostics = doc.Diagnostics
		}
		all = append(all, each)
	}
	return all
}

// listed words the problem for the list of all, where it has no place in the editor's text.
func (p foreignProblem) listed() codec.Diagnostic {
	return codec.Diagnostic{Level: p.Level, Rule: p.Rule, Message: p.in.name + ": " + p.Message}
}

// foreignAt returns the problem at an index of s.problems, if it is in another file.
func (s *state) foreignAt(index int) (foreignProblem, bool) {
	foreign := s.workspace.foreign
	if i := index - (len(s.problems) - len(foreign)); i >= 0 && i < len(foreign) {
		return foreign[i], true
	}
	return foreignProblem{}, false
}
