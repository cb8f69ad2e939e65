package assist

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

// A Completion is something that can be written at the caret.
type Completion struct {
	Label  string // to show, and to match against what has been typed
	Kind   string // "key", "value" or "skeleton"
	Detail string // a key's type, or a name's number
	Doc    string
	Text   string // to write, already indented
	More   bool   // the end of Text has completions of its own
}

// Complete returns what can be written in place of the word at the caret, and
// that word's span.
func Complete(text string, caret int, options document.Options) (word loc.Span, completions []Completion) {
	caret = max(0, min(caret, len(text)))
	if block, ok := yamlio.LiteralAt(text, caret); ok {
		return completeInBlock(text, caret, block, options)
	}
	site, ok := yamlio.SiteAt(text, caret, options.Macros)
	if !ok {
		return site.Word, nil
	}
	f, isKey := cursorField(container.Bind(site.Outline, &problem.List{}).Tree.Root)
	switch {
	case f == nil:
	case !isKey:
		completions = completeValue(f)
	case f.IsList() && !site.InFlow:
		completions = completeItem(f, site.Column, "- ")
	case f.IsMapping():
		if f.Key == "" && f.Parent != nil && len(f.Node.Children) == 1 && !site.InFlow && !site.HasColon {
			completions = completeItem(f.Parent, site.Column, "")
		}
		completions = append(completions, completeKey(f, site)...)
	}
	return site.Word, completions
}

// cursorField returns the field whose value is the cursor, or that has it as a key.
func cursorField(root *schema.Field) (_ *schema.Field, isKey bool) {
	for f := range root.All() {
		if f.Node == nil {
			continue
		}
		if f.Node.Raw == yamlio.Cursor {
			return f, false
		}
		for _, entry := range f.Node.Children {
			if entry.Key != nil && entry.Key.Raw == yamlio.Cursor {
				return f, true
			}
		}
	}
	return nil, false
}

func completeValue(f *schema.Field) (completions []Completion) {
	for _, name := range f.Names() {
		c := Completion{Label: name.Name, Kind: "value", Doc: name.Doc, Text: name.Name}
		if f.IsEnum() {
			c.Detail = strconv.FormatUint(name.Value, 10)
		}
		completions = append(completions, c)
	}
	return completions
}

func completeItem(list *schema.Field, column int, dash string) (completions []Completion) {
	lineBreak := "\n" + strings.Repeat(" ", column+len(dash))
	for _, s := range list.Skeletons() {
		completions = append(completions, Completion{
			Label:  cmp.Or(strings.Join(s.Names, " "), "New item"),
			Kind:   "skeleton",
			Detail: "item of " + list.Key,
			Doc:    cmp.Or(s.Doc, list.Doc),
			Text:   dash + strings.ReplaceAll(s.Text, "\n", lineBreak),
		})
	}
	return completions
}

func completeKey(record *schema.Field, site yamlio.Site) (completions []Completion) {
	under := "\n" + strings.Repeat(" ", site.Column+2)
	for _, f := range record.Keys() {
		if f.Node != nil || f.Is(schema.Inert) {
			continue
		}
		c := Completion{Label: f.Key, Kind: "key", Detail: f.Value.Type(), Doc: f.Doc, Text: f.Key}
		switch {
		case site.HasColon:
		case f.IsAssembly() && !site.InFlow:
			c.Text, c.More = f.Key+": |"+under, true
		case f.Default() == "false":
			c.Text += ": true"
		case f.IsMapping() && !site.InFlow:
			c.Text, c.More = f.Key+":"+under, true
		case f.IsList() && !site.InFlow:
			c.Text, c.More = f.Key+":"+under+"- ", true
		default:
			c.Text, c.More = f.Key+": ", f.Names() != nil
		}
		completions = append(completions, c)
	}
	return completions
}
