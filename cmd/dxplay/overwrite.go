package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"example.com/dxplay/codec"
)

// sources are the files that a command reads, which its output must not replace.
type sources struct {
	operands []fs.FileInfo // nil for what is no regular file
	others   []fs.FileInfo // named by flags

	// inPlace lets the output replace an operand that is a binary container,
	// since it is that container still: edited, or decoded without loss.
	inPlace bool
}

func (c *cli) sourcesOf(args []string) (s sources) {
	for _, path := range args {
		s.operands = append(s.operands, regularFile(path))
	}
	if file, ok := c.stdin.(*os.File); ok && (len(args) == 0 || slices.Contains(args, "-")) {
		if info, err := file.Stat(); err == nil {
			s.operands = append(s.operands, info)
		}
	}
	return s
}

var errOutputIsInput = errors.New("it is also the input, which would be lost; give -o another name")

// protectInputs refuses a path that leads to a file that the command reads.
func (c *cli) protectInputs(path string) error {
	target := regularFile(path)
	if target == nil {
		return nil
	}
	isTarget := func(other fs.FileInfo) bool { return os.SameFile(target, other) }
	isOperand := slices.ContainsFunc(c.sources.operands, isTarget)
	if isOperand && c.sources.inPlace && !c.partial && holdsBinaryContainer(path) {
		return nil
	}
	if isOperand || slices.ContainsFunc(c.sources.others, isTarget) {
		return errOutputIsInput
	}
	return nil
}

// regularFile returns nil unless path leads to one.
func regularFile(path string) fs.FileInfo {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		return info
	}
	return nil
}

func holdsBinaryContainer(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	magic, err := io.ReadAll(io.LimitReader(file, int64(len("DXBC"))))
	return err == nil && codec.IsContainer(magic)
}
