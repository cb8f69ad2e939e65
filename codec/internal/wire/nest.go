package wire

// Sized walks an integer that is stored in size bytes.
func Sized(w *Walker, value *uint64, size int) {
	transfer(w, w.claim(Claim{Address: value}, size), value)
}

// Nest writes size bytes through a layout whose offsets count from their start. It cannot read.
func (w *Walker) Nest(size int, layout func(*Walker)) {
	if w.mode == writing {
		Write(w.data[w.pos:w.pos+size], w.origin+w.pos, w.ledger, layout)
	}
	w.Seek(w.pos + size)
}
