package codec

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/order"
)

// MaxLinkLength is the most characters in a link that every browser opens.
// Firefox opens no longer address.
const MaxLinkLength = 1_000_000

// A Link is what a share link says. It holds the text itself, after "#v1=", or
// else the address of a stored snippet, as in "/s/ID".
type Link struct {
	Text    string
	Snippet string // the URL that the text is fetched from; "" if the link holds it
	Options Options
	Field   string // the path of the selected field
	Tab     string
	Embed   bool // show the bare view, for an iframe
}

// Why a link does not open.
var (
	errLinkCut      = errors.New("the link is cut short; some programs trim long links, so ask for it again, or for a short link")
	errLinkDamaged  = errors.New("the link is damaged: some of its characters were changed on the way")
	errLinkTooLarge = errors.New("the link is too large: its text passes the limit of 128 MiB")
)

// IsLink reports whether an argument is meant as a link, and not as a path.
func IsLink(s string) bool {
	return strings.HasPrefix(s, "http://") || strings.HasPrefix(s, "https://") || strings.Contains(s, "#v1=")
}

// Fragment returns the part of the link after "#". For a snippet it may be empty.
func (l Link) Fragment() string {
	var parts []string
	add := func(name, value string) {
		if value != "" {
			parts = append(parts, name+"="+strings.ReplaceAll(url.QueryEscape(value), "+", "%20"))
		}
	}
	if l.Snippet == "" {
		parts = append(parts, "v1="+deflate(l.Text))
	}
	if l.Options.Document > 1 {
		add("doc", strconv.Itoa(l.Options.Document))
	}
	names := slices.Collect(maps.Keys(l.Options.Macros))
	order.Stable(names, strings.Compare)
	for _, name := range names {
		add("define", name+"="+l.Options.Macros[name])
	}
	add("field", l.Field)
	add("tab", l.Tab)
	if l.Embed {
		add("embed", "1")
	}
	return strings.Join(parts, "&")
}

func deflate(text string) string {
	level := flate.BestCompression
	if len(text) > 1<<20 { // the best takes seconds there, for a link that is too long anyway
		level = flate.BestSpeed
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, level) // the level is valid, and a buffer cannot fail
	_, _ = io.WriteString(w, text)
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// ParseLink reads a link of either kind. It does not fetch a snippet. If the
// address is no share link at all, ok is false, and only the view's settings are read.
func ParseLink(address string) (link Link, ok bool, err error) {
	page, fragment, _ := strings.Cut(strings.TrimSpace(address), "#")
	page, _, _ = strings.Cut(page, "?")
	if i := strings.LastIndex(page, "/s/"); i >= 0 {
		if id := page[i+len("/s/"):]; id != "" && !strings.ContainsAny(id, "/.") {
			link.Snippet, ok = page[:i]+"/api/snippets/"+id, true
		}
	}
	for part := range strings.SplitSeq(fragment, "&") {
		name, value, _ := strings.Cut(part, "=")
		if name == "v1" {
			link.Snippet, ok = "", true
			if link.Text, err = inflate(value); err != nil {
				return Link{}, true, err
			}
			continue
		}
		if version, isData := strings.CutPrefix(name, "v"); isData && strings.Trim(version, "0123456789") == "" && version != "" && !ok {
			err = fmt.Errorf("the link has format %.10s, which needs a newer dxplay", name)
		}
		if value, err := url.PathUnescape(value); err == nil { // else it was cut, and the text is what matters
			link.set(name, value)
		}
	}
	if !ok && err != nil {
		return Link{}, true, err
	}
	return link, ok, nil
}

func (l *Link) set(name, value string) {
	switch name {
	case "doc":
		l.Options.Document, _ = strconv.Atoi(value)
	case "define":
		if l.Options.Macros == nil {
			l.Options.Macros = map[string]string{}
		}
		name, value, _ = strings.Cut(value, "=")
		l.Options.Macros[name] = value
	case "field":
		l.Field = value
	case "tab":
		l.Tab = value
	case "embed":
		l.Embed = value == "1"
	}
}

func inflate(data string) (string, error) {
	// Punctuation that follows a link in a sentence gets taken for part of it,
	// and an ellipsis marks where one was trimmed.
	data = strings.TrimSuffix(strings.TrimRight(data, ".,;:!?)>=…"), "%E2%80%A6")
	cut := len(data)%4 == 1
	if cut {
		data = data[:len(data)-1]
	}
	packed, err := base64.RawURLEncoding.DecodeString(data)
	if err != nil {
		return "", errLinkDamaged
	}
	// Measuring first means that a bomb costs no memory.
	source := bytes.NewReader(packed)
	size, err := io.Copy(io.Discard, io.LimitReader(flate.NewReader(source), MaxTextSize+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", errLinkCut
	case size > MaxTextSize:
		return "", errLinkTooLarge
	case err != nil, cut, source.Len() > 0:
		return "", errLinkDamaged
	}
	var text strings.Builder
	text.Grow(int(size))
	if _, err := io.Copy(&text, flate.NewReader(bytes.NewReader(packed))); err != nil || !utf8.ValidString(text.String()) {
		return "", errLinkDamaged
	}
	return text.String(), nil
}
