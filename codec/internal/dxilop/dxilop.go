// Package dxilop knows the DXIL operations, how each is called, and what each shader model allows of them.
package dxilop

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed operations.txt
var source string

const firstExperimental = 1 << 31

// A Model is a shader model, as a program header stores it: 0x62 is 6.2.
type Model uint8

// Newest is the last model that the table knows.
const Newest Model = 0x6A

// ModelOf returns the model of a major and a minor version, each at most 15.
func ModelOf(major, minor uint8) Model { return Model(major<<4 | minor) }

func (m Model) String() string { return strconv.Itoa(int(m>>4)) + "." + strconv.Itoa(int(m&15)) }

// An Operation is one opcode, and its history.
type Operation struct {
	Opcode   uint32
	Name     string
	Linkable Model   // the lowest model of a library that calls it
	History  []Terms // oldest first
}

// Terms are what holds for an operation from a model on. Lists have commas.
type Terms struct {
	Since     Model
	Stages    string // in lower case, or "all" or "none"
	Overloads string // "vec:f32" is vectors of f32; a semicolon parts independent lists
	Attribute string
}

// All returns the operations by opcode.
func All() []Operation { return table() }

var table = sync.OnceValue(func() []Operation { return parse(source) })

// Find returns the operation of an opcode, or nil.
func Find(opcode uint32) *Operation {
	if i, ok := search(All(), opcode); ok {
		return &All()[i]
	}
	return nil
}

func search(all []Operation, opcode uint32) (int, bool) {
	if int64(opcode) < int64(len(all)) && all[opcode].Opcode == opcode { // only the experimental ones leave a gap
		return int(opcode), true
	}
	return slices.BinarySearchFunc(all, opcode, func(op Operation, opcode uint32) int { return cmp.Compare(op.Opcode, opcode) })
}

// Since returns the first model that has the operation.
func (op *Operation) Since() Model { return op.History[0].Since }

// In returns the terms in a model, or the first ones if it is too old.
func (op *Operation) In(model Model) Terms {
	terms := op.History[0]
	for _, later := range op.History {
		if later.Since <= model {
			terms = later
		}
	}
	return terms
}

// AllowsStage reports whether a stage, named in lower case, may call the operation.
func (t Terms) AllowsStage(stage string) bool { return t.Stages == "all" || has(t.Stages, stage) }

// AllowsOverload reports whether the end of a function's name, such as "f32" or
// "v4f32", is a valid overload. The few with several types are not judged.
func (t Terms) AllowsOverload(overload string) bool {
	if count, element := splitVector(overload); count != "" {
		overload = "vec:" + element
	}
	if t.Overloads == "udt" || t.Overloads == "object" { // a struct, which may have any name
		return !strings.HasPrefix(overload, "vec:") && !has("void,f16,f32,f64,i1,i8,i16,i32,i64", overload)
	}
	return strings.Contains(t.Overloads, ";") || has(t.Overloads, overload)
}

func has(list, word string) bool { return slices.Contains(strings.Split(list, ","), word) }

func parse(text string) (all []Operation) {
	for line := range strings.Lines(text) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		since, linkable, _ := strings.Cut(words[0], "/")
		terms := Terms{parseModel(since), words[1], words[2], words[3]}
		for _, word := range words[4:] {
			number, name, _ := strings.Cut(word, "=")
			opcode := parseOpcode(number)
			if i, known := search(all, opcode); known {
				all[i].History = append(all[i].History, terms.over(all[i].In(Newest)))
			} else {
				all = slices.Insert(all, i, Operation{opcode, name, parseModel(cmp.Or(linkable, since)), []Terms{terms}})
			}
		}
	}
	return all
}

// over fills the columns that a change leaves as they were.
func (t Terms) over(old Terms) Terms {
	keep := func(changed, old string) string { return cmp.Or(strings.TrimPrefix(changed, "-"), old) }
	return Terms{t.Since, keep(t.Stages, old.Stages), keep(t.Overloads, old.Overloads), keep(t.Attribute, old.Attribute)}
}

func parseModel(text string) Model {
	minor, _ := strconv.Atoi(strings.TrimPrefix(text, "6."))
	return ModelOf(6, uint8(minor))
}

func parseOpcode(text string) uint32 {
	digits, experimental := strings.CutPrefix(text, "x")
	opcode, _ := strconv.Atoi(digits)
	if experimental {
		return firstExperimental + uint32(opcode)
	}
	return uint32(opcode)
}
