package source

import (
	"bytes"
	"compress/zlib"
	"io"
)

// The types of SRCI's sections.
const (
	contentsSection = iota
	namesSection
	argumentsSection
)

// readSRCI goes by the stated sizes alone. Package sourceinfo, which must give
// each byte a field, refuses a part that is large or that has one wrong size.
func readSRCI(h *haul, data []byte) {
	var names, texts []string
	part := newCursor(data)
	part.take(6) // size, flags
	seen := map[int]bool{}
	for count := part.half(); count > 0 && part.ok(); count-- {
		section := newCursor(part.record().data)
		section.half() // flags
		kind := section.half()
		if seen[kind] {
			continue
		}
		switch seen[kind] = true; kind {
		case namesSection:
			section.word() // flags
			files := section.word()
			section.half() // the size of the entries
			names = h.entries(section, files, 4, "list of names")
		case contentsSection:
			section.take(6) // size, flags
			compression, stored, size, files := section.half(), section.word(), section.word(), section.word()
			texts = h.entries(newCursor(h.unpack(section.take(stored).data, compression, size)), files, 0, "list of files")
		case argumentsSection:
			section.take(8) // flags, size
			for pairs := section.word(); pairs > 0; pairs-- {
				if name, value := section.string(), section.string(); !section.ok() || !h.addOption(name, value) {
					break
				}
			}
			h.expectWhole(section, "list of arguments")
		}
	}
	h.expectWhole(part, "sections")
	if len(names) != len(texts) {
		h.notef("has names for %d files, and the text of %d", len(names), len(texts))
	}
	names = append(names, make([]string, max(len(texts)-len(names), 0))...)
	for i, text := range texts {
		h.addFile(names[i], text)
	}
	h.firstIsMain()
}

// entries reads records of a size, flags, a string's length with its NUL, some bytes to skip, and the string.
func (h *haul) entries(c cursor, count, skip int, what string) (texts []string) {
	for len(texts) < count && h.hasRoom(len(texts), maxFiles, "file") {
		entry := c.record()
		entry.word()
		length := entry.word()
		text := entry.from(skip).take(length)
		if !c.ok() {
			break
		}
		texts = append(texts, string(bytes.TrimSuffix(text.data, []byte{0})))
	}
	h.expectWhole(c, what)
	return texts
}

// unpack returns as much of some stored bytes as can be had, up to their stated size.
func (h *haul) unpack(stored []byte, compression, size int) []byte {
	const uncompressed, zlibCompressed = 0, 1
	if compression == uncompressed {
		return stored
	} else if compression != zlibCompressed {
		h.notef("is compressed in an unknown way, number %d", compression)
		return nil
	}
	if size < 0 || size > maxSize {
		h.notef("says that it inflates to more than %d MiB, which is not read", maxSize>>20)
		return nil
	}
	var data []byte
	r, err := zlib.NewReader(bytes.NewReader(stored))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, int64(size)+1))
	}
	if err != nil {
		h.notef("has damaged compressed data, so its files may be wrong or missing: %v", err)
	} else if len(data) != size {
		h.notef("does not inflate to the %d bytes that it states", size)
	}
	return data
}
