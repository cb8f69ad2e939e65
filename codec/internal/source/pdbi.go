package source

// The types of the sections of PDBI, which once inflated is laid out like RDAT.
const (
	stringPool  = 1
	indexPool   = 2
	infoTable   = 0x10001 // one record: arrays of sources, of libraries and of arguments, then more
	sourceTable = 0x10002 // a name and a text
)

const null = 0xFFFFFFFF // an offset that points at nothing

func readPDBI(h *haul, data []byte) {
	part := newCursor(data)
	version, compression, stored, size := part.half(), part.half(), part.word(), part.word()
	if version != 0 {
		h.notef("has version %d, but only 0 is read", version)
		return
	}
	if data = h.unpack(part.take(stored).data, compression, size); data == nil {
		return
	}
	whole := newCursor(data)
	t := tables{whole, map[int]cursor{}}
	offsets := whole.from(4) // after the version
	for count := offsets.word(); count > 0 && whole.ok(); count-- {
		section := whole.from(offsets.word())
		if kind := section.word(); kind <= indexPool || kind == infoTable || kind == sourceTable {
			t.sections[kind] = section.take(section.word())
		}
	}

	info := t.row(infoTable, 0)
	sources, libraries, arguments := t.array(info.word()), t.array(info.word()), t.array(info.word())
	for sources.more() {
		row := t.row(sourceTable, sources.word())
		if name, text := t.string(row.word()), t.string(row.word()); !whole.ok() || !h.addFile(name, text) {
			break
		}
	}
	for arguments.more() {
		if name, value := t.string(arguments.word()), t.string(arguments.word()); !whole.ok() || !h.addOption(name, value) {
			break
		}
	}
	if libraries.more() {
		h.notef("holds the PDBs of linked libraries, whose sources are not read")
	}
	h.expectWhole(whole, "tables")
	h.firstIsMain()
}

type tables struct {
	whole    cursor
	sections map[int]cursor
}

// section returns an empty one for one that is missing.
func (t tables) section(kind int) *cursor { return &cursor{t.sections[kind].data, t.whole.short} }

func (t tables) row(kind, index int) cursor {
	table := t.section(kind)
	count, stride := table.word(), table.word()
	if index >= count {
		return table.take(-1)
	}
	return table.from(index * stride).take(stride)
}

// array returns the words of a counted array.
func (t tables) array(index int) cursor {
	if uint32(index) == null {
		return t.whole.take(0)
	}
	words := t.section(indexPool).from(4 * index)
	return words.take(4 * words.word())
}

func (t tables) string(offset int) string {
	if uint32(offset) == null {
		return ""
	}
	return t.section(stringPool).from(offset).string()
}
