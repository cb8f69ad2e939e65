package assist

import (
	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// Inside a program, its language does the helping.

// completeInBlock completes a word in a block scalar. Only programs have any.
func completeInBlock(text string, caret int, block yamlio.Literal, options document.Options) (word loc.Span, completions []Completion) {
	word = loc.Span{Start: caret, End: caret}
	site, ok := yamlio.SiteAt(text, block.Key, options.Macros)
	if !ok {
		return word, nil
	}
	record, isKey := cursorField(container.Bind(site.Outline, &problem.List{}).Tree.Root)
	if !isKey {
		return word, nil
	}
	f := record.Child(text[site.Word.Start:site.Word.End])
	if f == nil {
		return word, nil
	}
	l, ok := f.Value.(*schema.Listing)
	if !ok || l.Language.Complete == nil {
		return word, nil
	}
	word, found := l.Language.Complete(text[block.Lines.Start:block.Lines.End], caret-block.Lines.Start)
	for _, c := range found {
		completions = append(completions, Completion{Label: c.Label, Kind: "value", Detail: c.Detail, Doc: c.Doc, Text: c.Text})
	}
	return word.Shift(block.Lines.Start), completions
}

func helpInListing(d *document.Document, l *schema.Listing, offset int) (Help, bool) {
	if l.Language.Help == nil {
		return Help{}, false
	}
	found, ok := l.Language.Help(l.Program, offset)
	if !ok {
		return Help{}, false
	}
	help := Help{Text: d.Original(l, found.Text), Path: found.Title, Doc: found.Doc}
	if token, ok := d.TokenAt(help.Text.Start); ok {
		help.Bytes = token.Bits.Bytes()
	}
	return help, true
}

func hintsInListing(d *document.Document, l *schema.Listing, lines loc.Span) (hints []Hint) {
	whole, exact := l.InDocument(loc.Span{End: len(l.Program.Text())})
	if lines.Start, lines.End = max(lines.Start, whole.Start), min(lines.End, whole.End); !exact || lines.Len() <= 0 || l.Language.Hints == nil {
		return nil
	}
	for _, hint := range l.Language.Hints(l.Program, lines.Shift(-whole.Start)) {
		hints = append(hints, Hint{d.Original(l, loc.Span{Start: hint.Offset, End: hint.Offset}).Start, hint.Text})
	}
	return hints
}

// UsesAt returns the places that name the same register, value or label as the word at an offset of the text.
func UsesAt(d *document.Document, textOffset int) (listing.Uses, bool) {
	if d.Image == nil {
		return listing.Uses{}, false
	}
	f, offset, ok := d.ListingAt(d.Expansion.Expanded(textOffset))
	if !ok || f.Listing().Language.Uses == nil {
		return listing.Uses{}, false
	}
	l := f.Listing()
	found, ok := l.Language.Uses(l.Program, offset)
	var uses listing.Uses
	if found.Definition.Len() > 0 {
		uses.Definition = d.Original(l, found.Definition)
	}
	for _, use := range found.All {
		uses.All = append(uses.All, d.Original(l, use))
	}
	return uses, ok
}
