// Package bitstream reads and writes LLVM's container of blocks, abbreviations
// and records. It knows nothing of what the records mean; package bc names them.
package bitstream

import "strconv"

// Magic starts every stream.
const Magic = "BC\xC0\xDE"

// Every entry starts with an abbreviation ID. These are the built-in ones.
const (
	endBlock = iota
	enterBlock
	defineAbbrev
	Unabbreviated // a record whose numbers are all VBR6
	FirstAbbrev   // the first that a stream defines
)

const (
	outermostWidth = 2 // of an abbreviation ID outside any block

	// Block 0, BLOCKINFO, defines abbreviations for all blocks of the kind that its last record 1 named.
	infoBlock    = 0
	infoSetBlock = 1
)

// An Encoding is a way to store an operand.
type Encoding uint8

// The encodings. All but Literal have these numbers in the stream.
const (
	Literal Encoding = iota // takes no bits: the abbreviation has the value
	Fixed
	VBR   // in chunks, whose top bit says that another follows
	Array // a length, then that many of the abbreviation's next and last Op
	Char6
	Blob // a length, then bytes between word boundaries
)

// An Op is one step of an abbreviation.
type Op struct {
	Encoding Encoding
	Value    uint64 // a Literal's value, or the width of a Fixed or VBR
}

// An Abbrev says how a record is stored: its code, then its operands.
type Abbrev []Op

// plain is the layout of an Unabbreviated record.
var plain = Abbrev{{VBR, 6}, {Array, 0}, {VBR, 6}}

const char6Alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._"

// toChar6 returns 64 for what is not in the alphabet.
func toChar6(c uint64) uint64 {
	switch {
	case 'a' <= c && c <= 'z':
		return c - 'a'
	case 'A' <= c && c <= 'Z':
		return c - 'A' + 26
	case '0' <= c && c <= '9':
		return c - '0' + 52
	case c == '.':
		return 62
	case c == '_':
		return 63
	}
	return 64
}

// Text reads operands as one byte each.
func Text(ops []uint64) string {
	chars := make([]byte, len(ops))
	for i, op := range ops {
		chars[i] = byte(op)
	}
	return string(chars)
}

// An Error says where and why reading stopped.
type Error struct {
	Offset int // the byte in which the entry at fault starts
	Reason string
}

func (e *Error) Error() string { return "at byte " + strconv.Itoa(e.Offset) + ", " + e.Reason }

// A scope is an open block.
type scope struct {
	id     uint32
	width  int      // of its abbreviation IDs
	shared []Abbrev // from BLOCKINFO
	own    []Abbrev
	start  int // the bit at which its body starts
	edge   int // the bit at which it says that it ends; only a reader knows
}

// scopes tracks the open blocks and their abbreviations, for reader and writer alike.
type scopes struct {
	scope
	outer  []scope
	info   map[uint32][]Abbrev
	target uint32 // the kind of block that BLOCKINFO is describing
}

func (s *scopes) push(id uint32, width, start int) {
	s.outer = append(s.outer, s.scope)
	s.scope = scope{id: id, width: width, shared: s.info[id], start: start}
	s.target = infoBlock
}

func (s *scopes) pop() {
	last := len(s.outer) - 1
	s.scope, s.outer = s.outer[last], s.outer[:last]
}

// define returns the ID of the new abbreviation.
func (s *scopes) define(a Abbrev) int {
	if s.id != infoBlock || s.target == infoBlock {
		s.own = append(s.own, a)
		return FirstAbbrev + len(s.shared) + len(s.own) - 1
	}
	if s.info == nil {
		s.info = map[uint32][]Abbrev{}
	}
	s.info[s.target] = append(s.info[s.target], a)
	return FirstAbbrev + len(s.info[s.target]) - 1
}

// noteInfo takes in a record of BLOCKINFO.
func (s *scopes) noteInfo(code uint32, ops []uint64) {
	if code == infoSetBlock && len(ops) > 0 {
		s.target = uint32(ops[0])
	}
}

// layout returns nil for an ID that stands for no record.
func (s *scope) layout(id int) Abbrev {
	switch i := id - FirstAbbrev; {
	case id == Unabbreviated:
		return plain
	case i < 0:
	case i < len(s.shared):
		return s.shared[i]
	case i-len(s.shared) < len(s.own):
		return s.own[i-len(s.shared)]
	}
	return nil
}
