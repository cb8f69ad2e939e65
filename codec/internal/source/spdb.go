package source

import (
	"bytes"
	"crypto/md5"
	"math/bits"
	"strings"

	"example.com/dxplay/codec/internal/msf"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
)

// The streams that have fixed numbers.
const (
	infoStream    = 1 // names the others
	modulesStream = 3 // the DBI stream
)

const filePrefix = "/src/files/" // then the file's name in lower case

// A pdb is fxc's SPDB, or the file that its /Fd writes.
type pdb struct {
	*haul
	data  []byte
	file  *msf.File
	names cursor // the strings that other streams point into
	spent int    // on streams and names, which can be asked for again and again

	inlined []inlinedRun

	byName map[string]int // the index of each file, by its name in lower case
	bySum  map[string]int // and by the MD5 of its text
}

func readSPDB(h *haul, data []byte) {
	file, err := msf.Open(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		h.notef("cannot be read: %v", err)
		return
	}
	p := &pdb{haul: h, data: data, file: file, byName: map[string]int{}, bySum: map[string]int{}}
	streams := p.namedStreams()
	p.names = newCursor(nil)
	var index cursor
	for _, s := range streams {
		switch s.name {
		case "/names":
			table := p.stream(s.number)
			p.names = table.from(12).take(table.from(8).word()) // a signature, a version, a size, the strings
			h.expectWhole(table, "table of names")
		case "/src/headerblock":
			index = p.stream(s.number)
		}
	}
	p.readFiles(streams, index)
	p.readModules()
	h.firstIsMain()
}

// spend reports whether some more work is in proportion to the limit on the result.
func (p *pdb) spend(size int) bool {
	if p.spent = min(p.spent+size, maxSize+1); p.spent > maxSize {
		p.notef("has streams and names of more than %d MiB; the rest are left out", maxSize>>20)
	}
	return p.spent <= maxSize
}

// stream returns a cursor that is not ok if the stream cannot be read.
func (p *pdb) stream(number int) cursor {
	c := newCursor(nil)
	*c.short = true
	if number >= p.file.Streams() || !p.spend(number) { // finding it passes those before it
		return c
	}
	stream, err := p.file.Stream(number)
	if err != nil {
		p.notef("cannot be read in full: %v", err)
		p.spend(len(p.data) / 8) // it may have followed that many blocks
	} else if p.spend(int(stream.Size())) {
		c.data, err = stream.Read(bytes.NewReader(p.data))
		*c.short = err != nil
	}
	return c
}

// stringAt returns a string of a pool, or "".
func (p *pdb) stringAt(pool cursor, offset int) string {
	if p.spent > maxSize {
		return ""
	}
	text := pool.from(offset).string()
	p.spend(len(text))
	return text
}

// eachEntry walks a stored hash table: its size and capacity, bit sets of the
// slots that are in use and that were deleted, then a key and a value for each in use.
func eachEntry(c *cursor, valueSize int, visit func(key int, value cursor)) {
	c.take(8)
	count := 0
	for _, slots := range c.take(4 * c.word()).data {
		count += bits.OnesCount8(slots)
	}
	for c.take(4 * c.word()); count > 0; count-- {
		key, value := c.word(), c.take(valueSize)
		if !c.ok() {
			return
		}
		visit(key, value)
	}
}

type namedStream struct {
	name   string
	number int
}

func (p *pdb) namedStreams() (streams []namedStream) {
	info := p.stream(infoStream)
	info.take(28) // version, time, age, GUID
	pool := info.take(info.word())
	eachEntry(&info, 4, func(name int, number cursor) {
		if p.hasRoom(len(streams), maxFiles, "named stream") {
			streams = append(streams, namedStream{p.stringAt(pool, name), number.word()})
		}
	})
	p.expectWhole(info, "list of named streams")
	return streams
}

// A listed file is one in /src/headerblock.
type listed struct {
	nameAt     int // of its name as it was written; the main file's comes first
	compressed bool
}

func (p *pdb) readFiles(streams []namedStream, index cursor) {
	list := map[string]listed{}
	if len(index.data) > 0 {
		eachEntry(index.from(64), 40, func(_ int, entry cursor) {
			entry.take(16) // size, version, CRC, the file's size
			name, _, streamName := entry.word(), entry.word(), entry.word()
			list[filePrefix+p.stringAt(p.names, streamName)] = listed{name, entry.word()&0xFF != 0}
		})
		p.expectWhole(index, "list of files")
	}
	order.Stable(streams, func(a, b namedStream) int { return list[a.name].nameAt - list[b.name].nameAt })
	for _, s := range streams {
		name, isFile := strings.CutPrefix(s.name, filePrefix)
		if !isFile {
			continue
		}
		entry, isListed := list[s.name]
		if isListed {
			name = p.stringAt(p.names, entry.nameAt)
		}
		text, count := p.stream(s.number), len(p.files)
		if !text.ok() || entry.compressed {
			p.notef("has the file %s in a stream that is damaged or compressed, which is left out", problem.Quote(name))
		} else if p.addFile(name, string(text.data)) && len(p.files) > count {
			sum := md5.Sum(text.data)
			p.byName[strings.ToLower(name)], p.bySum[string(sum[:])] = count, count
		}
	}
}

// rename gives a file the name that the line tables know it by. Outside ASCII,
// fxc garbles the name that it stores the text under, but the checksum still tells.
func (p *pdb) rename(name string, sum []byte) {
	i, found := p.byName[strings.ToLower(name)]
	if !found {
		i, found = p.bySum[string(sum)]
		found = found && strings.ContainsFunc(name, func(r rune) bool { return r > '~' })
	}
	if found {
		p.files[i].Name = name
	}
}
