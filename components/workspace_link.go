package components

import (
	"cmp"

	"example.com/dxplay/codec"
)

// linkedFiles returns the other files, as a link carries them.
func (s *state) linkedFiles() (files []codec.LinkedFile) {
	for _, f := range s.workspace.others {
		linked := codec.LinkedFile{Name: f.name, Text: f.text, Options: f.options}
		if f.hlsl != nil { // with a target, even broken HLSL is known for what it is
			linked.HLSL = codec.HLSLOptions{Macro: f.hlsl.Macro, Target: cmp.Or(f.hlsl.Target, defaultTarget)}
		}
		files = append(files, linked)
	}
	return files
}

// adoptFiles makes a link's files the other files.
func (s *state) adoptFiles(linked []codec.LinkedFile) {
	files := s.files()
	for _, l := range linked {
		f := &workFile{text: l.Text, identity: identity{name: freeName(files, cmp.Or(l.Name, linkedName)), options: l.Options, origin: checksum(l.Text)}}
		if l.IsHLSL() {
			f.hlsl = &l.HLSL
		}
		files = append(files, f)
	}
	s.workspace = newWorkspace(files, 0)
}
