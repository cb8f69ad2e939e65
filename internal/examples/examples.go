// Package examples holds the playground's gallery and lessons. Each is a YAML
// file whose first line is a comment that starts with its title.
package examples

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
)

//go:embed gallery lessons
var files embed.FS

// An Example is one document.
type Example struct {
	Name  string // its file's, less the number that orders it
	Title string
	Text  string
}

// Gallery returns the commented examples.
func Gallery() []Example { return read("gallery") }

// Lessons returns the guided lessons.
func Lessons() []Example { return read("lessons") }

// Companions returns the examples that are opened beside this one, which a comment of its own says it is "checked with".
func (e Example) Companions() []Example {
	return slices.DeleteFunc(Gallery(), func(other Example) bool { return !strings.Contains(e.Text, " checked with "+other.Name) })
}

func read(dir string) []Example {
	entries, _ := files.ReadDir(dir) // what is embedded cannot fail to be read
	all := make([]Example, len(entries))
	for i, entry := range entries {
		data, _ := fs.ReadFile(files, path.Join(dir, entry.Name()))
		text := string(data)
		_, name, _ := strings.Cut(entry.Name(), "-")
		title, _, _ := strings.Cut(strings.TrimPrefix(text, "# "), ":")
		all[i] = Example{Name: name, Title: title, Text: text}
	}
	return all
}
