// Package link writes and reads share links.
package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
)

const (
	// MaxLength is the most characters in a link that every browser opens.
	// Firefox opens no longer address.
	MaxLength = 1_000_000

	// MaxFiles is the most [Link.Files] that [Parse] takes.
	MaxFiles = 16
)

// A Link is what a share link says. It holds the text itself, after "#v1=", or
// else the address of a stored snippet, as in "/s/ID".
type Link struct {
	Text    string
	Snippet string // the URL that the text is fetched from; "" if the link holds it
	Options document.Options
	Field   string // the path of the selected field
	Tab     string
	Embed   bool // show the bare view, for an iframe

	Bytes loc.Span // a run of selected bytes; empty if only the field is selected
	Name  string   // of the text; a link holds it only along with Files
	Files []File   // the others that the text is checked with

	// Checksum makes readers refuse the link if its text or options were changed
	// on the way. A link with Files has one in any case.
	Checksum bool
}

// A File is a further file in a [Link].
type File struct {
	Name, Text string // Text is YAML or HLSL
	Options    document.Options
	HLSL       input.HLSLOptions
	Snippet    string // as in a Link, and only in one that has a Snippet itself
}

// filesFollow starts the data of a link with Files, so that one cut right after
// that data does not pass for whole. To DEFLATE it is an empty stored block,
// with a pattern in the five bits that RFC 1951 has readers skip.
const filesFollow = "\xa8\x00\x00\xff\xff"

// IsLink reports whether an argument is meant as a link, and not as a path.
func IsLink(s string) bool {
	return strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://") || strings.Contains(s, "#v1=")
}

// Fragment returns the part of the link after "#".
func (l Link) Fragment() string {
	var f fragment
	switch {
	case l.Snippet != "":
	case len(l.Files) > 0:
		f.add("v1", deflate(filesFollow, l.Text))
	default:
		f.add("v1", deflate("", l.Text))
	}
	for _, file := range l.Files {
		f = append(f, "file="+escapeSetting(file.Name))
		if id := l.idOf(file); id != "" {
			f.add("file-id", id)
		} else {
			f.add("file-data", deflate("", file.Text))
		}
		f.addFileOptions(file)
	}
	f.addOwnOptions(l)
	if len(l.Files) > 0 || l.Checksum && len(f) > 0 {
		f.add("sum", l.sum())
	}
	f.add("field", l.Field)
	if l.Bytes.End > l.Bytes.Start {
		f.add("bytes", strconv.Itoa(l.Bytes.Start)+"-"+strconv.Itoa(l.Bytes.End))
	}
	f.add("tab", l.Tab)
	if l.Embed {
		f.add("embed", "1")
	}
	return strings.Join(f, "&")
}

// idOf returns the ID of the snippet that stands for a file, or "" if the link holds its text.
func (l Link) idOf(file File) string {
	if l.Snippet == "" {
		return ""
	}
	return file.Snippet[strings.LastIndexByte(file.Snippet, '/')+1:]
}

const sumLength = 8

// sum covers what the link means and not how it is spelt, since mail and chat
// programs change the percent-encoding. Links depend on it, so it can never change.
func (l Link) sum() string {
	var f fragment
	if l.Snippet == "" {
		f = append(f, l.Text)
	}
	for _, file := range l.Files {
		content := l.idOf(file)
		if content == "" {
			content = file.Text
		}
		f = append(f, file.Name, content)
		f.addFileOptions(file)
	}
	f.addOwnOptions(l)
	crc := crc32.NewIEEE()
	for _, item := range f {
		_, _ = io.WriteString(crc, item) // a hash cannot fail
		_, _ = crc.Write([]byte{0})
	}
	return fmt.Sprintf("%0*x", sumLength, crc.Sum32())
}

// A fragment is a list of settings, each NAME=VALUE.
type fragment []string

func (f *fragment) add(name, value string) {
	if value != "" {
		*f = append(*f, name+"="+escapeSetting(value))
	}
}

func (f *fragment) addOwnOptions(l Link) {
	if len(l.Files) > 0 {
		f.add("name", l.Name)
	}
	f.addOptions("", l.Options)
}

func (f *fragment) addFileOptions(file File) {
	f.addOptions("file-", file.Options)
	f.add("file-macro", file.HLSL.Macro)
	f.add("file-target", file.HLSL.Target)
}

func (f *fragment) addOptions(prefix string, options document.Options) {
	if options.Document > 1 {
		f.add(prefix+"doc", strconv.Itoa(options.Document))
	}
	names := slices.Collect(maps.Keys(options.Macros))
	order.Stable(names, strings.Compare)
	for _, name := range names {
		f.add(prefix+"define", name+"="+options.Macros[name])
	}
}

func escapeSetting(value string) string {
	return strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
}

func deflate(prefix, text string) string {
	level := flate.BestCompression
	if len(text) > 1<<20 { // the best takes seconds there, for a link that is too long anyway
		level = flate.BestSpeed
	}
	packed := bytes.NewBufferString(prefix)
	w, _ := flate.NewWriter(packed, level) // the level is valid, and a buffer cannot fail
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// IsHLSL reports whether the file is a root signature in HLSL, sound or not.
func (f File) IsHLSL() bool {
	return f.HLSL != input.HLSLOptions{} || input.IsHLSLRootSignature(f.Text)
}
