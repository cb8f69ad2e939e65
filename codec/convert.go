package codec

import (
	"errors"
	"fmt"
	"strings"

	"example.com/dxplay/codec/internal/assist"
	"example.com/dxplay/codec/internal/change"
	"example.com/dxplay/codec/internal/diff"
	"example.com/dxplay/codec/internal/document"
	"example.com/dxplay/codec/internal/input"
	"example.com/dxplay/codec/internal/leak"
	"example.com/dxplay/codec/internal/link"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/summary"
)

// This file carries values between the public types and the internal ones: toX
// makes a public X, and fromX takes one. Where the fields are listed without
// their names, the compiler notices one that is added and forgotten.

// each converts the items of a list. Nil stays nil.
func each[From, To any](list []From, convert func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func toDocument(d *document.Document) *Document {
	return &Document{toFile(d.File), toDiagnostics(d.Diagnostics), d.Documents, each(d.Macros, toMacro), d}
}

func toFile(f *document.File) *File {
	if f == nil {
		return nil
	}
	return &File{f}
}

func toSpan(s loc.Span) Span              { return Span(s) }
func toField(f document.Field) Field      { return Field{f} }
func toMacro(m document.Macro) Macro      { return Macro(m) }
func toEdit(e document.Edit) Edit         { return Edit{Span(e.Text), e.New} }
func fromEdit(e Edit) document.Edit       { return document.Edit{Text: loc.Span(e.Text), New: e.New} }
func fromMember(m Member) document.Member { return document.Member{Name: m.Name, File: m.File.file} }

func toPart(p document.Part) Part {
	return Part{p.Name, p.Purpose, Span(p.Bytes), p.Data, p.Debug, toField(p.Field)}
}

func fromPart(p Part) document.Part {
	return document.Part{Name: p.Name, Purpose: p.Purpose, Bytes: loc.Span(p.Bytes), Data: p.Data, Debug: p.Debug, Field: p.Field.field}
}

func toDiagnostic(d document.Diagnostic) Diagnostic {
	var fix *Fix
	if d.Fix != nil {
		fix = &Fix{d.Fix.Title, each(d.Fix.Edits, toEdit)}
	}
	return Diagnostic{Level(d.Level), d.Message, d.Rule, d.Path, d.Line, d.Column, Span(d.Text), Span(d.Bytes), d.Source, d.SourceColumn, fix, d.Omitted}
}

func toDiagnostics(found []document.Diagnostic) []Diagnostic { return each(found, toDiagnostic) }

func withDiagnostics(text string, found []document.Diagnostic) (string, []Diagnostic) {
	return text, toDiagnostics(found)
}

// toError lets [errors.As] find an [*InputError] wherever the internal one is.
func toError(err error) error {
	refused, ok := errors.AsType[*input.Error](err)
	if !ok {
		return err
	}
	cause := &InputError{toDiagnostic(refused.Diagnostic)}
	if context := strings.TrimSuffix(err.Error(), refused.Error()); context != "" {
		return fmt.Errorf("%s%w", context, cause)
	}
	return cause
}

func toLesson(l document.Lesson) Lesson {
	return Lesson{l.Title, each(l.Steps, toStep), l.Task, each(l.Goals, toGoal)}
}

func toStep(s document.LessonStep) LessonStep {
	step := LessonStep{Field: s.Field, Text: s.Text, Tab: s.Tab}
	if s.Token != nil {
		token, _ := toToken(*s.Token, true)
		step.Token = &token
	}
	return step
}

func toGoal(g document.LessonGoal) LessonGoal          { return LessonGoal(g) }
func toCompletion(c assist.Completion) Completion      { return Completion(c) }
func toHint(h assist.Hint) Hint                        { return Hint(h) }
func toChoice(c assist.Choice) Choice                  { return Choice(c) }
func toFound(f input.Found) Found                      { return Found(f) }
func toLeak(l leak.Leak) Leak                          { return Leak(l) }
func toReplacement(r change.Replacement) Replacement   { return Replacement(r) }
func fromReplacement(r Replacement) change.Replacement { return change.Replacement(r) }

func toHelp(h assist.Help) Help {
	return Help{Span(h.Text), h.Path, h.Doc, h.Type, h.Range, h.Default, h.Condition, h.Value, Span(h.Bytes)}
}

func toChange(c change.Change) Change {
	return Change{c.Remove, each(c.Set, toReplacement), c.Digest, c.Repack, c.Tail}
}

func fromChange(c Change) change.Change {
	return change.Change{Remove: c.Remove, Set: each(c.Set, fromReplacement), Digest: c.Digest, Repack: c.repack, Tail: c.tail}
}

func toLink(l link.Link) Link {
	return Link{l.Text, l.Snippet, Options(l.Options), l.Field, l.Tab, l.Embed, Span(l.Bytes), l.Name, each(l.Files, toLinkedFile), l.Checksum}
}

func fromLink(l Link) link.Link {
	return link.Link{
		Text: l.Text, Snippet: l.Snippet, Options: document.Options(l.Options), Field: l.Field, Tab: l.Tab, Embed: l.Embed,
		Bytes: loc.Span(l.Bytes), Name: l.Name, Files: each(l.Files, fromLinkedFile), Checksum: l.Checksum,
	}
}

func toLinkedFile(f link.File) LinkedFile {
	return LinkedFile{f.Name, f.Text, Options(f.Options), HLSLOptions(f.HLSL), f.Snippet}
}

func fromLinkedFile(f LinkedFile) link.File {
	return link.File{Name: f.Name, Text: f.Text, Options: document.Options(f.Options), HLSL: input.HLSLOptions(f.HLSL), Snippet: f.Snippet}
}

func toDifference(d diff.Difference) Difference { return Difference{toSide(d.Old), toSide(d.New)} }
func toSide(s diff.Side) Side                   { return Side{s.Path, s.Value, Span(s.Bytes)} }
func toFact(f summary.Fact) Fact                { return Fact(f) }
func toOperation(o summary.Operation) Operation { return Operation(o) }
func toCall(c summary.Call) Call                { return Call{c.Opcode, c.Name, c.Overload, c.Count, Span(c.Bytes)} }

func toSummary(s summary.Summary) Summary {
	return Summary{
		each(s.Facts, toFact), each(s.Resources, toResource), each(s.Signatures, toSignature), each(s.Root, toRootSlot),
		each(s.Buffers, toBuffer), each(s.Hashes, toFact), s.Missing,
	}
}

func toResource(r summary.Resource) Resource {
	return Resource{r.Name, r.Kind, r.Registers, Span(r.Bytes), r.Type, r.Class, r.Space, r.Register, r.Count}
}

func toSignature(s summary.Signature) Signature {
	return Signature{s.Title, each(s.Parameters, toParameter)}
}

func toParameter(p summary.Parameter) Parameter {
	return Parameter{p.Semantic, p.SystemValue, p.Type, p.Stream, p.Register, p.Mask, Span(p.Bytes)}
}

func toRootSlot(s summary.RootSlot) RootSlot {
	return RootSlot{s.Kind, s.Registers, s.Visibility, s.Cost, Span(s.Bytes)}
}
