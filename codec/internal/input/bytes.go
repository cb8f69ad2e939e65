package input

import (
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/textform"
)

// Bytes reads copied bytes, and reports whether they are whole containers.
// Of several containers it gives no bytes.
func Bytes(text string) (data []byte, whole bool, err error) {
	text = document.PlainText(text)
	data, fault := textform.Bytes(text)
	if fault == nil {
		return data, textform.IsWhole(data), nil
	}
	found, _ := textform.Find(text) // which knows more forms, such as base64
	if len(found) == 1 && textform.IsWhole(found[0].Data) {
		return found[0].Data, true, nil
	}
	return nil, len(found) > 1, textError(text, fault)
}
