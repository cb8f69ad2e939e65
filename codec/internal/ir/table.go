package ir

// Table returns n zero items for a pass to note things in. It writes them at once: a
// fresh page that is first read faults twice, and the second time stops every core.
func Table[T any](n int) []T {
	table := make([]T, n)
	clear(table)
	return table
}
