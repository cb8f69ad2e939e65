// Package limit holds limits that the page and the command line share, but that codec does not promise.
package limit

// SearchedText is the size of the largest file that a list of containers also reads as text.
// Unlike a binary file, it must be held in memory whole.
const SearchedText = 16 << 20
