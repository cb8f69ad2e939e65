package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"example.com/dxplay/codec"
)

const argumentsFile = "compiler-arguments.txt"

// extractSources writes a debug build's files and arguments into a folder, and prints their paths.
func (c *cli) extractSources(args []string, flags extractFlags) error {
	o, err := c.openDebugBuild(args, flags.picked)
	if err != nil {
		return err
	}
	sources := o.Sources()
	if len(sources.Files) == 0 && len(sources.Arguments) == 0 {
		return fmt.Errorf("%s has no sources to extract: %s", o.name, strings.Join(sources.Notes, "; "))
	}
	for _, note := range sources.Notes {
		c.say(codec.Warning, "%s: %s", o.name, note)
	}
	files := sources.Files
	if len(sources.Arguments) > 0 { // first, so that no source takes its name
		files = append([]codec.SourceFile{{Name: argumentsFile, Text: argumentLines(sources.Arguments)}}, files...)
	}
	if err := c.writeSources(flags.output, files); err != nil {
		return err
	}
	if len(sources.Files) == 0 {
		return errors.New("only the compiler's arguments could be extracted")
	}
	return nil
}

// openDebugBuild also takes a PDB that fxc wrote, which other commands refuse.
func (c *cli) openDebugBuild(args []string, picked selection) (opened, error) {
	in, err := c.load(firstPath(args))
	if wrapped := codec.WrapPDB(in.source); wrapped != nil {
		in.members, err = rosterOf(codec.Found{Data: wrapped}), nil
	}
	if refusal, ok := errors.AsType[*codec.InputError](err); ok {
		err = c.report(in.name, refusal.Diagnostic)
	}
	if err != nil {
		return opened{}, err
	}
	return c.openInput(in, picked, codec.Error)
}

func (c *cli) writeSources(path string, files []codec.SourceFile) error {
	if err := os.MkdirAll(path, 0o777); err != nil {
		return fileError("write to", path, err)
	}
	root, err := os.OpenRoot(path)
	if err != nil {
		return fileError("write to", path, err)
	}
	defer root.Close()
	tree := newTree(root)
	for _, file := range files {
		name, renamed, err := tree.add(file.Name, file.Text)
		if name = filepath.Join(path, name); err != nil {
			return fileError("write to", name, err)
		}
		if renamed {
			c.say(codec.Note, "%.200q is written as %s, since its name is taken or is not safe", file.Name, name)
		}
		if _, err := fmt.Fprintln(c.stdout, printable(name)); err != nil {
			return fileError("write to", "standard output", err)
		}
	}
	return nil
}

// argumentLines gives each argument a line, in quotes if the line would otherwise not show it.
func argumentLines(arguments []string) string {
	var lines strings.Builder
	for _, argument := range arguments {
		if argument == "" || argument[0] == '"' || printable(argument) != argument {
			argument = strconv.Quote(argument)
		}
		lines.WriteString(argument + "\n")
	}
	return lines.String()
}
