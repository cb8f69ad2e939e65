package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

// A tree writes files under names that cannot be trusted. It stays inside its
// root, follows no link and overwrites nothing, and any system can hold what it makes.
type tree struct {
	root *os.Root

	// The keys are paths in upper case.
	folders map[string]string // where each that was asked for went
	taken   map[string]bool
	tries   map[string]int
}

func newTree(root *os.Root) *tree {
	return &tree{root, map[string]string{}, map[string]bool{}, map[string]int{}}
}

// add writes a file, unless it is there already. It returns its path, and
// whether that differs from the stored one by more than its root and its slashes.
func (t *tree) add(stored, text string) (placed string, renamed bool, err error) {
	steps := splitPath(stored)
	safe := safeSteps(steps)
	for _, folder := range safe[:len(safe)-1] {
		wanted := path.Join(placed, folder)
		key := strings.ToUpper(wanted)
		if placed = t.folders[key]; placed == "" {
			if placed, err = t.claim(wanted, t.makeFolder); err != nil {
				return placed, false, err
			}
			t.folders[key] = placed
		}
	}
	placed, err = t.claim(path.Join(placed, safe[len(safe)-1]), func(name string) error { return t.makeFile(name, text) })
	return placed, !strings.EqualFold(placed, strings.Join(steps, "/")), err
}

// claim numbers a path until create does not find something else there.
func (t *tree) claim(wanted string, create func(name string) error) (string, error) {
	for key, extension := strings.ToUpper(wanted), path.Ext(wanted); ; {
		name := wanted
		if t.tries[key]++; t.tries[key] > 1 {
			name = fmt.Sprintf("%s.%d%s", strings.TrimSuffix(wanted, extension), t.tries[key], extension)
		}
		if t.taken[strings.ToUpper(name)] {
			continue
		}
		if err := create(name); !errors.Is(err, fs.ErrExist) {
			t.taken[strings.ToUpper(name)] = true
			return name, err
		}
	}
}

func (t *tree) makeFolder(name string) error {
	if info, err := t.root.Lstat(name); err == nil && info.IsDir() {
		return nil
	}
	return t.root.Mkdir(name, 0o777)
}

func (t *tree) makeFile(name, text string) error {
	if info, err := t.root.Lstat(name); err == nil {
		if info.Mode().IsRegular() && info.Size() == int64(len(text)) {
			if held, err := t.root.ReadFile(name); err == nil && string(held) == text {
				return nil
			}
		}
		return fs.ErrExist
	}
	file, err := t.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		_ = t.root.Remove(name) // The first failure is the one to report.
	}
	return err
}

// splitPath returns the steps of a path of any system. A drive or a server is a folder like another.
func splitPath(stored string) []string {
	stored = strings.TrimPrefix(strings.ReplaceAll(stored, `\`, "/"), "//?/")
	if len(stored) > 1 && stored[1] == ':' {
		stored = stored[:1] + "/" + stored[2:]
	}
	return strings.Split(strings.TrimPrefix(path.Clean(stored), "/"), "/")
}

func safeSteps(steps []string) (safe []string) {
	const maxDepth = 24
	for _, step := range steps[max(len(steps)-maxDepth, 0):] {
		safe = append(safe, safeName(step))
	}
	return safe
}

// safeName returns a name that is that of an ordinary file on Windows too.
// It never starts with a dot, as those do that git, editors and shells obey.
func safeName(name string) string {
	const maxLength = 120
	name = strings.Map(func(r rune) rune {
		if r == utf8.RuneError || strings.ContainsRune("<>:\"|?*\t", r) {
			return '_'
		}
		return r
	}, printable(name))
	name = strings.ToValidUTF8(name[max(len(name)-maxLength, 0):], "")
	if name == "" || name[0] == '.' {
		name = "_" + name[min(1, len(name)):]
	}
	if kept := strings.TrimRight(name, ". "); kept != name {
		name = kept + "_"
	}
	if stem, _, _ := strings.Cut(name, "."); isDevice(strings.ToUpper(strings.TrimRight(stem, " "))) {
		name = "_" + name
	}
	return name
}

func isDevice(name string) bool {
	if strings.HasPrefix(name, "COM") || strings.HasPrefix(name, "LPT") {
		return utf8.RuneCountInString(name) == 4 && strings.ContainsAny(name[3:], "0123456789¹²³")
	}
	return slices.Contains([]string{"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}, name)
}
