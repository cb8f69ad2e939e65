package codec

import (
	"example.com/dxplay/codec/internal/leak"
	"example.com/dxplay/codec/internal/link"
)

const (
	// MaxLinkLength is the most characters in a link that every browser opens.
	// Firefox opens no longer address.
	MaxLinkLength = link.MaxLength

	// MaxLinkedFiles is the most [Link.Files] that [ParseLink] takes.
	MaxLinkedFiles = link.MaxFiles
)

// A Link is what a share link says. It holds the text itself, after "#v1=", or
// else the address of a stored snippet, as in "/s/ID".
type Link struct {
	Text    string
	Snippet string // the URL that the text is fetched from; "" if the link holds it
	Options Options
	Field   string // the path of the selected field
	Tab     string
	Embed   bool // show the bare view, for an iframe

	Bytes Span         // a run of selected bytes; empty if only the field is selected
	Name  string       // of the text; a link holds it only along with Files
	Files []LinkedFile // the others that the text is checked with

	// Checksum makes readers refuse the link if its text or options were changed
	// on the way. A link with Files has one in any case.
	Checksum bool
}

// A LinkedFile is a further file in a [Link].
type LinkedFile struct {
	Name, Text string // Text is YAML or HLSL
	Options    Options
	HLSL       HLSLOptions
	Snippet    string // as in a Link, and only in one that has a Snippet itself
}

// IsHLSL reports whether the file is a root signature in HLSL, sound or not.
func (f LinkedFile) IsHLSL() bool { return fromLinkedFile(f).IsHLSL() }

// IsLink reports whether an argument is meant as a link, and not as a path.
func IsLink(s string) bool { return link.IsLink(s) }

// ParseLink reads a link of either kind. It does not fetch a snippet. If the
// address is no share link at all, ok is false, and only the view's settings are read.
func ParseLink(address string) (_ Link, ok bool, err error) {
	parsed, ok, err := link.Parse(address)
	return toLink(parsed), ok, err
}

// Fragment returns the part of the link after "#". For a snippet it may be empty.
func (l Link) Fragment() string { return fromLink(l).Fragment() }

// A Leak is something in a link that may give away a shader's source or its author's paths.
type Leak struct {
	What  string // a phrase that can follow "the link includes"
	Stays bool   // [Link.Stripped] cannot remove it
}

// Leaks returns what the link could give away. It holds all of each text and
// its options, so every document, comment and macro counts.
func (l Link) Leaks() []Leak { return each(leak.In(fromLink(l)), toLeak) }

// Stripped returns the link without the leaks that can be removed. It changes
// each text as little as it can, but where that leaves a doubt, it gives only
// the chosen document, decoded afresh from its stripped bytes.
func (l Link) Stripped() Link { return toLink(leak.Stripped(fromLink(l))) }
