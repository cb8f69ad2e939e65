package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/dxplay/internal/testenv"
)

// Checking types finds a call that a system lacks, and takes a small share of the time that compiling does.
func TestEverythingTypeChecksOnWindows(t *testing.T) {
	root := testenv.Root(t)
	// The main packages that go test generates are outside too, but have no extension.
	isDependency := func(name string) bool {
		return filepath.Ext(name) == ".go" && !strings.HasPrefix(name, root+string(filepath.Separator))
	}
	config := &packages.Config{
		Mode:  packages.LoadAllSyntax,
		Dir:   root,
		Env:   append(os.Environ(), "GOOS=windows"),
		Tests: true,
		ParseFile: func(files *token.FileSet, name string, text []byte) (*ast.File, error) {
			file, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
			if err == nil && isDependency(name) {
				dropBodies(file)
			}
			return file, err
		},
	}
	loaded, err := packages.Load(config, "./...")
	if err != nil || len(loaded) == 0 {
		t.Fatalf("loaded %d packages: %v", len(loaded), err)
	}
	for _, p := range loaded {
		for _, err := range p.Errors {
			t.Error(err)
		}
	}
}

// dropBodies leaves of a dependency's file only what its importers see.
func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		if function, ok := declaration.(*ast.FuncDecl); ok {
			function.Body = nil
		}
	}
}
