package fxc

import (
	"strconv"

	"example.com/dxplay/codec/internal/printout/comment"
)

// comments gathers the lines around a listing's statements.
type comments struct{ comment.Block }

type words = comment.Words

func decimal(n uint32) string { return strconv.FormatUint(uint64(n), 10) }

func parseDecimal(word string) (uint32, bool) {
	n, err := strconv.ParseUint(word, 10, 32)
	return uint32(n), err == nil
}
