package components

import (
	"bytes"
	"cmp"
	"fmt"
	"hash/adler32"
	"path"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const (
	actionNew      = "new"
	actionPick     = "pick"      // Value is the index of one of the containers on offer
	actionTooLarge = "too-large" // the file named Value was not worth reading
)

var fileActions = actions{
	actionOpen: onFile(func(s *state, e Event) []Effect {
		s.leaveRow(e.Value)
		if e.End > 1 {
			return s.gather(e, s.readFiles(e.Value, e.Data))
		}
		return s.open(e.Value, e.Data)
	}),
	actionNew: func(s *state, _ Event) []Effect {
		return append(s.load("untitled.yaml", ""), Effect{Kind: effectFocusText})
	},
	actionPick: func(s *state, e Event) []Effect {
		o := s.offer
		i, err := strconv.Atoi(e.Value)
		if err != nil || i < 0 || i >= len(o.found) {
			return nil
		}
		s.dialog, s.offer = nil, offer{}
		return o.take(s, o.found[i].Name, o.found[i].Data)
	},
	actionTooLarge: onFile(func(s *state, e Event) []Effect {
		s.refuse(e.Value, fmt.Sprintf("a container is limited to %d MiB, and text to %d MiB",
			codec.MaxContainerSize>>20, codec.MaxTextSize>>20))
		return s.gather(e, nil)
	}),
	actionUnreadable: onFile(func(s *state, e Event) []Effect {
		s.refuse(e.Value, errUnreadable.Error())
		return s.gather(e, nil)
	}),
	actionDownload:     func(s *state, _ Event) []Effect { return s.saveBytes() },
	actionDownloadText: func(s *state, _ Event) []Effect { return []Effect{{Kind: effectSaveText, Value: textName(s.name)}} },
}

// onFile is for an event that brings the Start'th of some files. The first clears what was said of earlier ones.
func onFile(act func(*state, Event) []Effect) func(*state, Event) []Effect {
	return func(s *state, e Event) []Effect {
		if e.Start == 0 {
			s.notice = ""
		}
		return act(s, e)
	}
}

// openedContainer is a file that was decoded, and what the decoder said of it.
type openedContainer struct {
	data        []byte
	diagnostics []codec.Diagnostic
}

// remarks returns what only the decoder could know, such as why a part became
// Content, for as long as the text still gives the bytes that were opened.
func (o openedContainer) remarks(b *build) []codec.Diagnostic {
	if len(o.diagnostics) == 0 || !bytes.Equal(o.data, b.file.Bytes()) {
		return nil
	}
	said := map[string]bool{}
	for _, d := range b.doc.Diagnostics {
		said[d.Message] = true
	}
	var remarks []codec.Diagnostic
	for _, d := range o.diagnostics {
		if said[d.Message] {
			continue
		}
		if field, ok := b.owner(d.Bytes.Start); ok {
			d.Text = b.doc.Locate(field, d.Bytes.Start)
		}
		remarks = append(remarks, d)
	}
	return remarks
}

// gather collects files that came at once, and opens them with the last.
func (s *state) gather(e Event, files []*workFile) []Effect {
	if s.gathered = append(s.gathered, files...); e.Start+1 < e.End || s.gathered == nil {
		return nil
	}
	files, s.gathered = s.gathered, nil
	return s.openFiles(files)
}

// isProgram reports whether a file is a listing or bare bitcode.
func isProgram(data []byte) bool {
	return codec.IsBitcode(string(data)) || codec.IsListing(string(data))
}

func (s *state) open(name string, data []byte) []Effect {
	if len(s.workspace.others) > 0 {
		if files := s.readFiles(name, data); s.mends(files) {
			return s.addFiles(files, true)
		}
	}
	if codec.IsContainer(data) {
		return s.openContainer(name, data)
	}
	input, err := codec.Identify(string(data))
	if input.Containers == nil && isProgram(data) {
		return s.load(textName(name), codec.DecodeListing(string(data)))
	}
	if input.Containers == nil && codec.IsHLSLRootSignature(string(data)) {
		return s.openHLSL(name, string(data))
	}
	if err != nil {
		if text := wrappedPDB(data); text != "" {
			s.tab = "source"
			return s.load(textName(name), text)
		}
		return s.refuse(name, err.Error())
	}
	switch len(input.Containers) {
	case 0:
		if !meantAsYAML(name, input.Text) {
			return s.refuse(name, notOurs)
		}
		return s.load(name, input.Text)
	case 1:
		return s.openContainer(foundName(name, "", 0, 1), input.Containers[0].Data)
	}
	return s.offerChoice(name, input, "open", (*state).openContainer)
}

const notOurs = "it is neither a container nor the YAML for one"

// meantAsYAML reports whether a text is worth showing in the editor, however broken.
func meantAsYAML(name, text string) bool {
	extension := strings.ToLower(path.Ext(name))
	return strings.Contains(text, "Parts") || strings.Contains(text, "!dxcontainer") ||
		(extension == ".yaml" || extension == ".yml") && strings.TrimSpace(text) != ""
}

// foundName makes a file name for a container that came as text, the i'th of n.
func foundName(file, array string, i, n int) string {
	switch {
	case n == 1:
		return withExtension(file, ".dxbc")
	case array != "":
		return array + ".dxbc"
	}
	return withExtension(file, "-"+strconv.Itoa(i+1)+".dxbc")
}

func (s *state) openContainer(name string, data []byte) []Effect {
	text, diagnostics := codec.DecodeAssembly(data)
	for _, d := range diagnostics {
		if d.Level == codec.Error {
			return s.refuse(name, d.Message)
		}
	}
	effects := s.load(name, text)
	s.download, s.opened = name, openedContainer{data: data, diagnostics: diagnostics}
	return append(effects, s.keepSettings())
}

// load hands a new document to the editor, which answers with an edit to it, as a rule an empty one.
func (s *state) load(name, text string) []Effect {
	data := []byte(text)
	s.document = document{identity: identity{name: name, origin: adler32.Checksum(data)}, text: text}
	s.dialog, s.arrival = nil, nil
	return append(s.clearSelection(), Effect{Kind: effectLoadText, Value: name, Data: data})
}

// loadExample loads a text that becomes a draft only once it is edited.
func (s *state) loadExample(name string, text []byte) []Effect {
	return append(s.load(name, string(text)), Effect{Kind: effectMarkExample})
}

const textUnchanged = " Your text is unchanged."

// refuse adds to the refusals on show, since several files may come at once.
func (s *state) refuse(name, reason string) []Effect {
	refusal := fmt.Sprintf("%q was not opened: %s", name, sentence(reason))
	if earlier, ok := strings.CutSuffix(s.notice, textUnchanged); ok && !strings.Contains(earlier, refusal) && len(earlier) < 500 {
		refusal = earlier + " " + refusal
	}
	s.notice = refusal + textUnchanged
	return nil
}

func (s *state) saveBytes() []Effect {
	if !s.needBytes("downloaded") {
		return nil
	}
	return []Effect{{Kind: effectSaveBytes, Value: s.containerName(), Data: s.build.file.Bytes()}}
}

func withExtension(name, extension string) string {
	return strings.TrimSuffix(name, path.Ext(name)) + extension
}

func textName(name string) string { return withExtension(name, ".yaml") }

// containerName keeps the name that a container came with: .cso, .dxil or any other.
func (s *state) containerName() string {
	return cmp.Or(s.download, withExtension(s.name, ".dxbc"))
}
