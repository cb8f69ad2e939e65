//go:build js && wasm

package main

import (
	"syscall/js"

	"example.com/dxplay/codec"
	"example.com/dxplay/components"
)

// Messages are copied field by field: JSON would cost size, and time on long texts.

type object = map[string]any

func eventFromJS(v js.Value) components.Event {
	data := make([]byte, v.Get("data").Length())
	js.CopyBytesToGo(data, v.Get("data"))
	texts := make([]string, v.Get("texts").Length())
	for i := range texts {
		texts[i] = v.Get("texts").Index(i).String()
	}
	var kept *components.Kept
	if k := v.Get("kept"); k.Truthy() {
		kept = &components.Kept{Head: k.Get("head").Int(), Tail: k.Get("tail").Int(), Size: k.Get("size").Int()}
	}
	return components.Event{
		Action: v.Get("action").String(),
		Name:   v.Get("name").String(),
		Value:  v.Get("value").String(),
		Start:  v.Get("start").Int(),
		End:    v.Get("end").Int(),
		Texts:  texts,
		Data:   data,
		Kept:   kept,
		Files:  filesFromJS(v.Get("files")),
	}
}

func replyToJS(r components.Reply) object {
	return object{"regions": list(r.Regions, regionToJS), "effects": list(r.Effects, effectToJS), "unfinished": r.Unfinished}
}

func regionToJS(r components.Region) object {
	return object{"id": r.ID, "html": r.HTML}
}

func effectToJS(e components.Effect) object {
	data := js.Global().Get("Uint8Array").New(len(e.Data))
	js.CopyBytesToJS(data, e.Data)
	return object{
		"kind": e.Kind, "value": e.Value, "offset": e.Offset, "data": data, "files": list(e.Files, fileToJS),
		"ranges": list(e.Ranges, rangeToJS), "completions": list(e.Completions, completionToJS),
	}
}

func completionToJS(c codec.Completion) object {
	return object{"label": c.Label, "kind": c.Kind, "detail": c.Detail, "doc": c.Doc, "text": c.Text, "more": c.More}
}

func rangeToJS(r components.Range) object {
	texts := list(r.Texts, func(text string) string { return text })
	return object{"start": r.Start, "end": r.End, "level": r.Level, "message": r.Message, "fix": r.Fix, "texts": texts}
}

func list[T, J any](items []T, convert func(T) J) []any {
	converted := make([]any, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
