package bitstream

import "example.com/dxplay/codec/internal/loc"

// A Role says what a piece of an entry is for.
type Role uint8

// The roles.
const (
	RoleAbbrevID Role = iota
	RoleCode
	RoleOperand
	RoleLength // of an array or blob
	RolePadding
	RoleBlockID
	RoleWidth   // of a block's abbreviation IDs
	RoleWords   // a block's length
	RoleOpCount // of a definition
	RoleOp      // of a definition: the piece's Op is what is defined, and it has no Value
)

// A Piece is one number of an entry.
type Piece struct {
	Role  Role
	Op    Op // how it is stored
	Value uint64
	Bits  loc.Span // empty for a literal
}

// Pieces takes the current entry apart, whatever Keep is. The pieces cover its bits, in order.
func (r *Reader) Pieces(visit func(Piece)) {
	if r.Kind == Done {
		return
	}
	again := &Reader{data: r.data, pos: r.Bits.Start, end: r.Bits.End}
	read := func(role Role, op Op) uint64 {
		start := again.pos
		value := again.scalar(op)
		visit(Piece{role, op, value, loc.Span{Start: start, End: again.pos}})
		return value
	}
	pad := func() {
		if width := -again.pos & 31; width > 0 {
			read(RolePadding, Op{Fixed, uint64(width)})
		}
	}
	read(RoleAbbrevID, Op{Fixed, uint64(r.idWidth)})
	switch r.Kind {
	case Enter:
		read(RoleBlockID, Op{VBR, 8})
		read(RoleWidth, Op{VBR, 4})
		pad()
		read(RoleWords, Op{Fixed, 32})
	case End:
		pad()
	case Define:
		for range read(RoleOpCount, Op{VBR, 5}) {
			start := again.pos
			op := again.readOp()
			visit(Piece{RoleOp, op, 0, loc.Span{Start: start, End: again.pos}})
		}
	default:
		read(RoleCode, r.Abbrev[0])
		for i, op := range r.Abbrev[1:] {
			switch op.Encoding {
			case Array:
				for range read(RoleLength, Op{VBR, 6}) {
					read(RoleOperand, r.Abbrev[i+2])
				}
				return
			case Blob:
				length := read(RoleLength, Op{VBR, 6})
				pad()
				for range length {
					read(RoleOperand, Op{Fixed, 8})
				}
				pad()
			default:
				read(RoleOperand, op)
			}
		}
	}
}
