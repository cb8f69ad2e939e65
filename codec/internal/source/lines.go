package source

import (
	"fmt"
	"path"
	"strconv"
	"strings"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/loc"
	"example.com/dxplay/codec/internal/order"
	"example.com/dxplay/codec/internal/problem"
)

const maxPath = 1024

// A Line ties an instruction to the source that it came from.
type Line struct {
	Bits       loc.Span // of the instruction, from the start of the container
	File, Line int      // an index of Files, and a number from 1
}

// A location is a line as the compiler numbered it.
type location struct {
	file string
	line int // 0 if the instruction has none
}

// A located instruction has bits that count from the start of the container.
type located struct {
	bits loc.Span
	location
}

// Lines returns the instructions that come from a line of the sources, in the
// order of their bits, and notes on those that cannot be traced.
func Lines(im *container.Image, s Sources) (lines []Line, notes []string) {
	if s.Files == nil {
		return nil, nil
	}
	instructions, notes := locateDXIL(im)
	byFXC := false
	if p := im.Find("SPDB"); p != nil && instructions == nil {
		byFXC = true
		instructions, notes = locateBytecode(im, gather(im, p, readSPDB).table)
	}
	if instructions == nil && notes == nil {
		return nil, []string{"no instruction has a debug record of its line"}
	}
	for i := range instructions { // each may share one name, which is hashed for each
		instructions[i].file = instructions[i].file[:min(len(instructions[i].file), maxPath)]
	}
	// fxc numbers lines as #line says. So did DXC, but only from late 2018 to mid 2020, which the lines must show.
	index := indexOf(instructions, s.Files, byFXC)
	if misses := index.misses(); misses > 0 && !byFXC {
		if other := indexOf(instructions, s.Files, true); other.misses() < misses {
			index = other
		}
	}
	var lost []location
	for _, instruction := range instructions {
		if at := index.byStoredName[instruction.file][instruction.line]; at.line > 0 {
			lines = append(lines, Line{instruction.bits, at.file, at.line})
		} else {
			lost = append(lost, instruction.location)
		}
	}
	if lost != nil {
		notes = append(notes, fmt.Sprintf("the lines of %s are not stored, such as line %d of %s",
			problem.Count(len(lost), "instruction"), lost[0].line, problem.Quote(lost[0].file)))
	}
	order.Stable(lines, func(a, b Line) int { return a.Bits.Start - b.Bits.Start })
	return lines, notes
}

// A place is a line of a stored file.
type place struct {
	file, line int
	blank      bool
}

// An index has the place of each line that an instruction names. Its two maps share their values.
type index struct {
	byStoredName, byCleanName map[string]map[int]place
}

func indexOf(instructions []located, files []File, obeysDirectives bool) index {
	x := index{map[string]map[int]place{}, map[string]map[int]place{}}
	for _, instruction := range instructions {
		lines := x.byStoredName[instruction.file]
		if lines == nil {
			name := cleanName(instruction.file)
			if x.byCleanName[name] == nil {
				x.byCleanName[name] = map[int]place{}
			}
			lines = x.byCleanName[name]
			x.byStoredName[instruction.file] = lines
		}
		lines[instruction.line] = place{blank: true}
	}
	for i, file := range files {
		x.search(i, file, obeysDirectives)
	}
	return x
}

// misses counts the lines that are missing or have no code.
func (x index) misses() (count int) {
	for _, lines := range x.byCleanName {
		for _, at := range lines {
			if at.blank {
				count++
			}
		}
	}
	return count
}

// cleanName makes the spellings of a path equal, the doubled backslashes of a #line included.
func cleanName(name string) string { return path.Clean(strings.ReplaceAll(name, `\`, "/")) }

// search finds the wanted lines in a file. Engines join their files into one,
// where #line says what each piece was. Of the lines with one number, the first with text is taken.
func (x index) search(fileIndex int, file File, obeysDirectives bool) {
	wanted, number, stored := x.byCleanName[cleanName(file.Name)], 0, 0
	for text := range strings.Lines(strings.TrimPrefix(file.Text, "\uFEFF")) {
		number, stored, text = number+1, stored+1, strings.TrimSpace(text)
		if next, isDirective := lineDirective(text); isDirective && obeysDirectives {
			if number = next.line - 1; next.file != "" {
				wanted = x.byCleanName[cleanName(next.file)]
			}
		} else if wanted[number].blank {
			wanted[number] = place{fileIndex, stored, text == "" || isDirective}
		}
	}
}

// lineDirective reads `#line 7 "a.hlsl"`, where the word and the name are optional.
func lineDirective(text string) (next location, ok bool) {
	text, ok = strings.CutPrefix(text, "#")
	if !ok {
		return location{}, false
	}
	text, name, _ := strings.Cut(strings.TrimPrefix(strings.TrimSpace(text), "line"), `"`)
	text, _, _ = strings.Cut(text, "/") // a comment
	name, _, _ = strings.Cut(name, `"`)
	line, err := strconv.Atoi(strings.TrimSpace(text))
	return location{name, line}, err == nil
}
