//go:build js && wasm

package main

import (
	"bytes"
	"errors"
	"net"
	"net/http"
	"syscall/js"
)

// Serve answers the requests that index.js passes in, and never returns.
func Serve(handler http.Handler) {
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, body, respond := args[0], args[1], args[2]
		go func() { // A function that JavaScript calls must not block.
			w := &response{status: http.StatusOK, header: http.Header{}}
			if r, err := requestFromJS(request, body); err != nil {
				http.Error(w, "malformed address", http.StatusBadRequest)
			} else {
				handler.ServeHTTP(w, r)
			}
			respond.Invoke(w.toJS())
		}()
		return nil
	}))
	select {}
}

func requestFromJS(request, body js.Value) (*http.Request, error) {
	data := make([]byte, body.Length())
	js.CopyBytesToGo(data, body)
	r, err := http.NewRequest(request.Get("method").String(), request.Get("url").String(), bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	headers := js.Global().Get("Array").Call("from", request.Get("headers"))
	for i := range headers.Length() {
		pair := headers.Index(i)
		r.Header.Add(pair.Index(0).String(), pair.Index(1).String())
	}
	r.RemoteAddr = net.JoinHostPort(r.Header.Get("CF-Connecting-IP"), "0")
	return r, nil
}

// A response is an http.ResponseWriter that keeps what is written.
type response struct {
	bytes.Buffer
	status int
	header http.Header
}

func (w *response) Header() http.Header    { return w.header }
func (w *response) WriteHeader(status int) { w.status = status }

func (w *response) toJS() js.Value {
	var headers []any
	for name, values := range w.header {
		for _, value := range values {
			headers = append(headers, []any{name, value})
		}
	}
	return js.Global().Get("Response").New(bytesToJS(w.Bytes()), map[string]any{"status": w.status, "headers": headers})
}

func bytesToJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}

// await blocks until a promise settles.
func await(promise js.Value) (value js.Value, err error) {
	settled := make(chan struct{})
	fulfil := js.FuncOf(func(_ js.Value, args []js.Value) any {
		value = args[0]
		close(settled)
		return nil
	})
	defer fulfil.Release()
	reject := js.FuncOf(func(_ js.Value, args []js.Value) any {
		err = errors.New(js.Global().Call("String", args[0]).String())
		close(settled)
		return nil
	})
	defer reject.Release()
	promise.Call("then", fulfil, reject)
	<-settled
	return value, err
}
