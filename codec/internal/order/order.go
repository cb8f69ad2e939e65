// Package order sorts where speed does not matter. Each type that package
// slices sorts adds its own copy of the algorithm to the page's download.
package order

import "sort"

// Stable is slices.SortStableFunc with one copy for all types.
func Stable[T any](items []T, compare func(a, b T) int) {
	sort.SliceStable(items, func(i, j int) bool { return compare(items[i], items[j]) < 0 })
}
