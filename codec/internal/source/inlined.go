package source

import (
	"sort"

	"example.com/dxplay/codec/internal/order"
)

// fxc's line table gives an inlined instruction the line of the outermost call.
// Its own line is in the symbol of that call, as steps from the function's first line.

const (
	procedureSymbol  = 0x1110 // S_GPROC32
	inlineSiteSymbol = 0x114D // S_INLINESITE
)

// The annotations of an inline site that matter here. Each has one operand, but for stepWithLength.
const (
	stepsEnd       = 0
	stepCode       = 3
	stepLength     = 4
	stepFile       = 5
	stepLine       = 6
	stepRangeKind  = 8
	stepBoth       = 11
	stepWithLength = 12
)

// An inlinedRun is the code up to end that came from one line of an inlined function.
type inlinedRun struct {
	lineRow
	end int
}

// readInlinees returns where each inlined function starts, by its ID.
func readInlinees(c cursor, files map[int]string) map[int]location {
	starts := map[int]location{}
	for hasMoreFiles := c.more() && c.word() == 1; c.more(); {
		id := c.word()
		if starts[id] = (location{files[c.word()], c.word()}); hasMoreFiles {
			c.take(4 * c.word())
		}
	}
	return starts
}

func (p *pdb) readInlineSites(symbols cursor, starts map[int]location, files map[int]string) {
	procedure := 0 // where its code starts
	for symbols.take(min(4, len(symbols.data))); symbols.more(); {
		switch symbol := symbols.take(symbols.half()); symbol.half() {
		case procedureSymbol:
			procedure = symbol.from(28).word()
		case inlineSiteSymbol:
			symbol.take(8) // its parent and its end
			if start, ok := starts[symbol.word()]; ok {
				p.readSteps(symbol, lineRow{procedure, start}, files)
			}
		}
	}
}

// readSteps reads the runs of a site's statements. Those of its expressions follow them.
func (p *pdb) readSteps(c cursor, at lineRow, files map[int]string) {
	isOpen := false
	end := func(offset int) {
		if isOpen {
			p.inlined[len(p.inlined)-1].end, isOpen = offset, false
		}
	}
	begin := func(distance int) {
		at.offset += distance
		end(at.offset)
		p.inlined, isOpen = append(p.inlined, inlinedRun{lineRow: at}), true
	}
	for c.more() {
		step := c.packed()
		if step == stepsEnd || step == stepRangeKind {
			return
		}
		switch n := c.packed(); step {
		case stepFile:
			at.file = files[n]
		case stepLine:
			at.line += signed(n)
		case stepCode:
			begin(n)
		case stepBoth:
			at.line += signed(n >> 4)
			begin(n & 15)
		case stepWithLength:
			begin(c.packed())
			end(at.offset + n) // but the next step counts from its start
		case stepLength:
			at.offset += n
			end(at.offset)
		}
	}
}

// packed reads a big-endian number, whose first bits say if it has one byte, two or four.
func (c *cursor) packed() (n int) {
	size, bits := 1, 7
	if c.more() && c.data[0] >= 0xC0 {
		size, bits = 4, 29
	} else if c.more() && c.data[0] >= 0x80 {
		size, bits = 2, 14
	}
	for _, b := range c.take(size).data {
		n = n<<8 | int(b)
	}
	return n & (1<<bits - 1)
}

// signed reads a number whose lowest bit is its sign.
func signed(n int) int { return n >> 1 * (1 - n&1*2) }

// applyInlined gives rows the lines of their runs. A call comes before those inside it, so the innermost wins.
func (p *pdb) applyInlined() {
	rows := p.table.rows
	order.Stable(rows, func(a, b lineRow) int { return a.offset - b.offset })
	for _, run := range p.inlined {
		i := sort.Search(len(rows), func(i int) bool { return rows[i].offset >= run.offset })
		for ; i < len(rows) && rows[i].offset < run.end && p.spend(1); i++ {
			rows[i].location = run.location
		}
	}
}
