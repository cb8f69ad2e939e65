//go:build js && wasm

package main

import (
	"context"
	"io/fs"
	"syscall/js"
)

// The decoder that js.ValueOf uses for strings would drop a byte order mark.
var exactUTF8 = js.Global().Get("TextDecoder").New("utf-8", map[string]any{"ignoreBOM": true})

// d1 is a web.Store over the table that migrations/ makes.
type d1 struct{ db js.Value }

func (d d1) Get(_ context.Context, id string) ([]byte, error) {
	row, err := d.first("SELECT text FROM snippets WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	if row.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(row.Get("text").String()), nil
}

func (d d1) Put(_ context.Context, id string, text []byte) error {
	row, err := d.first("INSERT INTO snippets (id, text) VALUES (?, ?) ON CONFLICT DO NOTHING RETURNING id",
		id, exactUTF8.Call("decode", bytesToJS(text)))
	if err == nil && row.IsNull() {
		return fs.ErrExist
	}
	return err
}

func (d d1) Replace(_ context.Context, id string, text []byte) error {
	_, err := d.first("INSERT OR REPLACE INTO snippets (id, text) VALUES (?, ?) RETURNING id",
		id, exactUTF8.Call("decode", bytesToJS(text)))
	return err
}

// first returns the first row that a query gives, or null.
func (d d1) first(query string, args ...any) (js.Value, error) {
	return await(d.db.Call("prepare", query).Call("bind", args...).Call("first"))
}
