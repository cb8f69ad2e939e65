package explain

import (
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
)

// shapes names the fields of each kind of metadata node. After a field, ">" gives
// the shape of the node that it leads to, and "=" the enumeration of its values.
// A shape that starts with "*" is a list, and one that starts with "tags" has
// pairs of a tag and a value, where tag 0 is its first field.
const shapes = `
dx.version * >version
dx.valver * >version
dx.shaderModel * >model
dx.resources * >resources
dx.entryPoints * >entry
version major minor
model stage major minor
resources SRVs>srvs UAVs>uavs CBuffers>cbuffers samplers>samplers
srvs * >srv
uavs * >uav
cbuffers * >cbuffer
samplers * >sampler
srv id symbol name space register count kind=kind samples tags>resourceTags
uav id symbol name space register count kind=kind coherent counter ordered tags>resourceTags
cbuffer id symbol name space register count size tags>cbufferTags
sampler id symbol name space register count mode=mode tags
resourceTags tags element=type stride feedback=feedback atomic64 reorderCoherent
cbufferTags tags isTBuffer
entry function name signatures>signatures resources>resources properties>properties
signatures inputs>signature outputs>signature patchOrPrimitive>signature
signature * >element
element id semantic type=type system=system indices interpolation=interpolation rows columns row column tags>elementTags
elementTags tags stream symbol indexed=mask used=mask
properties tags flags geometry>geometry domain>domain hull>hull numThreads>xyz autoBindingSpace payloadSize attributeSize stage=stage mesh>mesh amplification>amplification waveSize rootSignature launch=launch isProgramEntry nodeID>nodeID localRootTableIndex sharesInputOf>nodeID dispatchGrid>xyz maxRecursionDepth inputs outputs maxDispatchGrid>xyz waveSizes>waveSizes
geometry primitive=primitive maxVertices streams topology=topology instances
domain domain=domain controlPoints
hull patchConstantFunction inputControlPoints outputControlPoints domain=domain partitioning=partitioning output=output maxTessFactor
mesh numThreads>xyz maxVertices maxPrimitives topology=meshTopology payloadSize
amplification numThreads>xyz payloadSize
xyz x y z
nodeID name index
waveSizes min max preferred
`

// Hints names each field of the !dx.* metadata in a span, just before it.
func Hints(p listing.Program, span loc.Span) []listing.Hint {
	text := p.Text()
	span.End = max(0, min(span.End, len(text)))
	span.Start = loc.Line(text, max(0, min(span.Start, span.End))).Start
	if nextAtLineStart(text[:span.End], span.Start, "!") == span.End {
		return nil
	}
	h := hinter{text: text, span: span, nodes: map[string]loc.Span{}, seen: map[string]bool{}, names: map[int]string{}}
	var roots []string
	for at := nextAtLineStart(text, 0, "!"); at < len(text); {
		node, name := loc.Line(text, at), text[at+1:endOfWord(text, at+1)]
		h.nodes[name] = node
		if strings.HasPrefix(name, "dx.") {
			roots = append(roots, name)
		}
		at = nextAtLineStart(text, node.End, "!")
	}
	for _, root := range roots {
		h.visit(root, root)
	}
	slices.Sort(h.offsets)
	hints := make([]listing.Hint, len(h.offsets))
	for i, offset := range h.offsets {
		hints[i] = listing.Hint{Offset: offset, Text: h.names[offset] + ":"}
	}
	return hints
}

type hinter struct {
	text    string
	span    loc.Span
	nodes   map[string]loc.Span // the line of each
	seen    map[string]bool     // a node and a shape
	names   map[int]string
	offsets []int
}

// visit names a node's fields. No shape leads back to itself, so the recursion is shallow.
func (h *hinter) visit(node, shape string) {
	definition, known := row(shapes, shape)
	span, defined := h.nodes[node]
	if !known || !defined || h.seen[node+" "+shape] {
		return
	}
	h.seen[node+" "+shape] = true
	var l line
	l.read(h.text, span)
	open := slices.IndexFunc(l.tokens, func(t token) bool { return t.text == "{" })
	if open < 0 {
		return
	}
	fields, items := strings.Fields(definition), l.items(open)
	for i, item := range items {
		field, value := "", item
		switch tag, isNumber := l.number(item); {
		case fields[0] == "*":
			field = fields[1]
		case fields[0] != "tags":
			if i < len(fields) {
				field = fields[i]
			}
		case i%2 == 0 && i+1 < len(items) && isNumber && tag < uint64(len(fields)-1):
			field, value = fields[tag+1], items[i+1]
		}
		field, inner, _ := strings.Cut(field, ">")
		name, enum, _ := strings.Cut(field, "=")
		if t := l.at(value.Start); t.kind == '!' {
			h.visit(t.text, inner)
		}
		if n, ok := l.number(value); ok && dxil.ValueName(enum, n) != "" {
			name += " (" + dxil.ValueName(enum, n) + ")"
		}
		if name != "" && item.Len() > 0 {
			h.add(l.tokens[item.Start].Start, name)
		}
	}
}

// add names a field. Equal nodes are stored once, so one may serve several ends and have several names.
func (h *hinter) add(offset int, name string) {
	switch old := h.names[offset]; {
	case !h.span.Contains(offset), old == name:
	case old == "":
		h.names[offset], h.offsets = name, append(h.offsets, offset)
	default:
		h.names[offset] = old + " / " + name
	}
}
