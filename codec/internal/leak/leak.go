// Package leak finds and removes what a link would give away of a shader's
// source or its author's paths.
package leak

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/export"
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/link"
	"example.com/dxplay/codec/internal/problem"
)

// A Leak is something in a link that may give away a shader's source or its author's paths.
type Leak struct {
	What  string // a phrase that can follow "the link includes"
	Stays bool   // [Stripped] cannot remove it
}

// In returns what the link could give away.
func In(l link.Link) []Leak {
	leaks := auditText(l.Text, l.Options).leaks()
	for _, file := range l.Files {
		for _, leak := range fileLeaks(file) {
			leaks = append(leaks, Leak{leak.What + ", in " + problem.Quote(file.Name), leak.Stays})
		}
	}
	return leaks
}

// Stripped returns the link without the leaks that can be removed.
func Stripped(l link.Link) link.Link {
	l.Text, l.Options = stripText(l.Text, l.Options)
	l.Files = slices.Clone(l.Files)
	for i := range l.Files {
		switch file := &l.Files[i]; {
		case !file.IsHLSL():
			file.Text, file.Options = stripText(file.Text, file.Options)
		case holdsSource(*file):
			if bare := bareRootSignature(*file); bare != "" {
				file.Text, file.Options, file.HLSL.Macro = bare, document.Options{}, ""
			}
		}
	}
	return l
}

func fileLeaks(f link.File) []Leak {
	switch {
	case !f.IsHLSL():
		return auditText(f.Text, f.Options).leaks()
	case holdsSource(f):
		return []Leak{{What: "HLSL source or comments around the root signature", Stays: bareRootSignature(f) == ""}}
	}
	return nil
}

// holdsSource looks for code, comments and paths, which no root signature needs.
func holdsSource(f link.File) bool {
	return strings.ContainsAny(f.Text, "{;/") || strings.Contains(f.Text, "include")
}

// bareRootSignature is "" if the text has an error.
func bareRootSignature(f link.File) string {
	file, _ := input.CompileHLSL(f.Text, f.HLSL, f.Options.Macros)
	if file == nil {
		return ""
	}
	text, _ := export.HLSL(file)
	return text
}
