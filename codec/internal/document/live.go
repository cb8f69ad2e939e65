package document

import (
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/yamlio"
)

// memory is what one encoding leaves for the next of a similar text. A copy of it is as good as the original.
type memory struct {
	parser yamlio.Parser
	cache  *container.Cache // nil before the first build
}

// A Live encodes a text again and again as it is edited, at the cost of what changed.
type Live struct {
	memory    memory
	firstLine string // of the last text, with its line break
}

// Encode gives a document's bytes. The rest waits for [Document.Finish].
func (l *Live) Encode(text string, options Options) *Document {
	// How a text is encoded and ends its lines shows in the first of them.
	if l.firstLine == "" || !strings.HasPrefix(text, l.firstLine) {
		text = PlainText(text)
		l.firstLine = strings.Clone(text[:strings.IndexByte(text, '\n')+1])
	}
	d := begin(text, options, l.memory)
	l.memory = d.memory
	return d
}

// Unfinished reports whether the document still lacks its diagnostics.
func (d *Document) Unfinished() bool { return d.findings != nil }

// Finish finds all that is wrong with the text of an unfinished document, and with its bytes.
func (d *Document) Finish() *Document { return d.diagnose().vetFixes() }
