package components

import "example.com/dxplay/codec"

// linkedFiles returns the other files, as a link carries them.
func (s *state) linkedFiles() []codec.LinkedFile { return s.share.files }

// adoptFiles makes a link's files the other files.
func (s *state) adoptFiles(files []codec.LinkedFile) { s.share.files = files }
