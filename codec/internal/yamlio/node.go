// Package yamlio turns YAML text into nodes that know their place in it.
//
// The tokens come from this package's scanner and the tree from goccy/go-yaml's
// parser. The scanner is ours because it must be linear, give exact offsets,
// enforce the limits that keep the parser's recursion safe, and hand over a
// megabyte of bytes as one token.
package yamlio

import (
	"fmt"
	"iter"
	"strings"

	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/problem"
)

// The limits on a text.
const (
	MaxSize   = 128 << 20
	maxDepth  = 64
	maxKeys   = 1000
	MaxTokens = 250_000
)

// Kind tells the forms of node apart.
type Kind uint8

// The kinds of node. Plain to Block are the scalars.
const (
	Empty Kind = iota // nothing follows the key or dash
	Plain
	Quoted
	Block // introduced by | or >
	Run   // a list of numbers, whose items are found on demand
	List
	Mapping
)

// A Node is a value in the text.
type Node struct {
	loc.Span
	Kind     Kind
	Flow     bool    // written in brackets or braces
	Lead     int     // where its key or dash starts
	Key      *Node   // set for the values of a mapping
	Children []*Node // of a List or Mapping
	Raw      string  // the text of the span

	memo *memo
}

// IsScalar reports whether the node is a single value.
func (n *Node) IsScalar() bool { return n.Kind <= Block }

// IsNull reports whether the node stands for nothing, which an empty list or
// mapping may be written as.
func (n *Node) IsNull() bool {
	return n.Kind == Empty || n.Kind == Plain && isNull(n.Raw)
}

// Text returns a scalar's value, with quotes, escapes and folding undone.
func (n *Node) Text() string {
	switch n.Kind {
	case Plain:
		return fold(n.Raw)
	case Quoted:
		text, _ := unquote(n.Raw) // the scanner has refused bad escapes
		return text
	case Block:
		return unblock(n.Raw)
	default:
		return ""
	}
}

// Items yields the items of a List or Run. Those of a Run are Plain scalars
// that are only valid until the next is yielded.
func (n *Node) Items() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		if n.Kind != Run {
			for _, child := range n.Children {
				if !yield(child) {
					return
				}
			}
			return
		}
		item := Node{Kind: Plain}
		for start, end := nextInRun(n.Raw, 0); start < end; start, end = nextInRun(n.Raw, end) {
			item.Span = loc.Span{Start: n.Start + start, End: n.Start + end}
			item.Lead, item.Raw = item.Start, n.Raw[start:end]
			if !yield(&item) {
				return
			}
		}
	}
}

// Describe names the node in a message.
func (n *Node) Describe() string {
	switch {
	case n.Kind == Empty:
		return "empty"
	case n.IsScalar():
		return problem.Quote(n.Text())
	case n.Kind == Mapping:
		return "a mapping"
	case strings.HasPrefix(n.Raw, "[[") && strings.HasSuffix(n.Raw, "]]") && !strings.Contains(n.Raw, ","):
		return fmt.Sprintf("the macro %s, which was given no value", problem.Quote(n.Raw))
	default:
		return "a list"
	}
}

// A Fault is something wrong at a place in the text.
type Fault struct {
	loc.Span
	Message    string
	Suggestion string // replaces the span to mend it
	Slip       problem.Slip
	Limit      bool // the text passes a limit, so nothing more should be tried
}

// Faultf returns a fault about a span of the text.
func Faultf(span loc.Span, format string, args ...any) *Fault {
	return &Fault{Span: span, Message: fmt.Sprintf(format, args...)}
}
