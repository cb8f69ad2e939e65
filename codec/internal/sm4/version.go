// Package sm4 reads, prints and assembles the programs of Shader Model 4 and 5,
// which SHEX and SHDR hold: a version word, a length, and instructions.
//
// The rows in table.go drive all three. The printer assembles each line that it
// prints, and falls back on ".dword" if that gives other words, so it loses nothing.
package sm4

import "slices"

// A Version is a program's first word.
type Version uint32

// A Stage is the upper half of a Version.
type Stage uint16

// The stages.
const (
	Pixel Stage = iota
	Vertex
	Geometry
	Hull
	Domain
	Compute
	Library Stage = 0xFFF0
)

// A Model is a shader model with a hex digit for each half: 0x51 is 5.1.
type Model uint16

var (
	stageNames = []string{"ps", "vs", "gs", "hs", "ds", "cs"}
	stages     = []Stage{Pixel, Vertex, Geometry, Hull, Domain, Compute, Library}
	models     = []Model{0x50, 0x51, 0x40, 0x41}
)

// String gives the start of a profile, such as "ps", or "" for an unknown stage.
func (s Stage) String() string {
	if s == Library {
		return "lib"
	}
	return nameIn(stageNames, uint32(s))
}

// String spells a model as "5.1".
func (m Model) String() string { return m.spell('.') }

func (m Model) spell(point byte) string {
	return string([]byte{hexDigits[m>>4&15], point, hexDigits[m&15]})
}

// Stage returns the stage that the program is for.
func (v Version) Stage() Stage { return Stage(v >> 16) }

// Model returns the shader model.
func (v Version) Model() Model { return Model(v) }

// Ranged reports whether resources are declared as ranges in spaces, as they are from 5.1.
func (v Version) Ranged() bool { return v.Model() >= 0x51 }

// Known reports whether a profile stands for the version.
func (v Version) Known() bool {
	return slices.Contains(stages, v.Stage()) && slices.Contains(models, v.Model())
}

// String gives the profile of a known version, such as "ps_5_0".
func (v Version) String() string { return v.Stage().String() + "_" + v.Model().spell('_') }

// Versions lists the known versions.
func Versions() []Version {
	var all []Version
	for _, model := range models {
		for _, stage := range stages {
			all = append(all, Version(stage)<<16|Version(model))
		}
	}
	return all
}
