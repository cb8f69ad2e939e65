package components

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

func summaryTab(s *state) g.Node {
	if s.build == nil {
		return h.P(h.Class("hint"), g.Text("The summary appears once the text gives bytes."))
	}
	summary := s.build.summary()
	buffersLead := s.lessonShowsSummary() // its bar leaves no room to see them further down
	return h.Div(h.Class("cards"),
		g.Iff(buffersLead, func() g.Node { return bufferCards(summary.Buffers) }),
		card("Overview", h.Dl(g.Map(summary.Facts, definition))),
		g.If(len(summary.Resources) > 0, resourcesCard(summary.Resources)),
		g.Map(summary.Signatures, func(signature codec.Signature) g.Node {
			return card(signature.Title, registerGrid(signature.Parameters))
		}),
		g.Iff(len(summary.Root) > 0, func() g.Node { return rootCard(summary) }),
		card("Hashes", h.Dl(h.Class("hashes"), g.Map(summary.Hashes, definition))),
		g.Map(summary.Missing, func(sentence string) g.Node { return h.P(h.Class("hint missing"), g.Text(sentence)) }),
		g.Iff(!buffersLead, func() g.Node { return bufferCards(summary.Buffers) }),
	)
}

func definition(f codec.Fact) g.Node { return g.Group{h.Dt(g.Text(f.Name)), h.Dd(g.Text(f.Value))} }

func card(title string, body ...g.Node) g.Node {
	return h.Section(h.Class("card"), h.H2(g.Text(title)), g.Group(body))
}

func resourcesCard(resources []codec.Resource) g.Node {
	headings := []string{"Registers", "Type"}
	if slices.ContainsFunc(resources, func(r codec.Resource) bool { return r.Name != "" }) {
		headings = append(headings, "Name")
	}
	return card("Resources", table(headings, resources, func(r codec.Resource) []g.Node {
		return []g.Node{bytesButton(r.Bytes, g.Text(r.Registers)), g.Text(r.Type), g.Text(r.Name)}[:len(headings)]
	}))
}

// registerGrid draws a row for each register and a column for each component.
func registerGrid(parameters []codec.Parameter) g.Node {
	grid := g.Group{h.Class("registers")}
	at := func(row, column, columns int) g.Node {
		return h.Style(fmt.Sprintf("grid-area:%d/%d/auto/span %d", row, column, columns))
	}
	for i, component := range "xyzw" {
		grid = append(grid, h.Span(h.Class("hint"), at(1, i+2, 1), g.Text(string(component))))
	}
	type register struct{ stream, number int }
	rows, taken, last := map[register]int{}, map[int]uint8{}, 1
	for i, p := range parameters[:min(len(parameters), maxRows)] {
		row, known := rows[register{p.Stream, p.Register}]
		// What overlaps, or has no register to share, gets a row of its own.
		if !known || p.Register < 0 || taken[row]&p.Mask != 0 {
			last++
			row, rows[register{p.Stream, p.Register}] = last, last
			grid = append(grid, h.Span(h.Class("hint"), at(row, 1, 1), g.Text(registerLabel(p))))
		}
		taken[row] |= p.Mask
		first := bits.TrailingZeros8(p.Mask) % 8
		grid = append(grid, bytesButton(p.Bytes, at(row, first+2, max(bits.Len8(p.Mask)-first, 1)), hueAttr(partHue(i)),
			h.Title(strings.TrimSpace(p.Type+" "+p.Semantic+" "+p.SystemValue)), g.Text(p.Semantic+" "), span("hint", p.Type)))
	}
	return g.Group{h.Div(grid), moreRows(len(parameters))}
}

func registerLabel(p codec.Parameter) string {
	switch {
	case p.Register < 0:
		return "none"
	case p.Stream > 0:
		return fmt.Sprintf("%d, stream %d", p.Register, p.Stream)
	}
	return strconv.Itoa(p.Register)
}

func rootCard(summary codec.Summary) g.Node {
	type numbered struct {
		codec.RootSlot
		index int
	}
	var rows []numbered
	bar := g.Group{h.Class("cost"), h.Aria("hidden", "true")}
	for i, slot := range summary.Root {
		rows = append(rows, numbered{slot, i})
		if slot.Cost > 0 && i < maxRows {
			bar = append(bar, h.Span(hueAttr(partHue(i)), h.Style("flex-grow:"+strconv.Itoa(slot.Cost))))
		}
	}
	cost, limit := summary.RootCost()
	bar = append(bar, h.Span(h.Style("flex-grow:"+strconv.Itoa(max(limit-cost, 0)))))
	return card(fmt.Sprintf("Root signature: %d of %d DWORDs", cost, limit), h.Div(bar),
		table([]string{"Slot", "Holds", "Registers", "Seen by", "Cost"}, rows, func(row numbered) []g.Node {
			slot := h.Span(h.Class("slot"), hueAttr(partHue(row.index)), g.Text(strconv.Itoa(row.index)))
			registers := strings.Join(row.Registers[:min(len(row.Registers), maxRows)], "; ")
			return []g.Node{
				g.If(!row.IsStaticSampler(), slot), bytesButton(row.Bytes, g.Text(row.Kind)),
				g.Text(registers), g.Text(row.Visibility), g.Text(strconv.Itoa(row.Cost)),
			}
		}))
}
