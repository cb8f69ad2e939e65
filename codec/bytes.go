package codec

import (
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/loc"
)

// ParseBytes reads bytes as people copy them: hex digits, with or without spaces,
// commas or 0x; a dump; or an array of C or its kin, whose wider numbers are
// little-endian. It reports whether the text is a whole container, or even with
// an error whether it holds several, for [Identify] to find.
func ParseBytes(text string) (data []byte, whole bool, err error) {
	data, whole, fault := input.Bytes(text)
	if fault != nil {
		return nil, whole, toError(fault)
	}
	return data, whole, nil
}

// SetBytes is [Document.SetByte] for up to 1 MiB from an offset on. Where they
// cover very many fields, the later ones share one patch.
func (d *Document) SetBytes(offset int, data []byte) ([]Edit, error) {
	edits, err := d.inner().Overwrite(offset, data)
	return each(edits, toEdit), err
}

// FitBytes returns the edit that writes data in place of a span of the text, in the
// spelling and indentation of the value of bytes that the span is in. It reports
// false if there is no such value, or if the span is sound as it stands.
func (d *Document) FitBytes(text Span, data []byte) (Edit, bool) {
	edit, ok := d.inner().FitBytes(loc.Span(text), data)
	return toEdit(edit), ok
}
