package rules

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/derive"
	"example.com/dxplay/codec/internal/dxil/outline"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/label"
	"example.com/dxplay/codec/internal/library"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/part/rdat"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/schema"
	"example.com/dxplay/codec/internal/wire"
)

var (
	// A library's RDAT lists the resources of the module's dx.resources in their order, with the same names, registers,
	// kinds and flags.
	moduleResources = warning("module-resources", byValidator)
	// A library's RDAT lists the functions that the module defines, in their order. Each has the stage, sizes and work
	// graph node of its entry point, the resources and outside functions that its code uses, and features and a target
	// that suit its code.
	moduleFunctions = warning("module-functions", byValidator)
)

// A recordComparison walks RDAT's records beside those that the module calls for.
type recordComparison struct {
	checker
	*library.Library
	tables map[string][]*schema.Field
	rule   *Rule
	owner  string // the name of the resource or function that is being compared

	rowsDiffer bool // the resources are not where the module has them, so the numbers that pick them mean nothing
}

func (c checker) compareLibrary(m *ir.Module) {
	l, whole := library.Read(c.Image)
	if !whole {
		return
	}
	resources, functions, err := derive.Library(m)
	if err != nil {
		c.report(moduleUnchecked, l.Part, "was not compared with the module: %v", err)
		return
	}
	rc, before := &recordComparison{checker: c, Library: l, tables: map[string][]*schema.Field{}}, c.problems.Warnings()
	for _, section := range cmp.Or(l.Fields.Child("Sections"), &schema.Field{}).Children {
		for _, f := range section.Children {
			if f.IsList() {
				rc.tables[f.Key] = f.Children
			}
		}
	}
	rc.rule = moduleResources
	rc.rowsDiffer = !rc.table("Resources", "Name", resources)
	rc.rule = moduleFunctions
	rc.table("Functions", "MangledName", functions)
	if c.problems.Warnings() != before {
		return
	}
	if at, ok := rdat.Misplaced(l.Part.Data, derive.Since(m, 8)); ok {
		at += l.Part.DataOffset()
		c.report(moduleLayout, &l.Part.Name, "is RDAT, whose bytes are not laid out as DXC's validator demands; it has data that no record uses, another Version, or a Stride that is not its validator's").
			Bytes = loc.Span{Start: at, End: at + 1}
	}
}

// table pairs records by name, or else by place, and reports whether each is in the place that the module gives it.
func (c *recordComparison) table(key, nameKey string, wanted []derive.Record) bool {
	listed, places := c.tables[key], map[string][]int{}
	for i, want := range wanted {
		name := want[0].Want.(string)
		places[name] = append(places[name], i)
	}
	whole := true
	partners, taken := make([]int, len(listed)), make([]bool, len(wanted))
	for i, record := range listed {
		name := c.text(record.Child(nameKey))
		if partners[i] = -1; len(places[name]) > 0 {
			partners[i], places[name] = places[name][0], places[name][1:]
			taken[partners[i]] = true
		}
	}
	for i, record := range listed {
		if partners[i] < 0 && i < len(wanted) && !taken[i] {
			partners[i], taken[i] = i, true
		}
		if c.owner = problem.Quote(c.text(record.Child("Name"))); partners[i] >= 0 {
			c.record(record, wanted[partners[i]])
		} else {
			c.reportOn(record, "Name", "is %s, which is not among the module's %s", c.owner, strings.ToLower(key))
			whole = false
		}
	}
	for i, want := range wanted {
		if !taken[i] {
			c.report(c.rule, c.Part, "does not list %s, which is among the module's %s", problem.Quote(outline.PlainName(want[0].Want.(string))), strings.ToLower(key))
			whole = false
		}
	}
	for i, place := range partners {
		if whole && place != i {
			c.reportOn(listed[i], "Name", "is listed at position %d, but the module has it at %d", i, place)
			return false
		}
	}
	return whole
}

func (c *recordComparison) bytes(f *schema.Field) []byte {
	if f == nil {
		return nil
	}
	return c.Part.Data[f.Bytes.Start:f.Bytes.End]
}

func (c *recordComparison) text(f *schema.Field) string {
	return strings.TrimSuffix(string(c.bytes(f)), "\x00")
}

// reportOn blames a key of a record, which an empty array lacks.
func (c *recordComparison) reportOn(record *schema.Field, key, format string, args ...any) *problem.Problem {
	p := c.report(c.rule, &schema.Field{Parent: record, Key: key}, format, args...)
	p.Bytes = cmp.Or(record.Child(key+"Offset"), record.Child(key+"Index"), record.Child(key), record.FirstLeaf(), record).Bytes.Shift(c.Part.DataOffset())
	return p
}

func (c *recordComparison) record(record *schema.Field, want derive.Record) {
	for _, claim := range want {
		if claim.Key == "Resources" && c.rowsDiffer {
			continue
		}
		f := record.Child(claim.Key)
		if picks, ok := claim.Want.(derive.Picks); ok {
			c.picks(record, claim.Key, picks)
		} else if stated, needed, fix := c.values(f, claim.Want); stated != needed {
			c.reportOn(record, claim.Key, "is %.300s, but the module calls for %.300s in %s", stated, needed, c.owner).Suggest(fix)
			if claim.Key == "Kind" && c.rule == moduleFunctions { // an attribute of another kind has other values
				return
			}
		}
	}
}

// values shows what a field has and what is called for, and spells the latter for the text.
func (c *recordComparison) values(f *schema.Field, want any) (stated, needed, fix string) {
	data := c.bytes(f)
	switch want := want.(type) {
	case string:
		fix, _ = (&schema.Field{Value: schema.String(nil)}).Spell([]byte(want))
		return strconv.Quote(c.text(f)), strconv.Quote(want), fix
	case []string:
		var names, items []string
		for i := 0; f != nil && i < len(f.Children); i++ {
			names = append(names, c.text(f.Children[i].Child("Name")))
		}
		for _, name := range want {
			_, _, fix = c.values(nil, name)
			items = append(items, "{ Name: "+fix+" }")
		}
		return fmt.Sprintf("%q", names), fmt.Sprintf("%q", want), "[ " + strings.Join(items, ", ") + " ]"
	case []int:
		var words []byte
		for _, n := range want {
			words = binary.LittleEndian.AppendUint32(words, uint32(n))
		}
		return spellWords(data), spellWords(words), spellWords(words)
	}
	if f == nil { // older records end sooner
		return "", "", ""
	}
	number, ok := want.(uint32)
	value := uint64(number)
	if !ok {
		value = want.(derive.Mend)(wire.Load(data))
	}
	wanted, leaf := binary.LittleEndian.AppendUint64(nil, value)[:len(data)], f.Value.(schema.Leaf)
	if fix, _ = f.Spell(wanted); f.FlagNames() != nil {
		fix = flagKeys(f.FlagNames(), value)
	}
	return leaf.Format(data, 0), leaf.Format(wanted, 0), fix
}

func spellWords(data []byte) string {
	if len(data) == 0 {
		return "[]"
	}
	text, _ := (&schema.Field{Value: label.Words}).Spell(data)
	return text
}

// picks follows the numbers under a key to the records that they stand for.
func (c *recordComparison) picks(record *schema.Field, key string, want derive.Picks) {
	data, table := c.bytes(record.Child(key)), c.tables[want.Table]
	if record.Child("Rest") != nil && key == "StageData" {
		c.report(moduleUnchecked, c.Part, "has the longer records of a preview of work graphs, so the node %s was not compared with the module", c.owner)
		return
	}
	if len(data) != 4*len(want.Records) {
		c.reportOn(record, key, "has %s, but the module calls for %d in %s", problem.Count(len(data)/4, "item"), len(want.Records), c.owner)
		return
	}
	for i, wanted := range want.Records {
		if row := wire.Load(data[4*i:][:4]); row < uint64(len(table)) {
			c.record(table[row], wanted)
		} else {
			c.reportOn(record, key, "picks none of the %s, but the module calls for one in %s", want.Table, c.owner)
		}
	}
}
