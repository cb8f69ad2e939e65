package components

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"example.com/dxplay/codec"
)

const (
	actionOperationsView   = "operations-view"   // Value is "all", or "" for those that are called
	actionOperationsModel  = "operations-model"  // Value is a shader model
	actionOperationsSearch = "operations-search" // Value is the words to look for
	actionCall             = "call"              // Value is a row of the called operations, and the index of one of its calls
)

// operations is what the Operations tab was asked to show.
type operations struct {
	all   bool
	model string // "" follows the file
	query string

	// The call that was last gone to, which counts for as long as it is selected.
	row, call int
	selected  *selection
}

var operationActions = actions{
	actionOperationsView: func(s *state, e Event) []Effect {
		s.operations.all = e.Value == "all"
		return nil
	},
	actionOperationsModel: func(s *state, e Event) []Effect {
		s.operations.model = e.Value
		return nil
	},
	actionOperationsSearch: func(s *state, e Event) []Effect {
		s.operations.query = e.Value
		return nil
	},
	actionCall: func(s *state, e Event) []Effect {
		first, second, _ := strings.Cut(e.Value, " ")
		row, _ := strconv.Atoi(first)
		call, _ := strconv.Atoi(second)
		return s.goToCall(row, call)
	},
}

func (s *state) goToCall(row, call int) []Effect {
	if s.build == nil {
		return nil
	}
	calls, _ := s.build.file.Calls()
	if row < 0 || row >= len(calls) {
		return nil
	}
	offsets := s.build.file.CallOffsets(calls[row])
	if call < 0 || call >= len(offsets) {
		return nil
	}
	effects := s.selectByte(offsets[call])
	s.operations.row, s.operations.call, s.operations.selected = row, call, s.selection
	return effects
}

func callButton(row, call int, children ...g.Node) g.Node {
	return button(actionCall, strconv.Itoa(row)+" "+strconv.Itoa(call), children...)
}

// callSteps counts a row's calls, and steps through them and round again.
func callSteps(s *state, row, total int) g.Node {
	if total == 1 {
		return g.Text("1")
	}
	o, label, previous, next := &s.operations, thousands(total), total-1, 0
	if o.selected != nil && o.selected == s.selection && o.row == row {
		label, previous, next = thousands(o.call+1)+" of "+label, (o.call+total-1)%total, (o.call+1)%total
	}
	step := func(call int, path, name string) g.Node {
		return callButton(row, call, h.Title(name), h.Aria("label", name), icon(path))
	}
	return h.Span(h.Class("calls"), h.Span(g.Text(label)), step(previous, iconUp, "Previous call"), step(next, iconDown, "Next call"))
}

func operationsTab(s *state) g.Node {
	view := func(value, title string, shown bool) g.Node {
		return button(actionOperationsView, value, h.Class("button"), boolAria("pressed", shown), g.Text(title))
	}
	controls, body := calledOperations(s)
	if s.operations.all {
		controls, body = s.operations.wholeTable(s.build)
	}
	return g.Group{
		h.Div(h.Class("controls"), view("", "Called here", !s.operations.all), view("all", "All operations", s.operations.all), controls),
		body,
	}
}

func calledOperations(s *state) (controls, body g.Node) {
	b := s.build
	if b == nil {
		return span("hint", "The calls appear once the text gives bytes."), nil
	}
	calls, diagnostics := b.file.Calls()
	total := 0
	for _, call := range calls {
		total += call.Count
	}
	verdict := count(total, "call")
	if !b.hasDXIL() {
		verdict = "This container has no DXIL part, so it calls no DXIL operations."
	}
	return span("hint", verdict), g.Group{
		g.Map(diagnostics, func(d codec.Diagnostic) g.Node {
			return g.If(d.Rule == "bitcode-damaged", h.P(h.Class("controls"), remark(d)))
		}),
		g.If(len(calls) > 0, table([]string{"Opcode", "Operation", "Overload", "Calls", ""}, calls, func(call codec.Call) []g.Node {
			row := slices.Index(calls, call)
			return []g.Node{
				opcode(call.Opcode), callButton(row, 0, g.Text(call.Name)), g.Text(call.Overload), callSteps(s, row, call.Count),
				g.Map(diagnostics, func(d codec.Diagnostic) g.Node {
					return g.Iff(d.Bytes == call.Bytes, func() g.Node { return remark(d) })
				}),
			}
		})),
	}
}

func remark(d codec.Diagnostic) g.Node {
	return h.Span(h.Class("remark"), h.Data("level", d.Level.String()), span("level", d.Level.String()), g.Text(strings.TrimPrefix(d.Message, d.Path)))
}

func opcode(number uint32) g.Node { return g.Text(strconv.FormatUint(uint64(number), 10)) }

func (o *operations) wholeTable(b *build) (controls, body g.Node) {
	models := codec.ShaderModels()
	chosen := cmp.Or(o.model, shaderModelOf(b))
	if !slices.Contains(models, chosen) {
		chosen = models[len(models)-1]
	}
	words := strings.Fields(strings.ToLower(o.query))
	found := slices.DeleteFunc(codec.Operations(chosen), func(op codec.Operation) bool { return !matchesOperation(op, words) })
	controls = g.Group{
		h.Label(g.Text("Shader model "), h.Select(h.Data("action", actionOperationsModel), g.Map(models, func(model string) g.Node {
			return h.Option(h.Value(model), g.If(model == chosen, h.Selected()), g.Text(model))
		}))),
		h.Input(h.Type("search"), h.Data("action", actionOperationsSearch), h.Value(o.query),
			h.Aria("label", "Search the operations"), h.Placeholder("Name, opcode, stage, type")),
		h.Span(h.Class("hint"), h.Role("status"), g.Text(count(len(found), "operation"))),
	}
	return controls, g.If(len(found) > 0, fullTable([]string{"Opcode", "Operation", "Since", "Attribute", "Stages", "Overloads"}, found, func(op codec.Operation) []g.Node {
		return []g.Node{opcode(op.Opcode), g.Text(op.Name), g.Text(op.Since), g.Text(op.Attribute), g.Text(op.Stages), g.Text(op.Overloads)}
	}))
}

// shaderModelOf returns the 6.2 of ps_6_2.
func shaderModelOf(b *build) string {
	if b == nil {
		return ""
	}
	_, model, _ := strings.Cut(b.profile, "_")
	return strings.Replace(model, "_", ".", 1)
}

// matchesOperation reports whether an operation has all the words. A number must be its opcode.
func matchesOperation(op codec.Operation, words []string) bool {
	text := strings.ToLower(op.Name + " " + op.Since + " " + op.Stages + " " + op.Overloads + " " + op.Attribute)
	return !slices.ContainsFunc(words, func(word string) bool {
		if number, err := strconv.ParseUint(word, 0, 32); err == nil {
			return uint32(number) != op.Opcode
		}
		return !strings.Contains(text, word)
	})
}
