package document

import (
	"bytes"
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/lesson"
	"example.com/dxplay/codec/internal/part/shaderhash"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/rules"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/yamlio"
)

func (d *Document) meets(goal *lesson.Goal, brokenElsewhere []string) bool {
	return !slices.ContainsFunc(goal.Conditions(), func(c *lesson.Condition) bool {
		return !d.fulfils(c) || c.Avoid != "" && slices.Contains(brokenElsewhere, c.Avoid)
	})
}

func (d *Document) fulfils(c *lesson.Condition) bool {
	if c.Avoid != "" && (!isAvoidable(c.Avoid) || slices.ContainsFunc(d.Diagnostics, func(found Diagnostic) bool {
		return found.Rule == c.Avoid || c.Avoid == lesson.AnyWarning && found.Level == problem.Warning
	})) {
		return false
	}
	if c.Instruction != "" && !d.look(c.Instruction).isPresent() || c.NoInstruction != "" && !d.look(c.NoInstruction).isAbsent() {
		return false
	}
	field, found := d.File.Find(c.Field)
	if !found || c.Value.Node == nil {
		return found || c.Field == ""
	}
	holds, _ := d.judge(field, c)
	return holds
}

func isAvoidable(name string) bool {
	return name == lesson.AnyWarning || slices.ContainsFunc(rules.All, func(r *rules.Rule) bool { return r.Name == name })
}

// judge reports whether a condition's field has its value, and whether it ever could.
func (d *Document) judge(field Field, c *lesson.Condition) (holds, possible bool) {
	value := c.Value.Node
	if key := d.Image.Tree.Find(c.Field); key != field.Node { // one key of a flags word
		return field.hasFlag(key.Key, value)
	}
	switch {
	case field.Node.IsFlag():
		on, ok := truth(value)
		return ok && on == (schema.Extract(field.Data(), field.Node.Mask) != 0), ok
	case field.Node.IsDigest():
		if want, ok := d.digestNamed(field, value.Text()); ok {
			return bytes.Equal(want, field.Data()), true
		}
	}
	return field.hasExactly(value)
}

// truth reads true or false in any of their spellings, 1 and 0 among them.
func truth(value *yamlio.Node) (on, ok bool) {
	bit := []byte{0}
	ok = schema.Bool(new(uint8)).Overwrite(bit, 0, value) == nil || schema.Stored(1).Overwrite(bit, 0, value) == nil
	return bit[0] != 0, ok
}

func (f Field) hasFlag(key string, value *yamlio.Node) (holds, possible bool) {
	word := schema.Extract(f.Data(), f.Node.Mask)
	for _, flag := range f.Node.FlagNames() {
		if flag.Name == key {
			on, ok := truth(value)
			return ok && on == (word&flag.Value != 0), ok
		}
		word &^= flag.Value
	}
	want, ok := f.Holding(value) // the key for the bits without a name
	return ok && schema.Extract(want, f.Node.Mask) == word, ok
}

// digestNamed returns the bytes that a word such as auto stands for in a digest.
func (d *Document) digestNamed(field Field, word string) ([]byte, bool) {
	if field.Path() == DigestPath {
		_, known := container.DigestModes.ValueOf(word)
		return container.Digest(d.File.Bytes(), word), known
	}
	hash, ok := container.BodyOf[*shaderhash.Hash](d.File.AsRead().Container, "HASH")
	if !ok || word != container.DigestAuto {
		return nil, false
	}
	want, _ := hash.Expected()
	return want, true
}

// hasExactly does not take a value for a field that merely starts with it.
func (f Field) hasExactly(value *yamlio.Node) (holds, possible bool) {
	leaf, ok := f.Node.Value.(schema.Leaf)
	if !ok || f.Node.Bytes.Len() == 0 {
		return false, false
	}
	want := slices.Clone(f.Data())
	if f.Node.Mask == 0 {
		for i := range want {
			want[i] ^= 0xFF // so that any byte which the value leaves alone differs
		}
	}
	if leaf.Overwrite(want, f.Node.Mask, value) == nil {
		return bytes.Equal(want, f.Data()), true
	}
	canGrow := f.Node.IsText() || f.Node.IsBytes()
	return false, canGrow && leaf.Overwrite(make([]byte, len(value.Raw)+1), 0, value) == nil
}
