package codec

import "example.com/dxplay/codec/internal/document"

// A Live encodes a text again and again as it is edited, and does only the work
// that each edit calls for. The zero value is ready.
type Live struct {
	live document.Live
}

// Encode is the first half of [Encode], which is all that it takes to show the
// bytes. The document has its File, Documents and Macros, but no Diagnostics
// until [Document.Finish] is called. Documents from earlier calls stay valid.
func (l *Live) Encode(text string, options Options) *Document {
	return toDocument(l.live.Encode(text, document.Options(options)))
}

// Finish makes a document from [Live.Encode] the same as one from [Encode]. To any other it does nothing.
func (d *Document) Finish() {
	if d.inner().Unfinished() {
		d.Diagnostics = toDiagnostics(d.doc.Finish().Diagnostics)
	}
}
