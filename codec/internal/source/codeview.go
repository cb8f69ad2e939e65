package source

import (
	"strconv"
	"strings"
)

// This file reads the modules of fxc's PDB, whose records are CodeView's.

const environmentSymbol = 0x113D // S_ENVBLOCK

// The kinds of subsection that follow a module's symbols.
const (
	linesSubsection     = 0xF2
	checksumsSubsection = 0xF4
	inlineesSubsection  = 0xF6
)

// A lineTable has the line of each instruction of an fxc program.
type lineTable struct {
	rows []lineRow
	size int // of the program, when it was compiled
}

type lineRow struct {
	offset int // in the program, in bytes
	location
}

func (p *pdb) readModules() {
	const headerSize, listSizeAt, entrySize, streamAt, noStream = 64, 24, 64, 34, 0xFFFF
	stream := p.stream(modulesStream)
	for list := stream.from(headerSize).take(stream.from(listSizeAt).word()); list.more(); {
		entry := list.take(entrySize)
		entry.take(streamAt)
		number, symbols, oldLines, subsections := entry.half(), entry.word(), entry.word(), entry.word()
		list.pad(len(list.string()) + len(list.string()) + 2) // the names of the module and its object file
		if number == noStream {
			continue
		}
		module := p.stream(number)
		records := module.take(symbols)
		p.readSymbols(records)
		p.readSubsections(module.from(oldLines).take(subsections), records)
		p.expectWhole(module, "symbols and line tables")
	}
	p.expectWhole(stream, "list of modules")
	p.applyInlined()
}

func (p *pdb) readSymbols(c cursor) {
	for c.take(min(4, len(c.data))); c.more() && p.arguments == nil; { // after a signature
		if symbol := c.take(c.half()); symbol.half() == environmentSymbol {
			symbol.take(1) // flags
			for symbol.more() && symbol.data[0] != 0 {
				p.addSetting(symbol.string(), symbol.string())
			}
		}
	}
}

// addSetting adds the arguments of fxc that would give a setting.
func (h *haul) addSetting(key, value string) {
	switch key {
	case "hlslTarget":
		h.addArguments("/T", value)
	case "hlslEntry":
		h.addArguments("/E", value)
	case "hlslDefines":
		for define := range strings.SplitSeq(" "+value, " /D") {
			if define = strings.TrimSpace(define); define != "" && !h.addArguments("/D", define) {
				break
			}
		}
	case "hlslFlags":
		if flags, err := strconv.ParseUint(value, 0, 32); err == nil {
			h.addFlags(flags)
		} else {
			h.notef("has compiler flags that are not a number")
		}
	}
}

// flagOptions are the D3DCOMPILE flags that fxc has options for. /O2 is two bits, so it comes before each alone.
var flagOptions = []struct {
	bits   uint64
	option string
}{
	{1 << 0, "/Zi"}, {1 << 1, "/Vd"}, {1 << 2, "/Od"}, {1 << 3, "/Zpr"}, {1 << 4, "/Zpc"}, {1 << 5, "/Gpp"},
	{1 << 8, "/Op"}, {1 << 9, "/Gfa"}, {1 << 10, "/Gfp"}, {1 << 11, "/Ges"}, {1 << 12, "/Gec"}, {1 << 13, "/Gis"},
	{3 << 14, "/O2"}, {1 << 14, "/O0"}, {1 << 15, "/O3"}, {1 << 18, "/WX"}, {1 << 19, "/res_may_alias"},
	{1 << 20, "/enable_unbounded_descriptor_tables"}, {1 << 21, "/all_resources_bound"}, {1 << 22, "/Zss"}, {1 << 23, "/Zsb"},
}

func (h *haul) addFlags(flags uint64) {
	for _, f := range flagOptions {
		if flags&f.bits == f.bits {
			h.addArguments(f.option)
			flags &^= f.bits
		}
	}
	if flags != 0 {
		h.notef("also has the compiler flags %#x, which no argument of fxc stands for", flags)
	}
}

func (p *pdb) readSubsections(c, symbols cursor) {
	var tables []cursor
	var inlinees cursor
	files := map[int]string{} // by the offsets of their checksums
	for c.more() {
		kind, size := c.word(), c.word()
		switch body := c.take(size); kind {
		case linesSubsection:
			tables = append(tables, body)
		case inlineesSubsection:
			inlinees = body
		case checksumsSubsection:
			for body.more() {
				at, name, sumSize := size-len(body.data), p.stringAt(p.names, body.word()), body.half()&0xFF
				files[at] = name
				p.rename(name, body.take(sumSize).data)
				body.pad(6 + sumSize)
			}
		}
		c.pad(size)
	}
	for _, table := range tables {
		p.readLines(table, files)
	}
	p.readInlineSites(symbols, readInlinees(inlinees, files), files)
}

// readLines reads a run of code's blocks, of which each has the lines in one file.
func (p *pdb) readLines(c cursor, files map[int]string) {
	const lineMask = 1<<24 - 1
	start, _, size := c.word(), c.word(), c.word() // between them are a segment and flags
	p.table.size = max(p.table.size, start+size)
	for c.more() {
		file, count := files[c.word()], c.word()
		block := c.take(c.word() - 12)
		for rows := block.take(8 * count); rows.more(); { // any columns follow them
			p.table.rows = append(p.table.rows, lineRow{start + rows.word(), location{file, rows.word() & lineMask}})
		}
	}
}
