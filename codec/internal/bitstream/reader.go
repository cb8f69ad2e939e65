package bitstream

import (
	"bytes"
	"fmt"
	"math"

	"example.com/dxplay/codec/internal/loc"
)

// An abbreviation can make two bits stand for any number of operands, so the
// size of the data does not by itself bound time or memory. These do.
const (
	workPerByte  = 8       // operands
	recordWork   = 4       // what a record counts for, beside its operands
	maxOperands  = 1 << 24 // that are kept of one record
	maxAbbrevOps = 1 << 18 // in all of a stream's abbreviations
	maxDepth     = 8       // LLVM's blocks nest three deep
)

// A Kind is a kind of entry.
type Kind uint8

// The kinds of entry.
const (
	Done   Kind = iota // there is no more: see Reader.Err
	Enter              // the header of a block
	End                // the end of a block
	Define             // the definition of an abbreviation, which the reader has taken in
	Record
)

// An Entry is what a reader has just read.
type Entry struct {
	Kind  Kind
	Bits  loc.Span // from the start of the magic
	Block uint32   // the ID of the block that it opens, ends or is in

	Code     uint32   // of a record
	Ops      []uint64 // of a record, with those of its array or blob; the next entry overwrites them
	Length   int      // the number of operands, which is len(Ops) unless Reader.Keep cut them short
	AbbrevID int      // that the entry starts with
	Abbrev   Abbrev   // the layout of a record, or what a Define defines

	Width int // of the abbreviation IDs in the block that an Enter opens
}

// Op returns an operand, or zero if the record is too short.
func (e *Entry) Op(i int) uint64 {
	if i < len(e.Ops) {
		return e.Ops[i]
	}
	return 0
}

// A Reader goes through a stream entry by entry. After a fault it gives only Done.
type Reader struct {
	Entry
	Keep int // if not 0, the most operands to keep of one record

	open      scopes
	data      []byte
	pos, end  int // in bits; end is that of the innermost block, or else of the data
	work      int // that is left
	abbrevOps int
	idWidth   int // of the current entry's abbreviation ID
	fault     *Error
}

// NewReader starts just after the magic.
func NewReader(data []byte) *Reader {
	r := &Reader{data: data, end: 8 * len(data), work: workPerByte * len(data)}
	r.open.scope = scope{width: outermostWidth, edge: r.end}
	if bytes.HasPrefix(data, []byte(Magic)) {
		r.pos = 8 * len(Magic)
	} else {
		r.Failf("it does not start with 42 43 C0 DE")
	}
	return r
}

// Err returns the first fault, an *Error, or nil.
func (r *Reader) Err() error {
	if r.fault == nil {
		return nil
	}
	return r.fault
}

// Fault is Err for those who want its parts.
func (r *Reader) Fault() *Error { return r.fault }

// Failf stops the reader with a fault in the current entry, unless it has one already.
func (r *Reader) Failf(format string, args ...any) {
	if r.fault == nil {
		r.fault = &Error{r.Bits.Start / 8, fmt.Sprintf(format, args...)}
		r.end = 0 // so that every read overruns
	}
}

// Spend counts things that a record conjures up, such as a function's
// parameters, as operands. It fails, and returns false, once the stream has had
// more than its size explains.
func (r *Reader) Spend(operands uint64) bool {
	if operands > uint64(r.work) {
		r.Failf("a record has more operands than bitcode of this size can hold")
		return false
	}
	r.work -= int(operands)
	return r.fault == nil
}

// BlockEnd returns the bit at which the innermost open block says that it ends.
func (r *Reader) BlockEnd() int { return r.open.edge }

// Next reads an entry, and returns its kind. Outside all blocks, whatever does
// not open one is taken for padding: Done, with no fault.
func (r *Reader) Next() Kind {
	if r.Kind = Done; r.fault != nil {
		return Done
	}
	r.Bits.Start, r.Block = r.pos, r.open.id
	if len(r.open.outer) == 0 && (r.pos == r.end || r.data[r.pos/8]&3 != enterBlock) {
		r.Bits.End = r.pos
		return Done
	}
	kind := Record
	r.idWidth = r.open.width
	switch r.AbbrevID = int(r.fixed(r.open.width)); r.AbbrevID {
	case endBlock:
		kind = End
		r.leave()
	case enterBlock:
		kind = Enter
		r.enter()
	case defineAbbrev:
		kind = Define
		r.Abbrev = r.readAbbrev()
		r.open.define(r.Abbrev)
	default:
		r.readRecord()
	}
	if r.Bits.End = r.pos; r.fault == nil {
		r.Kind = kind
	}
	return r.Kind
}

// NextRecord reads on to the next record of the innermost open block, skipping
// the blocks inside it. It returns false once that block has ended, or at a fault.
func (r *Reader) NextRecord() bool {
	for {
		switch r.Next() {
		case Record:
			return true
		case Enter:
			r.Skip()
		case End, Done:
			return false
		case Define:
		}
	}
}

// Skip leaves the innermost open block, with no End for it. It trusts the
// block's length, but reads BLOCKINFO, which later blocks need.
func (r *Reader) Skip() {
	switch {
	case r.fault != nil || len(r.open.outer) == 0:
	case r.open.id == infoBlock:
		for r.NextRecord() {
		}
	case r.open.edge > r.end:
		r.overrun()
	default:
		r.pos = r.end
		r.leave()
	}
}

func (r *Reader) enter() {
	r.Block = uint32(r.vbr(8))
	width := r.vbr(4)
	r.align()
	words := r.fixed(32)
	switch {
	case width == 0 || width > 32:
		r.Failf("a block's abbreviation IDs have %d bits, but must have 1 to 32", width)
	case len(r.open.outer) == maxDepth:
		r.Failf("blocks nest more than %d deep", maxDepth)
	case r.fault == nil:
		r.Width = int(width)
		r.open.push(r.Block, r.Width, r.pos)
		r.open.edge = int(min(uint64(r.pos)+32*words, math.MaxInt))
		r.end = min(r.end, r.open.edge)
	}
}

func (r *Reader) leave() {
	if r.align(); r.pos != r.open.edge {
		r.Failf("a block ends after %d words, but its header says %d", (r.pos-r.open.start)/32, (r.open.edge-r.open.start)/32)
	}
	if r.fault != nil {
		return
	}
	r.open.pop()
	r.end = r.open.edge
	for i := range r.open.outer {
		r.end = min(r.end, r.open.outer[i].edge)
	}
}

func (r *Reader) readAbbrev() (a Abbrev) {
	count := r.vbr(5)
	for i := uint64(0); i < count && r.fault == nil; i++ {
		op := r.readOp()
		isElement := i > 0 && a[i-1].Encoding == Array
		if op.Encoding == Array && i+2 != count || op.Encoding == Blob && i+1 != count ||
			(op.Encoding == Array || op.Encoding == Blob) && (i == 0 || isElement) {
			r.Failf("an abbreviation has an array or blob out of place")
		}
		if r.abbrevOps++; r.abbrevOps > maxAbbrevOps {
			r.Failf("its tables are larger than dxplay reads")
		}
		a = append(a, op)
	}
	if count == 0 {
		r.Failf("an abbreviation is empty")
	}
	return a
}

func (r *Reader) readOp() Op {
	if r.fixed(1) == 1 {
		return Op{Literal, r.vbr(8)}
	}
	op := Op{Encoding: Encoding(r.fixed(3))}
	switch op.Encoding {
	case Fixed, VBR:
		if op.Value = r.vbr(5); op.Value > 32 || op.Value == 1 && op.Encoding == VBR {
			r.Failf("an abbreviation has an operand of width %d", op.Value)
		}
	case Array, Char6, Blob:
	default:
		r.Failf("an abbreviation has the unknown encoding %d", op.Encoding)
	}
	return op
}

func (r *Reader) readRecord() {
	a := r.open.layout(r.AbbrevID)
	if a == nil {
		r.Failf("a record uses abbreviation %d, which is not defined", r.AbbrevID)
		return
	}
	r.Abbrev, r.Ops, r.Length = a, r.Ops[:0], 0
	r.Code = uint32(min(r.scalar(a[0]), math.MaxUint32))
	if !r.Spend(uint64(recordWork + len(a))) {
		return
	}
	for i := 1; i < len(a); i++ {
		switch a[i].Encoding {
		case Array:
			i++
			r.readArray(r.vbr(6), a[i])
		case Blob:
			length := r.vbr(6)
			r.align()
			r.readArray(length, Op{Fixed, 8})
			r.align()
		default:
			r.Ops = append(r.Ops, r.scalar(a[i]))
			r.Length++
		}
	}
	if r.Block == infoBlock {
		r.open.noteInfo(r.Code, r.Ops)
	}
}

func (r *Reader) readArray(length uint64, element Op) {
	if !r.Spend(length) {
		return
	}
	n := int(length)
	r.Length += n
	kept := n
	if r.Keep > 0 {
		kept = min(n, max(r.Keep-len(r.Ops), 0))
	}
	if kept > maxOperands {
		r.Failf("a record has more than %d operands", maxOperands)
	}
	for i := 0; i < n && r.fault == nil; i++ {
		if i < kept {
			i += r.readRun(kept-i, element)
		}
		if i >= kept && i < n {
			i += r.passRun(n-i, element)
		}
		if i < kept {
			r.Ops = append(r.Ops, r.scalar(element))
		} else if i < n {
			r.scalar(element)
		}
	}
}
