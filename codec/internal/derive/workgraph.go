package derive

import "math"

// The tags of the properties of a work graph's node.
const (
	tagLaunchType   = 13
	tagProgramEntry = 14
	tagNodeInputs   = 20
	tagNodeOutputs  = 21
)

// attributes are the records that describe a node, or one of its inputs or outputs.
type attributes []Record

func (a *attributes) add(r Record) { *a = append(*a, r) }

func attribute(kind uint32) Record { return Record(nil).number("Kind", kind) }

// addID adds a node's name and index, if it has a name.
func (a *attributes) addID(kind uint32, id node) {
	if !id.present() {
		return
	}
	if name := id.text(0, "name"); len(name) > maxNameLength {
		id.failf("has a name of more than %d bytes", maxNameLength)
	} else if name != "" {
		a.add(attribute(kind).picking("Value", "NodeIDs", Record(nil).with("Name", name).number("Index", id.word(1, "index"))))
	}
}

func (a *attributes) addGrid(kind uint32, n node) {
	if n.present() {
		grid := threads(n)
		a.add(attribute(kind).with("Value", []int{int(grid[0]), int(grid[1]), int(grid[2])}))
	}
}

// addNumber adds the number that follows a tag, unless that stands for none.
func (a *attributes) addNumber(kind uint32, n node, tag, none uint32) {
	if at, ok := n.tagged(tag); ok && n.word(at, "value") != none {
		a.add(attribute(kind).number("Value", n.word(at, "value")))
	}
}

func (l *librarian) nodeRecord(properties node, b *body) Record {
	const id, numThreads, shareInputOf, dispatchGrid, recursionDepth, rootTable, maxDispatchGrid = 1, 2, 3, 4, 5, 6, 7
	const tagID, tagRootTable, tagShareInputOf, tagDispatchGrid, tagRecursionDepth, tagMaxDispatchGrid = 15, 16, 17, 18, 19, 22
	var a attributes
	a.addID(id, properties.section(tagID, "node ID"))
	a.addGrid(numThreads, properties.section(tagThreads, "thread counts"))
	a.addNumber(rootTable, properties, tagRootTable, math.MaxUint32)
	a.addID(shareInputOf, properties.section(tagShareInputOf, "shared input"))
	a.addGrid(dispatchGrid, properties.section(tagDispatchGrid, "dispatch grid"))
	a.addNumber(recursionDepth, properties, tagRecursionDepth, 0)
	a.addGrid(maxDispatchGrid, properties.section(tagMaxDispatchGrid, "dispatch grid"))
	r := Record(nil).number("LaunchType", properties.option(tagLaunchType, "launch type", math.MaxUint32)).
		picking("Attributes", "NodeFunctionAttributes", a...).
		picking("Outputs", "NodeIO", l.ports(properties.section(tagNodeOutputs, "outputs"))...).
		picking("Inputs", "NodeIO", l.ports(properties.section(tagNodeInputs, "inputs"))...)
	if b.callsInside {
		return r
	}
	return r.number("GroupSharedSize", groupSharedBytes(l.module, b.variables))
}

// ports describes a node's inputs or its outputs.
func (l *librarian) ports(list node) (found []Record) {
	const id, maxRecords, sharedWith, recordSize, dispatchGrid, arraySize, sparse, alignment, perNode = 1, 2, 3, 4, 5, 6, 7, 8, 9
	const tagID, tagKind, tagRecord, tagMaxRecords, tagSharedWith, tagArraySize, tagSparse, tagPerNode = 0, 1, 2, 3, 4, 5, 6, 7
	const tagSize, tagGrid, tagAlignment, isOutput, stepsEach = 0, 1, 2, 2, 64
	if !l.spend(stepsEach * list.len()) {
		return found
	}
	for _, n := range list.items(math.MaxUint16) {
		var a attributes
		flags := n.option(tagKind, "kind", math.MaxUint32)
		if flags&isOutput != 0 {
			a.addID(id, n.section(tagID, "node ID"))
			a.add(attribute(arraySize).number("Value", n.option(tagArraySize, "array size", math.MaxUint32)))
		}
		before := len(a)
		if a.addNumber(maxRecords, n, tagMaxRecords, 0); flags&isOutput != 0 {
			if len(a) == before {
				a.addNumber(sharedWith, n, tagSharedWith, math.MaxUint32)
			}
			a.addNumber(sparse, n, tagSparse, 0)
			a.addNumber(perNode, n, tagPerNode, 0)
		}
		record := n.section(tagRecord, "record")
		before = len(a)
		if a.addNumber(recordSize, record, tagSize, 0); len(a) > before {
			if grid := record.section(tagGrid, "dispatch grid"); grid.present() {
				a.add(attribute(dispatchGrid).number("ByteOffset", grid.word(0, "offset")).
					number("Components", grid.word(1, "type")<<2|grid.word(2, "number of components")))
			}
			a.addNumber(alignment, record, tagAlignment, 0)
		}
		found = append(found, Record(nil).number("Flags", flags).picking("Attributes", "NodeIOAttributes", a...))
	}
	return found
}
