package components

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/dxplay/codec"
)

// How files join a workspace, and leave it.
const (
	actionAddFile    = "add-companion"    // the file named Value, which holds Data
	actionRemoveFile = "remove-companion" // Value is its name
	actionKeepBoth   = "keep-both"        // bring back the file that was replaced

	effectShelveFile = "shelve-file" // store Data as a draft of its own, with settings as effectKeepSettings has them

	maxOtherFiles = codec.MaxLinkedFiles
)

var workspaceActions = actions{
	actionAddFile: onFile(func(s *state, e Event) []Effect {
		// An earlier file of the same choice may be on offer still.
		if input, _ := codec.Identify(string(e.Data)); len(input.Containers) > maxOtherFiles && (e.Start == 0 || s.dialog == nil) {
			return s.offerChoice(e.Value, input, "check with the file in the editor", (*state).addFile)
		}
		return s.addFile(e.Value, e.Data)
	}),
	actionRemoveFile: func(s *state, e Event) []Effect {
		files, shown := s.files(), s.workspace.position
		i := indexOfFile(files, e.Value)
		if i < 0 || i == shown {
			return nil
		}
		shelving := s.shelve(files[i])
		if i < shown {
			shown--
		}
		return append(shelving, s.rearrange(slices.Delete(files, i, i+1), shown)...)
	},
	actionKeepBoth: func(s *state, _ Event) []Effect {
		files, older := s.files(), s.workspace.replaced
		if older == nil || len(files) > maxOtherFiles {
			return nil
		}
		older.name = freeName(files, older.name)
		return s.rearrange(append(files, older), s.workspace.position)
	},
}

func (s *state) addFile(name string, data []byte) []Effect {
	added := s.readFiles(name, data)
	if added == nil {
		return nil
	}
	return s.addFiles(added, false)
}

func indexOfFile(files []*workFile, name string) int {
	return slices.IndexFunc(files, func(f *workFile) bool { return f.name == name })
}

// readFiles returns the documents that a file holds, sound or not. If there are none, it says why.
func (s *state) readFiles(name string, data []byte) (files []*workFile) {
	add := func(id identity, text string, hlsl *codec.HLSLOptions) {
		id.origin = checksum(text)
		files = append(files, &workFile{identity: id, text: text, hlsl: hlsl})
	}
	switch input, err := codec.Identify(string(data)); {
	case input.Containers == nil && isProgram(data):
		add(identity{name: textName(name)}, codec.DecodeListing(string(data)), nil)
	case !codec.IsContainer(data) && input.Containers == nil && codec.IsHLSLRootSignature(string(data)):
		text, _, _ := transform.String(unicode.BOMOverride(unicode.UTF8.NewDecoder()), string(data)) // bad input becomes U+FFFD
		add(identity{name: name}, text, &codec.HLSLOptions{})
	case err != nil:
		if text := wrappedPDB(data); text != "" {
			add(identity{name: textName(name)}, text, nil)
		} else {
			s.refuse(name, err.Error())
		}
	case input.Containers == nil && !meantAsYAML(name, input.Text):
		s.refuse(name, notOurs)
	case input.Containers == nil:
		add(identity{name: name}, input.Text, nil)
	case len(input.Containers) > maxOtherFiles:
		s.refuse(name, tooManyFiles)
	default:
		if input.PassedOver != "" {
			s.notice = name + ": " + sentence(input.PassedOver)
		}
		for i, found := range input.Containers {
			label := name
			if !codec.IsContainer(data) {
				label = foundName(name, found.Name, i, len(input.Containers))
			}
			if text, diagnostics := codec.DecodeAssembly(found.Data); text == "" {
				s.refuse(label, diagnostics[0].Message)
			} else {
				add(identity{name: label, download: label, opened: openedContainer{found.Data, diagnostics}}, text, nil)
			}
		}
	}
	return files
}

var tooManyFiles = "at most " + strconv.Itoa(maxOtherFiles+1) + " containers are checked together"

// readMembers returns the containers that a file holds or describes. If there are none, it says why.
func (s *state) readMembers(name string, data []byte) (members []codec.Member) {
	for _, f := range s.readFiles(name, data) {
		if f.build().file == nil {
			s.refuse(name, firstError(f.diagnostics))
			return nil
		}
		members = append(members, codec.Member{Name: f.name, File: f.file})
	}
	return members
}

func firstError(diagnostics []codec.Diagnostic) string {
	d := diagnostics[slices.IndexFunc(diagnostics, func(d codec.Diagnostic) bool { return d.Level == codec.Error })]
	return problemPlace(d) + ": " + d.Message
}

// openFiles takes files that were opened or dropped at once. They make a new
// workspace, unless one of them is a newer version of a file in this one.
func (s *state) openFiles(opened []*workFile) []Effect {
	if s.mends(opened) {
		return s.addFiles(opened, true)
	}
	if len(opened) > maxOtherFiles+1 {
		s.refuse(opened[maxOtherFiles+1].name, "from it on, none was: "+tooManyFiles)
		opened = opened[:maxOtherFiles+1]
	}
	shown := slices.IndexFunc(opened, func(f *workFile) bool { return f.hlsl == nil })
	if shown < 0 { // the editor holds only YAML
		s.notice = "Nothing was opened: root signatures are checked with a shader. Drop one alone, or with its shaders."
		return nil
	}
	for i, f := range opened {
		f.name = freeName(opened[:i], f.name)
	}
	notice := strings.TrimSuffix(s.notice, textUnchanged)
	effects := s.load(opened[shown].name, opened[shown].text)
	s.identity, s.workspace = opened[shown].identity, newWorkspace(opened, shown)
	s.arrival = &arrival{file: opened[shown], loaded: true, notice: notice}
	return append(effects, s.keepSettings())
}

// mends reports whether any of these files is a newer version of one in the workspace.
func (s *state) mends(opened []*workFile) bool {
	files := s.files()
	return len(files) > 1 && slices.ContainsFunc(opened, func(f *workFile) bool { return olderVersion(files, f, true) >= 0 })
}

// addFiles puts each file in the place of its older version, or else after the rest.
// Only what is opened, as against added, can replace the editor's file.
func (s *state) addFiles(added []*workFile, opening bool) (effects []Effect) {
	files, shown := s.files(), s.workspace.position
	inEditor := files[shown]
	var replaced *workFile
	for _, f := range added {
		switch i := olderVersion(files, f, opening); {
		case i >= 0 && !slices.Contains(added, files[i]) && (i != shown || opening && f.hlsl == nil):
			if files[i].text != f.text {
				replaced, effects = files[i], append(effects, s.shelve(files[i])...)
			}
			f.succeed(files[i], files)
			files[i] = f
		case len(files) > maxOtherFiles:
			s.refuse(f.name, tooManyFiles)
		default:
			f.name = freeName(files, f.name)
			files = append(files, f)
		}
	}
	if files[shown] != inEditor {
		return append(effects, s.switchTo(files, shown, &arrival{notice: s.notice, replaced: replaced})...)
	}
	effects = append(effects, s.rearrange(files, shown)...)
	s.workspace.replaced, s.tab = replaced, ""
	return effects
}

// succeed takes over the choices that were made for an older version.
func (f *workFile) succeed(older *workFile, files []*workFile) {
	if isNamesake(older.name, f.name) {
		f.name = older.name
	} else {
		f.name = freeName(files, f.name)
	}
	if f.hlsl != nil && older.hlsl != nil && strings.Contains(f.text, older.hlsl.Macro) {
		f.hlsl, f.built = older.hlsl, false
	}
}

// olderVersion returns the index of the file that has f's name and its part to play, or -1.
// HLSL that is opened also stands for the only other HLSL, whatever its name.
func olderVersion(files []*workFile, f *workFile, opening bool) int {
	i := slices.IndexFunc(files, func(other *workFile) bool {
		return isNamesake(other.name, f.name) && (other.build().file == nil || f.build().file == nil || other.stage() == f.stage())
	})
	isHLSL := func(other *workFile) bool { return other.hlsl != nil }
	if only := slices.IndexFunc(files, isHLSL); i < 0 && opening && isHLSL(f) && !slices.ContainsFunc(files[only+1:], isHLSL) {
		return only
	}
	return i
}

// stage returns the start of the file's profile, such as "ps" or "rootsig".
func (f *workFile) stage() string {
	stage, _, _ := strings.Cut(f.file.Profile(), "_")
	return stage
}

// freeName tells a file from others of its name, as in "main (2).dxil".
func freeName(files []*workFile, name string) string {
	free := name
	for n := 2; indexOfFile(files, free) >= 0; n++ {
		free = numbered(name, n)
	}
	return free
}

func numbered(name string, n int) string {
	return withExtension(name, " ("+strconv.Itoa(n)+")"+path.Ext(name))
}

// isNamesake reports whether freeName could have made name from given.
func isNamesake(name, given string) bool {
	for n := 2; n <= maxOtherFiles+1 && name != given; n++ {
		if name == numbered(given, n) {
			return true
		}
	}
	return name == given
}

// shelve keeps a file that leaves the workspace as a draft, unless it is as it came.
func (s *state) shelve(f *workFile) []Effect {
	if !f.edited() {
		return nil
	}
	s.notice = "Your edits to " + strconv.Quote(f.name) + " are kept in Drafts, under More."
	effect := settingsEffect(effectShelveFile, f.identity, workspace{})
	effect.Data = []byte(f.text)
	return []Effect{effect}
}

// rearrange changes the other files, and leaves the editor's as it is.
func (s *state) rearrange(files []*workFile, shown int) []Effect {
	s.workspace = newWorkspace(files, shown)
	s.listProblems()
	return []Effect{underline(s.problems), s.keepSettings()}
}
