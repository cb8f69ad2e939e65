package components

import (
	"errors"
	"hash/crc32"
	"path"
	"slices"
	"sort"

	"example.com/dxplay/codec"
)

// How a row gets into the editor, and its edits into the file around it.
const (
	actionAddRow        = "add-row"        // to the workspace; Value is the row's name
	actionRevertRow     = "revert-row"     // Value is its name
	actionDownloadOuter = "download-outer" // Value is the name of one of the file's rows

	effectSaveOuter = "save-outer" // download Files[0] as Value, with Data spread over Ranges, which are in order
)

var shelfEditActions = actions{
	actionAddRow: onRow(func(s *state, r *row) []Effect {
		if f := s.readRow(r); f != nil && !s.inWorkspace(r) {
			return s.addFiles([]*workFile{f}, false)
		}
		return nil
	}),
	actionRevertRow: onRow(func(s *state, r *row) []Effect {
		edit := s.rowEdits[r.key()]
		delete(s.rowEdits, r.key())
		if r != s.rowInEditor() {
			return nil
		}
		effects := s.loadRow(r)
		if effects == nil && edit != nil {
			s.rowEdits[r.key()] = edit
		}
		return effects
	}),
	actionDownloadOuter: onRow((*state).saveOuter),
}

// A rowEdit is a row's text as it last was in the editor, if that does not give the row's bytes.
type rowEdit struct {
	identity
	text string
	data []byte // nil if the text has an error
}

// A rowKey stays the same when a file is opened again.
type rowKey struct {
	name string
	sum  uint32
}

func (r *row) key() rowKey { return rowKey{r.name, r.sum} }

// rowInEditor goes by the download's name, which a draft keeps over undo, renaming and reloads.
// A whole file's name has no hash in it, so that takes more proof.
func (s *state) rowInEditor() *row {
	if s.shelf.survey == nil {
		return nil
	}
	r := s.shelf.byName[s.download]
	if r != nil && r.isWholeFile() && !r.visited {
		return nil
	}
	return r
}

// leaveRow is for a file that is opened by itself, and may have the name of a row.
func (s *state) leaveRow(name string) {
	if s.shelf.survey != nil && s.shelf.byName[name] != nil {
		s.shelf.byName[name].visited = false
	}
}

func (s *state) inWorkspace(r *row) bool {
	return r == s.rowInEditor() || r.visited && slices.ContainsFunc(s.workspace.others, func(f *workFile) bool { return f.download == r.name })
}

// noteEdit keeps the editor's text with its row, so that several shaders of a file can be edited in turn.
func (s *state) noteEdit() {
	r := s.rowInEditor()
	if r == nil || s.doc == nil {
		return
	}
	edit := &rowEdit{identity: s.identity, text: s.text}
	if !s.broken {
		edit.data = s.build.file.Bytes()
	}
	if s.rowEdits == nil {
		s.rowEdits = map[rowKey]*rowEdit{}
	}
	if s.rowEdits[r.key()] = edit; int64(len(edit.data)) == r.size() && crc32.ChecksumIEEE(edit.data) == r.sum {
		delete(s.rowEdits, r.key())
	}
}

// readRow returns a row's document, with any edits. If it cannot, it says why.
func (s *state) readRow(r *row) *workFile {
	if edit := s.rowEdits[r.key()]; edit != nil {
		r.visited = true
		return &workFile{identity: edit.identity, text: edit.text}
	}
	data, err := r.reread()
	if err != nil {
		s.refuse(r.label(), err.Error())
		return nil
	}
	text, diagnostics := codec.DecodeAssembly(data)
	if text == "" {
		s.refuse(r.label(), firstError(diagnostics))
		return nil
	}
	r.visited = true
	id := identity{name: r.name, download: r.name, origin: checksum(text), opened: openedContainer{data, diagnostics}}
	return &workFile{identity: id, text: text}
}

func (s *state) openRow(r *row) []Effect {
	if !s.inWorkspace(r) {
		return s.loadRow(r)
	}
	s.dialog = nil
	files := s.files()
	return s.showFile(files[slices.IndexFunc(files, func(f *workFile) bool { return f.download == r.name })].name, nil)
}

func (s *state) loadRow(r *row) []Effect {
	f := s.readRow(r)
	if f == nil {
		return nil
	}
	effects := s.load(f.name, f.text)
	s.identity = f.identity
	return append(effects, s.keepSettings(), Effect{Kind: effectFocus, Value: "show-shelf"})
}

// editedRows returns those of one file.
func (s *state) editedRows(file *File) (rows []*row) {
	for key := range s.rowEdits {
		if r := s.shelf.byName[key.name]; r != nil && r.file == file && r.sum == key.sum {
			rows = append(rows, r)
		}
	}
	sort.Slice(rows, func(i, j int) bool { return rows[i].index < rows[j].index })
	return rows
}

// saveOuter downloads a row's file with the edits to all its rows, or else nothing.
func (s *state) saveOuter(asked *row) []Effect {
	refuse := func(r *row, err error) []Effect {
		s.notice = "Nothing was downloaded, because of " + r.label() + ": " + sentence(err.Error())
		return nil
	}
	if _, err := asked.reread(); err != nil {
		return refuse(asked, err)
	}
	var overwrites []codec.Overwrite
	for _, r := range s.editedRows(asked.file) {
		more, err := r.replace(s.rowEdits[r.key()].data)
		if err != nil {
			return refuse(r, err)
		}
		overwrites = append(overwrites, more...)
	}
	effect := Effect{Kind: effectSaveOuter, Value: path.Base(asked.file.Name), Files: []*File{asked.file}}
	for _, o := range overwrites {
		effect.Ranges = append(effect.Ranges, Range{Start: int(o.Offset), End: int(o.Offset) + len(o.Data)})
		effect.Data = append(effect.Data, o.Data...)
	}
	return []Effect{effect}
}

func (r *row) replace(with []byte) ([]codec.Overwrite, error) {
	if r.inText != nil {
		return nil, errors.New("it is written as text, which cannot be put back")
	}
	if with == nil {
		return nil, errors.New("its text gives no bytes as it stands")
	}
	if _, err := r.reread(); err != nil {
		return nil, err
	}
	return r.Replace(with)
}
