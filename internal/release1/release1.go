// Package release1 gives tests the samples that the first release wrote, which
// every later one must open whole. README.md says how they were made.
package release1

import (
	"bytes"
	"compress/gzip"
	"embed"
	"encoding/hex"
	"encoding/json"
	"io/fs"
	"path"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

//go:embed testdata
var samples embed.FS

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // The samples never change.
	}
	return value
}

func read(name string) []byte { return must(samples.ReadFile("testdata/" + name)) }

// A Document is a text, and what release 1 made of it.
type Document struct {
	Text    string
	Bytes   []byte
	Decoded string
	Link    string

	fields, patches, lesson string
}

// EachDocument runs a subtest for every document.
func EachDocument(t *testing.T, test func(*testing.T, Document)) {
	t.Helper()
	for _, entry := range must(samples.ReadDir("testdata/documents")) {
		sections := map[string]string{}
		for _, file := range txtar.Parse(read("documents/" + entry.Name())).Files {
			sections[file.Name] = string(file.Data)
		}
		document := Document{
			Text:    sections["text"],
			Bytes:   must(hex.DecodeString(strings.ReplaceAll(sections["bytes"], "\n", ""))),
			Decoded: sections["decoded"],
			Link:    strings.TrimSpace(sections["link"]),
			fields:  sections["fields"],
			patches: sections["patches"],
			lesson:  sections["lesson"],
		}
		t.Run(strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())), func(t *testing.T) { test(t, document) })
	}
}

// Shared is one text that the page shared in both ways, with a macro, a
// document, a field and a tab chosen.
type Shared struct {
	Long, Short string // what follows the site's address
	Text        string
	Bytes       []byte
	Store       fs.FS // the server's data directory
}

// Links returns what the page shared.
func Links() Shared {
	links := strings.Fields(strings.ReplaceAll(string(read("links.txt")), "http://127.0.0.1:18431", ""))
	return Shared{
		Long:  links[0],
		Short: links[1],
		Text:  string(read("snippets/ebm3kuxedd2ketjh.yaml")),
		Bytes: read("linked.bin"),
		Store: must(fs.Sub(samples, "testdata/snippets")),
	}
}

// Storage is all that the page kept in a browser.
type Storage struct {
	LocalStorage    map[string]string `json:"localStorage"`
	DatabaseVersion int               `json:"databaseVersion"`
	Texts           map[string]string `json:"texts"` // the database's one store
}

// Drafts returns the storage of a browser with three drafts.
func Drafts() *Storage {
	storage, text := &Storage{}, must(gzip.NewReader(bytes.NewReader(read("drafts.json.gz"))))
	return must(storage, json.NewDecoder(text).Decode(storage))
}
