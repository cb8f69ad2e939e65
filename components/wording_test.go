//go:build !js

package components

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const commandNames = `(encode|decode|check|dump|diff|edit|explain|export|extract|link|ops|rootsig|serve|summary)`

// commandLineTalk finds a flag, or a command that is named as one.
var commandLineTalk = regexp.MustCompile(`(^|[ ('])--[a-z][a-z-]*($|[ =,.;')])|[ ('](-[A-Za-z]|-F[a-z]|-spirv)($|[ ,.;')])|` +
	`dxplay ` + commandNames + `\b|; ` + commandNames + ` (says|turns|without|takes|prints|writes|makes)\b`)

func TestThePageNamesNoFlagOrCommand(t *testing.T) {
	for _, root := range []string{".", "../codec"} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			for _, text := range stringLiterals(t, path) {
				// A lit test's RUN lines are commands.
				if commandLineTalk.MatchString(text) && !strings.HasPrefix(text, "# RUN: ") {
					t.Errorf("%s has %.200q", path, text)
				}
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func stringLiterals(t *testing.T, path string) (texts []string) {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile(path, -1, len(source)), source, nil, 0)
	for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
		if kind == token.STRING {
			text, _ := strconv.Unquote(literal)
			texts = append(texts, text)
		}
	}
	return texts
}
