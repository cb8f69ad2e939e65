// Package source reads what a debug build keeps of its making: the HLSL files,
// the compiler's arguments, and the line that each instruction came from.
//
// Its readers take what they can from damaged data, and say what they could not.
package source

import (
	"fmt"
	"slices"

	"example.com/dxplay/codec/internal/container"
	"example.com/dxplay/codec/internal/memo"
	"example.com/dxplay/codec/internal/part/debugname"
	"example.com/dxplay/codec/internal/problem"
)

// The limits on one part, where compression and shared offsets let a few bytes stand for many.
const (
	maxSize      = 64 << 20
	maxFiles     = 5_000
	maxArguments = 20_000
)

// Sources are shared, so nobody may change them.
type Sources struct {
	Files     []File   // the main one first
	Arguments []string // the main file's name among them, if it is known
	Notes     []string // what is missing or damaged
}

// A File has its name and its text as they are stored.
type File struct{ Name, Text string }

// holders are the parts that can hold sources. A PDB that has one of the first two has an ILDB without any.
var holders = []struct {
	name string
	read func(*haul, []byte)
}{
	{"PDBI", readPDBI},
	{"SRCI", readSRCI},
	{"ILDB", readModule},
	{"DXIL", readModule},
	{"SPDB", readSPDB},
}

// Of returns the files of the first part that has any, and likewise the arguments.
func Of(im *container.Image) (s Sources) {
	for _, holder := range holders {
		p := findDebug(im, holder.name)
		if p == nil || s.Files != nil && s.Arguments != nil {
			continue
		}
		h := gather(im, p, holder.read)
		if s.Files == nil {
			s.Files = h.files
		}
		if s.Arguments == nil {
			s.Arguments = h.arguments
		}
		for _, note := range h.notes {
			s.Notes = append(s.Notes, p.Name+" "+note)
		}
	}
	switch {
	case s.Files == nil && s.Notes == nil:
		s.Notes = []string{whyNone(im)}
	case s.Files != nil && s.Arguments == nil:
		s.Notes = append(s.Notes, "the compiler's arguments are not stored")
	}
	return s
}

func whyNone(im *container.Image) string {
	if im.Find("SDBG") != nil {
		return "SDBG, the older debug data of fxc, is not read"
	}
	if p := im.Find("PRIV"); p != nil && isPDB(p) && privatePDB(im) == nil {
		return "PRIV has a PDB that is damaged, or that holds no container"
	}
	why := "the container has no debug data: it was stripped, or compiled without /Zi"
	for _, holder := range holders {
		if holder.name != "DXIL" && findDebug(im, holder.name) != nil {
			why = holder.name + " has no source files: they were stripped"
		}
	}
	if p := im.Find("ILDN"); p != nil {
		if name, ok := p.Body.(*debugname.DebugName); ok && name.Name != "" {
			why += fmt.Sprintf("; its debug file, which may have the sources, is %.200q", name.Name)
		}
	}
	return why
}

// A haul is what has been read from one part.
type haul struct {
	files     []File
	arguments []string
	notes     []string // each continues a sentence that starts with the part's name
	table     lineTable
	size      int
}

func gather(im *container.Image, p *container.Part, read func(*haul, []byte)) *haul {
	return memo.Get(im.Cache, "sources in "+p.Name, p.Data, func(data []byte) *haul {
		h := &haul{}
		read(h, data)
		return h
	})
}

func (h *haul) notef(format string, args ...any) {
	const most = 10
	if note := fmt.Sprintf(format, args...); len(h.notes) < most && !slices.Contains(h.notes, note) {
		h.notes = append(h.notes, note)
	}
}

// expectWhole notes that something is damaged if a cursor ran out of it.
func (h *haul) expectWhole(c cursor, what string) {
	if !c.ok() {
		h.notef("is damaged: its %s cannot be read to the end", what)
	}
}

// afford counts bytes towards the limit, and reports whether they are within it.
func (h *haul) afford(size int) bool {
	if h.size = min(h.size+size, maxSize+1); h.size > maxSize {
		h.notef("holds more than %d MiB of source; the rest is left out", maxSize>>20)
	}
	return h.size <= maxSize
}

func (h *haul) hasRoom(count, most int, thing string) bool {
	if count == most {
		h.notef("has more than %s; the rest are left out", problem.Count(most, thing))
	}
	return count < most
}

// addFile reports whether there is room for more. DXC leaves a blank file in place of those that it strips.
func (h *haul) addFile(name, text string) bool {
	if !h.hasRoom(len(h.files), maxFiles, "file") || !h.afford(len(name)+len(text)) {
		return false
	}
	if name != "" || text != "" {
		h.files = append(h.files, File{name, text})
	}
	return true
}

// addArguments reports whether there is room for more.
func (h *haul) addArguments(arguments ...string) bool {
	for _, argument := range arguments {
		if !h.hasRoom(len(h.arguments), maxArguments, "argument") || !h.afford(len(argument)) {
			return false
		}
		h.arguments = append(h.arguments, argument)
	}
	return true
}

// addOption adds an argument as DXC's PDBs store it: a name without its dash, a value, or both.
func (h *haul) addOption(name, value string) bool {
	return (name == "" || h.addArguments("-"+name)) && (value == "" || h.addArguments(value))
}

// nameMain puts a file first, and ends the arguments with it unless they have it.
func (h *haul) nameMain(name string) {
	if i := slices.IndexFunc(h.files, func(f File) bool { return f.Name == name }); i > 0 {
		main := h.files[i]
		copy(h.files[1:], h.files[:i])
		h.files[0] = main
	}
	if name != "" && h.arguments != nil && !slices.Contains(h.arguments, name) {
		h.addArguments(name)
	}
}

// firstIsMain is nameMain for the parts that store the main file first.
func (h *haul) firstIsMain() {
	if h.files != nil {
		h.nameMain(h.files[0].Name)
	}
}
