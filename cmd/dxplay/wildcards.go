package main

import (
	"path/filepath"
	"strings"

	"example.com/dxplay/codec"
)

// expandWildcards does for paths what Windows shells leave to the program.
// A pattern that matches nothing stays, to be reported as a missing file.
func expandWildcards(args []string) (paths []string) {
	for _, arg := range args {
		var matches []string
		if strings.ContainsAny(arg, "*?") && !codec.IsLink(arg) {
			matches, _ = filepath.Glob(strings.ReplaceAll(arg, "[", "[[]")) // a bracket is ordinary in a name there
		}
		if matches == nil {
			matches = []string{arg}
		}
		paths = append(paths, matches...)
	}
	return paths
}
