package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"strconv"
	"unicode/utf8"
)

// maxSnippet leaves room in a D1 row, which holds 2,000,000 bytes.
const maxSnippet = 1_500_000

// A Store keeps snippets for ever. It is given only well-formed ids. If it also
// has a method like [Dir.Replace], posting a damaged snippet's text repairs it.
type Store interface {
	// Get returns the text stored under id, or fs.ErrNotExist.
	Get(ctx context.Context, id string) ([]byte, error)
	// Put stores text durably. If id is taken, it changes nothing and returns fs.ErrExist.
	Put(ctx context.Context, id string, text []byte) error
}

type replacer interface {
	Replace(ctx context.Context, id string, text []byte) error
}

// A refusal is an error that the client is told about. Of any other error it
// learns only that the server failed, since the details may name private paths.
type refusal struct {
	status int
	reason string
}

func (r refusal) Error() string { return r.reason }

type api struct {
	store   Store
	allow   Limiter
	origins http.CrossOriginProtection
}

// API serves the snippet API, under /api/. It asks allow before each write.
func API(store Store, allow Limiter) http.Handler {
	a := &api{store: store, allow: allow}
	mux := http.NewServeMux()
	mux.Handle("POST /api/snippets", endpoint(a.post))
	mux.Handle("GET /api/snippets/{id...}", endpoint(a.get))
	mux.Handle("/api/snippets", allowOnly("POST"))
	mux.Handle("/api/snippets/", allowOnly("GET, HEAD"))
	mux.Handle("/", endpoint(func(http.ResponseWriter, *http.Request) error {
		return refusal{http.StatusNotFound, "the API has only /api/snippets and /api/snippets/ID"}
	}))
	return mux
}

func (a *api) post(w http.ResponseWriter, r *http.Request) error {
	// Otherwise any page that the user visits could fill the disk of a loopback server.
	if a.origins.Check(r) != nil {
		return refusal{http.StatusBadRequest, "a page on another site may not store snippets here"}
	}
	if allowed, err := a.allow(r.Context(), clientOf(r)); err != nil {
		return err
	} else if !allowed {
		w.Header().Set("Retry-After", "60")
		return refusal{http.StatusTooManyRequests, "too many snippets came from your address; try again in a minute"}
	}
	text, err := readText(r.Body)
	if err != nil {
		return err
	}

	id := snippetID(text)
	status, err := a.keep(r.Context(), id, text)
	if err != nil {
		return err
	}
	writeJSON(w, status, map[string]string{"id": id, "url": origin(r) + "/s/" + id})
	return nil
}

func readText(body io.Reader) ([]byte, error) {
	text, err := io.ReadAll(io.LimitReader(body, maxSnippet+1))
	switch {
	case err != nil:
		return nil, refusal{http.StatusBadRequest, "the text did not arrive whole"}
	case len(text) > maxSnippet:
		return nil, refusal{http.StatusRequestEntityTooLarge, "the text is over a snippet's limit of 1,500,000 bytes"}
	case len(text) == 0:
		return nil, refusal{http.StatusBadRequest, "the text is empty"}
	case !utf8.Valid(text):
		return nil, refusal{http.StatusBadRequest, "the text is not UTF-8; to share a container, send its YAML"}
	}
	return text, nil
}

// keep sees to it that text is what is stored under id, and returns the status to answer with.
func (a *api) keep(ctx context.Context, id string, text []byte) (status int, _ error) {
	if err := a.store.Put(ctx, id, text); !errors.Is(err, fs.ErrExist) {
		return http.StatusCreated, err
	}
	stored, err := a.store.Get(ctx, id)
	if err != nil || bytes.Equal(stored, text) {
		return http.StatusOK, err
	}
	// Text that does not give its own id is damage, and nobody's snippet.
	if store, ok := a.store.(replacer); ok && snippetID(stored) != id {
		return http.StatusCreated, store.Replace(ctx, id, text)
	}
	return 0, refusal{http.StatusServiceUnavailable, "other text has the id " + id + "; any change to yours gives it a new id"}
}

func (a *api) get(w http.ResponseWriter, r *http.Request) error {
	id := r.PathValue("id")
	if !wellFormed(id) {
		return refusal{http.StatusNotFound, "the link is cut or damaged: a snippet's id is 16 characters, a to z and 2 to 7"}
	}
	text, err := a.store.Get(r.Context(), id)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return refusal{http.StatusNotFound, "this server has no snippet " + id}
	case err != nil:
		return err
	case snippetID(text) != id: // Caches would keep the wrong text for ever.
		return refusal{http.StatusServiceUnavailable, "this server's copy of snippet " + id + " is damaged; sharing its text again repairs it"}
	}
	w.Header().Set("Cache-Control", cacheForEver)
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Length", strconv.Itoa(len(text)))
	_, _ = w.Write(text) // It fails only once the client has left.
	return nil
}

func allowOnly(methods string) endpoint {
	return func(w http.ResponseWriter, _ *http.Request) error {
		w.Header().Set("Allow", methods)
		return refusal{http.StatusMethodNotAllowed, "this address takes only " + methods}
	}
}

// origin returns the server's address as the client wrote it.
func origin(r *http.Request) string {
	if r.TLS != nil || r.URL.Scheme == "https" || r.Header.Get("X-Forwarded-Proto") == "https" {
		return "https://" + r.Host
	}
	return "http://" + r.Host
}

// An endpoint is a handler whose errors are answered in JSON.
type endpoint func(http.ResponseWriter, *http.Request) error

func (e endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("Content-Security-Policy", "default-src 'none'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	err := e(w, r)
	if err == nil {
		return
	}
	refused, ok := errors.AsType[refusal](err)
	if !ok {
		slog.Error("snippet storage failed", "error", err)
		refused = refusal{http.StatusServiceUnavailable, "the server cannot use its snippet storage; try again later"}
	}
	writeJSON(w, refused.status, map[string]string{"error": refused.reason})
}

func writeJSON(w http.ResponseWriter, status int, object map[string]string) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(object) // It fails only once the client has left.
}
