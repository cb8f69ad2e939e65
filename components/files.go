package components

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/dxplay/codec"
)

// maxFileRead is enough of a file to tell that it is too large for any use.
const maxFileRead = codec.MaxTextSize + 1

var fileActions = actions{
	actionOpen: func(s *state, e Event) []Effect { return s.open(e.Value, e.Data) },
	actionUnreadable: func(s *state, e Event) []Effect {
		return s.refuse(e.Value, "the browser could not read it, as happens with a folder")
	},
	actionDownload:     func(s *state, _ Event) []Effect { return s.download() },
	actionDownloadText: func(s *state, _ Event) []Effect { return []Effect{{Kind: effectSaveText, Value: textName(s.name)}} },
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

func (s *state) open(name string, data []byte) []Effect {
	if codec.IsContainer(data) {
		return s.openContainer(name, data)
	}
	if len(data) > codec.MaxTextSize {
		return s.refuse(name, fmt.Sprintf("it is not a container, and text is limited to %d MiB", codec.MaxTextSize>>20))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil || !isDocument(name, text) {
		return s.refuse(name, "it is not a container, which starts with DXBC, nor the YAML of one")
	}
	return s.load(name, text)
}

func (s *state) openContainer(name string, data []byte) []Effect {
	text, diagnostics := codec.Decode(data)
	for _, d := range diagnostics {
		if d.Level == codec.Error {
			return s.refuse(name, d.Message)
		}
	}
	effects := s.load(name, []byte(text))
	s.opened = openedContainer{data: data, diagnostics: diagnostics}
	return effects
}

// isDocument tells YAML, however broken, from a file that was picked by mistake.
func isDocument(name string, text []byte) bool {
	if len(text) == 0 || bytes.IndexByte(text, 0) >= 0 {
		return false
	}
	return isYAMLName(name) || bytes.Contains(text, []byte("!dxcontainer")) || bytes.Contains(text, []byte("Parts:"))
}

// load hands a new document to the editor, which sends it back as any other edit.
func (s *state) load(name string, text []byte) []Effect {
	s.document, s.dialog = document{name: name}, nil
	return append(s.clearSelection(), Effect{Kind: effectLoadText, Value: name, Data: text})
}

func (s *state) refuse(name, reason string) []Effect {
	s.notice = fmt.Sprintf("%q was not opened: %s. Your text is unchanged.", name, strings.TrimSuffix(reason, "."))
	return nil
}

func (s *state) download() []Effect {
	if s.build == nil || s.broken {
		s.notice = "Nothing was downloaded, because the text gives no bytes as it stands."
		return nil
	}
	return []Effect{{Kind: effectSaveBytes, Value: s.containerName(), Data: s.build.file.Bytes()}}
}

func isYAMLName(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

func withExtension(name, extension string) string {
	return strings.TrimSuffix(name, path.Ext(name)) + extension
}

func textName(name string) string { return withExtension(name, ".yaml") }

// containerName keeps the name that a container came with: .cso, .dxil or any other.
func (s *state) containerName() string {
	if s.opened.data != nil {
		return s.name
	}
	return withExtension(s.name, ".dxbc")
}
