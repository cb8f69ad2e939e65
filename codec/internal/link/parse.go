package link

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/yamlio"
)

// Why a link does not open.
var (
	errLinkCut      = errors.New("the link is cut short; some programs trim long links, so ask for it again, or for a short link")
	errLinkDamaged  = errors.New("the link is damaged: some of its characters were changed on the way")
	errLinkMangled  = errors.New(`the link is damaged: a program on the way rewrote the "#v1=" that its data must follow`)
	errLinkTooLarge = errors.New("the link is too large: its text passes the limit of 128 MiB")
	errLinkTooMany  = errors.New("the link is too large: it has more than 16 other files")
)

const (
	// What follows a link in a sentence gets taken for part of it, and an ellipsis marks where one was trimmed.
	linkPunctuation = ".,;:!?)]}>=/*'\"`…’”»。，） "
	idCharacters    = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_"
	separators      = "&?#"
)

// Parse reads a link of either kind.
func Parse(address string) (link Link, ok bool, err error) {
	page, fragment, _ := strings.Cut(strings.TrimSpace(address), "#")
	page, query, _ := strings.Cut(page, "?")
	r := linkReader{room: yamlio.MaxSize}
	r.readSettings(r.readPage(page))
	r.readSettings(fragment)
	r.readQuery(query)
	if err := r.fault(); err != nil {
		return Link{}, true, err
	}
	return r.link, r.hasText || r.link.Snippet != "", nil
}

type linkReader struct {
	link     Link
	api      string // what a snippet's ID is added to
	room     int64  // how much more text may be inflated
	hasText  bool
	needsSum bool  // files were announced, and the sum that ends them has not come yet
	err      error // the first fault
	noText   error // the fault, should the link turn out to have no text
}

func (r *linkReader) fail(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *linkReader) fault() error {
	switch {
	case r.err != nil:
		return r.err
	case !r.hasText && r.link.Snippet == "":
		return r.noText
	case r.needsSum:
		return errLinkCut
	}
	return nil
}

// readPage finds a snippet's ID, and returns the settings that were put straight after it.
func (r *linkReader) readPage(page string) (settings string) {
	i := strings.LastIndex(page, "/s/")
	if i < 0 {
		return ""
	}
	name, settings := cutSettings(page[i+len("/s/"):])
	if name == "" || name == "index.html" || strings.Contains(strings.TrimRight(name, linkPunctuation), "/") {
		return "" // the site itself lies under /s/
	}
	r.noText = errLinkDamaged
	if id := strings.TrimRight(name[:len(name)-len(strings.TrimLeft(name, idCharacters))], "-_"); id != "" {
		r.api = page[:i] + "/api/snippets/"
		r.link.Snippet = r.api + id
	}
	return settings
}

// cutSettings takes a value that never holds a separator, and cuts off the
// settings that were joined to it by the wrong one, or by one that got encoded.
func cutSettings(value string) (own, settings string) {
	value = unescapeSetting(value)
	if i := strings.IndexAny(value, separators); i >= 0 {
		return value[:i], value[i+1:]
	}
	return value, ""
}

// unescapeSetting leaves out an escape that was cut.
func unescapeSetting(value string) string {
	if i := strings.LastIndexByte(value, '%'); i >= 0 && i > len(value)-len("%00") {
		value = value[:i]
	}
	if plain, err := url.PathUnescape(value); err == nil {
		return plain
	}
	return value
}

// readQuery is wary, because a query also holds what other programs add.
func (r *linkReader) readQuery(query string) {
	for part := range strings.SplitSeq(query, "&") {
		switch name, value, _ := strings.Cut(unescapeSetting(part), "="); name {
		case "v1":
			r.noText = errLinkMangled
		case "embed", "field", "bytes", "tab":
			r.setView(name, value)
		}
	}
}

func (r *linkReader) readSettings(settings string) {
	for part := range strings.SplitSeq(settings, "&") {
		// What was cut off a value is read once more, and no deeper.
		for joined := range strings.SplitSeq(r.readSetting(part), "&") {
			r.readSetting(joined)
		}
	}
}

// readSetting returns any settings that were stuck to this one.
func (r *linkReader) readSetting(part string) (joined string) {
	name, value, hasValue := strings.Cut(strings.TrimPrefix(part, "amp;"), "=")
	switch name {
	case "":
	case "v1", "sum", "doc", "bytes", "tab", "embed":
		value, joined = cutSettings(value)
		r.setWord(name, strings.TrimRight(value, linkPunctuation))
	case "field":
		r.setView(name, unescapeSetting(value))
	case "define":
		if value, err := url.PathUnescape(value); err == nil {
			define(&r.link.Options, value)
		} else {
			r.fail(errLinkCut)
		}
	case "name":
		r.link.Name = unescapeSetting(value)
	case "file":
		r.addFile(unescapeSetting(value))
	default:
		if setting, ok := strings.CutPrefix(name, "file-"); ok {
			r.setOfFile(setting, unescapeSetting(value))
		} else {
			r.readUnknown(name, hasValue)
		}
	}
	return joined
}

// readUnknown ignores a name, unless it is what is left of one that matters.
func (r *linkReader) readUnknown(name string, hasValue bool) {
	name, value, _ := strings.Cut(unescapeSetting(name), "=")
	version, isData := strings.CutPrefix(strings.TrimLeft(strings.ToLower(name), "#!/"), "v")
	switch {
	case name == "embed":
		r.setView(name, value)
	case !hasValue && !r.hasText && name == "fil", !hasValue && name == "v":
		r.needsSum, r.noText = !r.hasText, errLinkCut
	case !isData || version == "":
	case strings.TrimRight(version, linkPunctuation) == "1":
		r.noText = errLinkMangled
	case strings.Trim(version, "0123456789") == "":
		r.noText = fmt.Errorf("the link has format %.10s, which needs a newer dxplay", name)
	case version[0] == '1' && len(version) > sumLength: // the "=" is gone
		r.noText = errLinkMangled
	}
}

func (r *linkReader) setWord(name, value string) {
	switch name {
	case "v1":
		r.hasText, r.link.Snippet = true, ""
		r.link.Text = r.inflate(value)
	case "sum":
		r.checkSum(value)
	case "doc":
		if strings.Contains(value, "=") { // it ran into the next setting
			r.fail(errLinkDamaged)
		}
		r.link.Options.Document, _ = strconv.Atoi(value)
	default:
		r.setView(name, value)
	}
}

func (r *linkReader) setView(name, value string) {
	word := strings.TrimRight(value, linkPunctuation)
	switch name {
	case "field":
		if strings.Count(word, "[") > strings.Count(word, "]") && strings.HasPrefix(value[len(word):], "]") {
			word += "]"
		}
		r.link.Field = word
	case "bytes":
		first, last, _ := strings.Cut(word, "-")
		start, err := strconv.Atoi(first)
		if end, _ := strconv.Atoi(last); err == nil && start < end {
			r.link.Bytes = loc.Span{Start: start, End: end}
		}
	case "tab":
		r.link.Tab = word
	case "embed":
		r.link.Embed = word == "1"
	}
}

func define(o *document.Options, setting string) {
	if o.Macros == nil {
		o.Macros = map[string]string{}
	}
	name, value, _ := strings.Cut(setting, "=")
	o.Macros[name] = value
}

// checkSum judges what came before the sum, so that settings can still be added by hand.
func (r *linkReader) checkSum(sum string) {
	r.needsSum, r.link.Checksum = false, true
	switch {
	case !r.hasText && r.link.Snippet == "":
		if r.noText == nil {
			r.noText = errLinkMangled
		}
	case len(sum) < sumLength:
		r.fail(errLinkCut)
	case r.err == nil && sum != r.link.sum():
		r.fail(errLinkDamaged)
	}
}

func (r *linkReader) addFile(name string) {
	if r.needsSum = true; len(r.link.Files) == MaxFiles {
		r.fail(errLinkTooMany)
		return
	}
	r.link.Files = append(r.link.Files, File{Name: name})
}

func (r *linkReader) setOfFile(name, value string) {
	if r.needsSum = true; len(r.link.Files) == 0 {
		r.fail(errLinkDamaged)
		return
	}
	file := &r.link.Files[len(r.link.Files)-1]
	switch name {
	case "data":
		file.Text = r.inflate(strings.TrimRight(value, linkPunctuation))
	case "id":
		if r.link.Snippet == "" || strings.Trim(value, idCharacters) != "" {
			r.fail(errLinkDamaged)
		}
		file.Snippet = r.api + value
	case "doc":
		file.Options.Document, _ = strconv.Atoi(value)
	case "define":
		define(&file.Options, value)
	case "macro":
		file.HLSL.Macro = value
	case "target":
		file.HLSL.Target = value
	}
}

func (r *linkReader) inflate(data string) string {
	if r.err != nil {
		return ""
	}
	cut := len(data)%4 == 1
	if cut {
		data = data[:len(data)-1]
	}
	packed, err := base64.RawURLEncoding.DecodeString(data)
	if err != nil {
		r.fail(errLinkDamaged)
		return ""
	}
	r.needsSum = r.needsSum || bytes.HasPrefix(packed, []byte(filesFollow))
	text, err := inflate(packed, r.room)
	if err == nil && cut {
		err = errLinkDamaged
	}
	r.fail(err)
	r.room -= int64(len(text))
	return text
}

func inflate(packed []byte, limit int64) (string, error) {
	// Measuring first means that a bomb costs no memory.
	source := bytes.NewReader(packed)
	size, err := io.Copy(io.Discard, io.LimitReader(flate.NewReader(source), limit+1))
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return "", errLinkCut
	case size > limit:
		return "", errLinkTooLarge
	case err != nil, source.Len() > 0:
		return "", errLinkDamaged
	}
	var text strings.Builder
	text.Grow(int(size))
	if _, err := io.Copy(&text, flate.NewReader(bytes.NewReader(packed))); err != nil || !utf8.ValidString(text.String()) {
		return "", errLinkDamaged
	}
	return text.String(), nil
}
