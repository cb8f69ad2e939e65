package yamlio

import (
	"errors"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"example.com/dxplay/codec/internal/loc"
)

// Parse returns the root of the document that fills a span of the text, and
// the number of tokens in it. An empty document has no root.
func Parse(text string, document loc.Span) (root *Node, tokenCount int, _ *Fault) {
	lexemes, scanErr := scan(text[:document.End], document.Start)
	if scanErr != nil || len(lexemes) == 0 {
		return nil, 0, scanErr
	}
	tokens := make(token.Tokens, len(lexemes))
	for i := range lexemes {
		l := &lexemes[i]
		l.position.Offset = i // leads back from the parser's tokens to ours
		l.Position, tokens[i] = &l.position, &l.Token
	}
	// Repeated keys are left to the caller, which can report all of them at once.
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	c := converter{text, lexemes}
	if err != nil {
		return nil, 0, c.explain(err)
	}
	root = c.node(file.Docs[0].Body)
	root.Lead = root.Start
	return root, len(lexemes), nil
}

type converter struct {
	text    string
	lexemes []lexeme
}

func (c converter) lexeme(t *token.Token) *lexeme { return &c.lexemes[t.Position.Offset] }

func (c converter) explain(err error) *Fault {
	var syntax interface {
		GetToken() *token.Token
		GetMessage() string
	}
	if errors.As(err, &syntax) && syntax.GetToken() != nil {
		return Faultf(c.lexeme(syntax.GetToken()).span, "this is not valid YAML: %s", syntax.GetMessage())
	}
	return Faultf(c.lexemes[0].span, "this is not valid YAML: %v", err)
}

func (c converter) node(from ast.Node) *Node {
	n := &Node{}
	switch from := from.(type) {
	case *ast.MappingNode:
		n.Kind, n.Children = Mapping, make([]*Node, len(from.Values))
		for i, entry := range from.Values {
			value := c.node(entry.Value)
			value.Key = c.node(entry.Key)
			value.Lead, n.Children[i] = value.Key.Start, value
		}
		c.enclose(n, from.Start, from.End)
	case *ast.SequenceNode:
		n.Kind, n.Children = List, make([]*Node, len(from.Values))
		for i, value := range from.Values {
			item := c.node(value)
			item.Lead, n.Children[i] = item.Start, item
			if !from.IsFlowStyle {
				item.Lead = c.lexeme(from.Entries[i].Start).span.Start
			}
		}
		c.enclose(n, from.Start, from.End)
	default:
		l := c.lexeme(from.GetToken())
		n.Kind, n.Span = l.kind, l.span
		n.Flow = n.Kind == Run && c.text[n.Start] == '['
	}
	n.Raw = c.text[n.Start:n.End]
	return n
}

// enclose sets a collection's span from its brackets, or else from its entries.
func (c converter) enclose(n *Node, opener, closer *token.Token) {
	if n.Flow = closer != nil; n.Flow {
		n.Span = loc.Span{Start: c.lexeme(opener).span.Start, End: c.lexeme(closer).span.End}
	} else {
		n.Span = loc.Span{Start: n.Children[0].Lead, End: n.Children[len(n.Children)-1].End}
	}
}
