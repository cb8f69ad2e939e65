package derive

import (
	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/part/rdat"
)

// A Record is what a module calls for in one of RDAT's records. Its first claim names it.
type Record []Claim

// with is how records are made, since literals of them compile to far more code.
func (r Record) with(key string, want any) Record { return append(r, Claim{key, want}) }

func (r Record) number(key string, want uint32) Record { return r.with(key, want) }

func (r Record) picking(key, table string, records ...Record) Record {
	return r.with(key, Picks{table, records})
}

// A Claim is the value that a key must have: a uint32, a string, an []int, a []string, a Mend or Picks.
type Claim struct {
	Key  string
	Want any
}

// A Mend is a number that the module settles only in part. It returns the nearest that the module allows.
type Mend func(stated uint64) uint64

// Picks are the records of another table that a number, or an array of them, must lead to.
type Picks struct {
	Table   string
	Records []Record
}

// A librarian is a shader whose functions each have a record.
type librarian struct {
	*shader

	model  uint64              // as a program header stores it
	rows   map[*ir.Value][]int // of the resources, by their variables
	places map[*ir.Value]int   // of the functions, in the module
	steps  int
}

// Library returns what a library's module calls for in RDAT's Resources and Functions. The error is a *Fault.
func Library(m *ir.Module) (resources, functions []Record, err error) {
	model := dxil.Target(m).Model
	l := &librarian{shader: readShader(m, part.Library), model: uint64(model.Major<<4 | model.Minor), rows: map[*ir.Value][]int{}, places: map[*ir.Value]int{}}
	resources = l.resourceRecords()
	entries := map[*ir.Value]node{}
	for _, md := range m.NamedMetadata("dx.entryPoints") {
		entry := node{&l.reader, md, "!dx.entryPoints"}
		if function := entry.operand(0, "function"); function != nil && function.Kind == ir.MDValue {
			entries[function.Value] = entry.child(4, "properties")
		}
	}
	for i, f := range m.Functions {
		l.places[f.Value] = i
	}
	for _, f := range m.Functions {
		if len(f.Blocks) > 0 {
			functions = append(functions, l.functionRecord(f, entries[f.Value]))
		}
	}
	if l.fault != nil {
		return nil, nil, l.fault
	}
	return resources, functions, nil
}

// spend bounds the work, since any number of functions may share their constants and metadata.
func (l *librarian) spend(steps int) bool {
	const most = 1 << 22
	if l.steps += steps; l.steps > most {
		l.entry.failf("describes more than dxplay compares")
	}
	return l.steps <= most
}

func (l *librarian) resourceRecords() (records []Record) {
	const uav, atomics64, reorderCoherent = 1, 0x10, 0x20
	bound, lists := l.resources(), l.named("dx.resources")
	for _, class := range [...]uint32{2, 3, 0, uav} { // in the order of l.resources
		for _, n := range lists.child(int(class), "resources").items(maxResources) {
			r := bound[len(records)]
			var flags, open uint64
			if class == uav {
				flags = uint64(n.word(7, "coherence flag") | n.word(8, "counter flag")<<1 | n.word(9, "order flag")<<2)
				open = uint64(bit(l.flags&flagInt64 != 0)*atomics64 | bit(l.since(9))*reorderCoherent)
			}
			if symbol := n.operand(1, "variable"); symbol != nil && symbol.Kind == ir.MDValue {
				v := symbol.Value
				for v.Kind == ir.KindExpr {
					v = v.Operands[0]
				}
				l.rows[v] = append(l.rows[v], len(records))
			}
			records = append(records, Record(nil).with("Name", n.text(2, "name")).number("Class", class).number("Kind", r.Kind).number("ID", n.word(0, "ID")).
				number("Space", r.Space).number("LowerBound", r.LowerBound).number("UpperBound", r.UpperBound).with("Flags", within(flags, open)))
		}
	}
	return records
}

// within calls for some bits, allows some more, and forbids the rest.
func within(needed, allowed uint64) Mend {
	return func(stated uint64) uint64 { return stated&allowed | needed }
}

// NeedsAView reports whether a library's resource is typed or has a counter, as PSV0 would say of it.
func NeedsAView(r *rdat.Resource) bool {
	untyped := r.Kind == kindRawBuffer || r.Kind == kindStructuredBuffer || r.Kind == kindAccelerationStructure
	return r.HasCounter || !untyped && (r.Class == part.SRV || r.Class == part.UAV)
}
