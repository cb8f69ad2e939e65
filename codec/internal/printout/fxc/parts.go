package fxc

import (
	"encoding/binary"
	"slices"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/listing"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/signature"
	"example.com/dxplay/codec/internal/printout/comment"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/sm4"
)

// A Shader is all that a listing says.
type Shader struct {
	program listing.Program
	outline
	tables
	declared [len(sides)][]row
}

// Read takes a program together with its comments. Of one that has faults, it makes what it can.
func Read(p listing.Program, problems *problem.List) *Shader {
	sound := salvage(p)
	program, _ := sm4.Read(sound.Code()) // raw words can damage it, which the rules report
	s := &Shader{program: p, outline: outlineOf(program), declared: declaredRows(sound, program)}
	s.tables = readTables(p.Text(), s.stage, problems)
	return s
}

// ProgramName returns SHDR for what Direct3D 10 can run, and otherwise SHEX.
func (s *Shader) ProgramName() string {
	if s.model>>4 != 4 || s.stage == part.Compute || s.flags&^(refactoringAllowed|skipOptimization) != 0 {
		return "SHEX"
	}
	return "SHDR"
}

// Parts returns the container's parts in fxc's order.
func (s *Shader) Parts() (parts []container.RawPart) {
	for _, side := range s.sides() {
		name := s.partName(side)
		parts = append(parts, container.RawPart{Name: name, Data: signature.AsFXC(name, parametersOf(s.rows(side)))})
	}
	parts = append(parts, container.RawPart{Name: s.ProgramName(), Data: s.program.Code()})
	if features := s.needs | s.features; features != 0 {
		parts = append(parts, container.RawPart{Name: "SFI0", Data: binary.LittleEndian.AppendUint64(nil, features)})
	}
	return parts
}

func (s *Shader) sides() []side {
	switch {
	case s.stage == part.Domain:
		return []side{input, patch, output}
	case s.stage == part.Hull || s.signatures[patch].text.Len() > 0:
		return []side{input, output, patch}
	}
	return []side{input, output}
}

func (s *Shader) rows(side side) []row {
	if t := s.signatures[side]; t.text.Len() > 0 {
		return t.rows
	}
	return s.declared[side]
}

func (s *Shader) partName(side side) string {
	names := sides[side].parts
	switch rows := s.rows(side); {
	case (s.needs|s.features)&minimumPrecision != 0 || slices.ContainsFunc(rows, func(r row) bool { return r.MinPrecision != 0 }):
		return names[len(names)-1]
	case side == output && (s.stage == part.Geometry && s.model >= 0x50 || slices.ContainsFunc(rows, func(r row) bool { return r.Stream != 0 })):
		return "OSG5"
	}
	return names[0]
}

func parametersOf(rows []row) []signature.Parameter {
	parameters := make([]signature.Parameter, len(rows))
	for i, r := range rows {
		parameters[i] = r.Parameter
	}
	return parameters
}

// TextOf returns the row or declaration that gave a byte of one of the Parts.
func (s *Shader) TextOf(name string, offset int) (loc.Span, bool) {
	for _, side := range s.sides() {
		if i, ok := signature.RecordAt(name, offset); ok && name == s.partName(side) && i < len(s.rows(side)) {
			return s.rows(side)[i].text, true
		}
	}
	return loc.Span{}, false
}

// Absorbed returns the lines that the Parts say all of, in order.
func (s *Shader) Absorbed() (spans []loc.Span) {
	for _, t := range s.signatures {
		if t.sound {
			spans = append(spans, t.text)
		}
	}
	slices.SortFunc(spans, func(a, b loc.Span) int { return a.Start - b.Start })
	return spans
}

// Omissions says what the Parts lack of a container that fxc makes.
func (s *Shader) Omissions(problems *problem.List) {
	problems.Notef(nil, "reflection (RDEF) and statistics (STAT) are not made; to keep them, assemble into the original container")
	for _, side := range s.sides() {
		if s.signatures[side].text.Len() == 0 && slices.ContainsFunc(s.declared[side], func(r row) bool { return r.Name == ownSemantic }) {
			problems.Notef(nil, "the listing has no table of its %s signature, so that is made from the declarations, with %s and the register's number for a semantic",
				strings.ToLower(sides[side].title), ownSemantic)
		}
	}
	if s.level9.Len() > 0 {
		problems.Warnf(nil, "the program for feature level 9 (Aon9) is not made, so the shader needs level 10").Text = s.level9
	}
	if s.hasInterfaces {
		problems.Warnf(nil, "the table of classes (IFCE) that interfaces need is not made; to keep it, assemble into the original container")
	}
}

// Compare warns of what the listing says that a container, which is to get its program alone, does not.
func (s *Shader) Compare(im *container.Image, problems *problem.List) {
	for side := range side(len(sides)) {
		t := s.signatures[side]
		_, stored := storedSignature(im, side)
		if t.text.Len() > 0 && s.spell(side, stored) != s.spell(side, parametersOf(t.rows)) {
			problems.Warnf(nil, "this table has no effect: the container keeps its own %s signature, which differs",
				strings.ToLower(sides[side].title)).Text = t.text
		}
	}
	missing := s.needs &^ comment.StoredFeatures(im) &^ rawBuffersInModel4 // which older versions do not store
	for i := range uint32(featureCount) {
		if missing>>i&1 != 0 {
			problems.Warnf(nil, "the program needs a feature that the container does not list in SFI0: %s", comment.Features.Of(i))
		}
	}
	if im.Find("Aon9") != nil {
		problems.Notef(nil, "the container keeps its program for feature level 9 (Aon9) as it was").Text = s.level9
	}
}

// spell leaves out what no table shows.
func (s *Shader) spell(side side, parameters []signature.Parameter) string {
	c := comments{comment.Block{Marker: "//"}}
	c.signature(side, s.stage, parameters)
	return c.String()
}
