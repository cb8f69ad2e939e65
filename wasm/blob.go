//go:build js && wasm

package main

import (
	"io"
	"syscall/js"

	"example.com/dxplay/components"
)

// A blob is a file that the browser holds: a GivenFile of static/shell/protocol.ts.
type blob struct{ given js.Value }

func (b blob) ReadAt(data []byte, offset int64) (int, error) {
	n := js.CopyBytesToGo(data, js.Global().Call("readSlice", b.given, offset, len(data)))
	if n < len(data) {
		return n, io.ErrUnexpectedEOF
	}
	return n, nil
}

func filesFromJS(list js.Value) []*components.File {
	if !list.Truthy() {
		return nil
	}
	files := make([]*components.File, list.Length())
	for i := range files {
		given := list.Index(i)
		files[i] = &components.File{Name: given.Get("path").String(), Size: -1, ReaderAt: blob{given}}
		if file := given.Get("file"); file.Truthy() {
			files[i].Size = int64(file.Get("size").Float())
		}
	}
	return files
}

func fileToJS(f *components.File) js.Value { return f.ReaderAt.(blob).given }
