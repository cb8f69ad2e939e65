package yamlio

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/loc"
)

// A Parser parses one document again and again as it is edited. It reads only
// the lines around the change, and gives exactly what [Parse] does.
type Parser struct {
	text     string // the last that parsed, up to the end of its document
	document loc.Span
	root     *Node
}

// A change turned the bytes from start to end into some that are longer by growth.
type change struct{ start, end, growth int }

// moved returns where an offset outside the change is now. One at an insertion stays before it.
func (c change) moved(offset int) int {
	if offset <= c.start {
		return offset
	}
	return offset + c.growth
}

// Parse returns the root of the document that fills a span of the text. Earlier trees stay valid.
func (p *Parser) Parse(text string, document loc.Span) (*Node, *Fault) {
	text = text[:document.End]
	edit := Difference(p.text, text)
	c := change{edit.Start, edit.End, len(text) - len(p.text)}
	var root *Node
	if p.root != nil && document.Start == p.document.Start {
		root = p.reparse(text, c)
	}
	if root == nil {
		var fault *Fault
		if root, _, fault = Parse(text, document); root == nil {
			return nil, fault
		}
	}
	inherit(root, p.root, c)
	p.text, p.document, p.root = text, document, root
	return root, nil
}

// An entry is a key with its value, or an item, of a collection without brackets.
type entry struct {
	parent *Node
	index  int
	limit  int // where the line of whatever follows it starts
}

func (e entry) node() *Node { return e.parent.Children[e.index] }

// reparse returns nil if the change is not one that it can be sure of.
func (p *Parser) reparse(text string, c change) *Node {
	const attempts = 3
	around := p.entriesAround(c)
	for i := len(around) - 1; i >= max(len(around)-attempts, 0); i-- {
		if fresh := around[i].reparse(text, c); fresh != nil {
			copier := copier{text: text, change: c, replaced: around[i].node(), fresh: fresh}
			if root := copier.copy(p.root); withinLimits(root) {
				root.Lead = root.Start
				return root
			}
			break
		}
	}
	return nil
}

// entriesAround returns the entries whose lines hold the whole change, outermost first.
func (p *Parser) entriesAround(c change) (around []entry) {
	limit := len(p.text)
	for n := p.root; (n.Kind == Mapping || n.Kind == List) && !n.Flow; n = around[len(around)-1].node() {
		next, _ := slices.BinarySearchFunc(n.Children, c.start, func(child *Node, start int) int { return child.Lead - start })
		if next < len(n.Children) {
			limit = loc.LineStart(p.text, n.Children[next].Lead)
		}
		// The line break before the next entry must be left, or that entry's line changes.
		if next == 0 || c.end >= limit && limit < len(p.text) {
			break
		}
		around = append(around, entry{n, next - 1, limit})
	}
	return around
}

// reparse returns the entries that this one has become, or nil if its text now means something else.
func (e entry) reparse(text string, c change) []*Node {
	old, limit := e.node(), e.limit+c.growth
	if old.Kind == Block && staysInBlock(old, text, c) {
		block := *old
		block.End, block.Key = old.End+c.growth, copier{text: text, change: c}.copy(old.Key)
		block.Raw, block.memo = text[block.Start:block.End], nil
		return []*Node{&block}
	}
	if next := strings.TrimLeft(text[limit:], " "); len(next) > 1 && next[0] == '-' && class[next[1]] != space {
		return nil // such a key decides whether the dashes above it are a Run
	}
	fresh, _, _ := Parse(text, loc.Span{Start: old.Lead, End: limit})
	if fresh == nil || fresh.Kind != e.parent.Kind || fresh.Flow || fresh.Start != old.Lead {
		return nil
	}
	if fresh.Kind == List && slices.ContainsFunc(fresh.Children, (*Node).IsScalar) {
		return nil // the whole list may have become a Run
	}
	return fresh.Children
}

// staysInBlock reports whether a change is to the lines of a block scalar, and leaves them all in it.
func staysInBlock(block *Node, text string, c change) bool {
	if c.start <= block.Start+loc.LineEnd(block.Raw, 0) || c.end > block.End {
		return false
	}
	end := loc.LineEnd(text, c.end+c.growth)
	if end >= block.End+c.growth && strings.TrimSpace(text[loc.LineStart(text, end):end]) == "" {
		return false // blank lines at the end are not the block's
	}
	column := columnOf(text, block.Lead)
	for line := range strings.SplitSeq(text[loc.LineStart(text, c.start):end], "\n") {
		if rest := strings.TrimLeft(line, " "); rest != "" && len(line)-len(rest) <= column {
			return false
		}
	}
	return true
}

// A copier moves a tree into the changed text, with fresh nodes in the place of one.
type copier struct {
	text string
	change
	replaced *Node
	fresh    []*Node
}

func (c copier) copy(old *Node) *Node {
	if old == nil {
		return nil
	}
	n := &Node{Kind: old.Kind, Flow: old.Flow, Key: c.copy(old.Key)}
	n.Lead, n.Start, n.End = c.moved(old.Lead), c.moved(old.Start), c.moved(old.End)
	if old.Children != nil {
		n.Children = make([]*Node, 0, len(old.Children))
	}
	for _, child := range old.Children {
		if child == c.replaced {
			n.Children = append(n.Children, c.fresh...)
		} else {
			n.Children = append(n.Children, c.copy(child))
		}
	}
	if last := len(n.Children) - 1; last >= 0 && !n.Flow {
		n.End = n.Children[last].End
	}
	n.Raw = c.text[n.Start:n.End]
	return n
}

// withinLimits reports whether a tree is so far from the scanner's limits that it surely keeps them.
func withinLimits(root *Node) bool {
	const mostTokensOfANode = 6
	nodes := 0
	var within func(n *Node, depth, keys int) bool
	within = func(n *Node, depth, keys int) bool {
		if nodes++; n.Kind == Mapping {
			keys += len(n.Children)
		}
		for _, child := range n.Children {
			if !within(child, depth+1, keys) {
				return false
			}
		}
		return depth < maxDepth-1 && keys < maxKeys
	}
	return within(root, 0, 0) && nodes*mostTokensOfANode < MaxTokens
}
