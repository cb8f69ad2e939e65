package wire

// An Auto is a size, count or offset that is computed unless it is stated.
type Auto[T Unsigned] struct {
	Value  T
	Stated bool
}

// Fill gives an unstated value the computed one. It leaves Stated set only
// where the two disagree, and reports whether they agree.
func (a *Auto[T]) Fill(computed int) bool {
	if !a.Stated {
		a.Value = T(computed)
	}
	a.Stated = a.Value != T(computed)
	return !a.Stated
}

// Computed walks an Auto. Whatever is read counts as stated.
func Computed[T Unsigned](w *Walker, a *Auto[T]) {
	Uint(w, &a.Value)
	a.Stated = a.Stated || w.Reading()
}

// An AutoTable is a list of words that is computed unless it is stated.
type AutoTable struct {
	Values []uint32
	Stated bool
}
