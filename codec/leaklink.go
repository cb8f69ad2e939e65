package codec

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/problem"
)

// A Leak is something in a link that may give away a shader's source or its author's paths.
type Leak struct {
	What  string // a phrase that can follow "the link includes"
	Stays bool   // [Link.Stripped] cannot remove it
}

// Leaks returns what the link could give away. It holds all of each text and
// its options, so every document, comment and macro counts.
func (l Link) Leaks() []Leak {
	leaks := auditText(l.Text, l.Options).leaks()
	for _, file := range l.Files {
		for _, leak := range file.leaks() {
			leaks = append(leaks, Leak{leak.What + ", in " + problem.Quote(file.Name), leak.Stays})
		}
	}
	return leaks
}

// Stripped returns the link without the leaks that can be removed. It changes
// each text as little as it can, but where that leaves a doubt, it gives only
// the chosen document, decoded afresh from its stripped bytes.
func (l Link) Stripped() Link {
	l.Text, l.Options = stripText(l.Text, l.Options)
	l.Files = slices.Clone(l.Files)
	for i := range l.Files {
		switch file := &l.Files[i]; {
		case !file.IsHLSL():
			file.Text, file.Options = stripText(file.Text, file.Options)
		case file.holdsSource():
			if bare := file.bareRootSignature(); bare != "" {
				file.Text, file.Options, file.HLSL.Macro = bare, Options{}, ""
			}
		}
	}
	return l
}

// IsHLSL reports whether the file is a root signature in HLSL, sound or not.
func (f LinkedFile) IsHLSL() bool { return f.HLSL != HLSLOptions{} || IsHLSLRootSignature(f.Text) }

func (f LinkedFile) leaks() []Leak {
	switch {
	case !f.IsHLSL():
		return auditText(f.Text, f.Options).leaks()
	case f.holdsSource():
		return []Leak{{What: "HLSL source or comments around the root signature", Stays: f.bareRootSignature() == ""}}
	}
	return nil
}

// holdsSource looks for code, comments and paths, which no root signature needs.
func (f LinkedFile) holdsSource() bool {
	return strings.ContainsAny(f.Text, "{;/") || strings.Contains(f.Text, "include")
}

// bareRootSignature is "" if the text has an error.
func (f LinkedFile) bareRootSignature() string {
	file, _ := CompileHLSLWith(f.Text, f.HLSL, f.Options.Macros)
	if file == nil {
		return ""
	}
	text, _ := file.HLSL()
	return text
}
