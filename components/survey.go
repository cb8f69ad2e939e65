package components

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/dxplay/codec"
)

const (
	maxSearchedSize = 2 << 30
	maxShelved      = 100_000 // containers
	maxTroubles     = 50      // that are spelled out

	// stepTime is how long a survey may keep other events waiting.
	stepTime = 100 * time.Millisecond
)

// A survey searches what was dropped for containers, a step at a time.
type survey struct {
	folder  string // "" if only files were given
	files   []*File
	listing bool // more files may follow

	rows     []*row
	byName   map[string]*row
	nested   bool     // some file holds several containers, or one inside something else
	troubles []string // the first of them
	troubled int
	barren   []string // the files that hold no container

	searched    int // files
	read, total int64
	current     *fileSearch // of files[searched]
	stopped     bool
}

func (v *survey) add(files []*File, more bool) {
	v.files, v.listing = append(v.files, files...), more
	for _, f := range files {
		v.total += searchedSize(f)
	}
}

func searchedSize(f *File) int64 {
	if f.Size > maxSearchedSize {
		return 0
	}
	return max(f.Size, 0)
}

func (v *survey) running() bool { return !v.stopped && (v.listing || v.searched < len(v.files)) }

func (v *survey) stop() {
	if v.stopped = v.stopped || v.running(); v.current != nil {
		close(v.current.cancel)
		v.current = nil
	}
}

// step goes on until the time is up, or the files that have been listed are done.
func (v *survey) step() {
	for start := time.Now(); !v.stopped && v.searched < len(v.files) && time.Since(start) < stepTime; {
		if v.current == nil {
			v.current = searchFile(v.files[v.searched], v.company())
		}
		c := v.current
		switch n, more := <-c.news; {
		case !more:
			if !c.yielded {
				v.barren = append(v.barren, c.file.Name)
			}
			v.read += searchedSize(c.file)
			v.searched, v.current = v.searched+1, nil
		case n.row != nil:
			c.yielded = true
			v.shelve(n.row)
		case n.trouble != "":
			c.yielded = true
			v.complain(n.trouble)
		default:
			c.reached = max(c.reached, n.reached)
		}
	}
}

// A company is how a file came.
type company int

const (
	alone company = iota
	withOthers
	inFolder
)

func (v *survey) company() company {
	switch {
	case v.folder != "":
		return inFolder
	case len(v.files) > 1 || v.listing:
		return withOthers
	}
	return alone
}

func (v *survey) complain(trouble string) {
	if v.troubled++; v.troubled <= maxTroubles {
		v.troubles = append(v.troubles, trouble)
	}
}

// shelve names a row so that a draft finds it again: a container inside a file by its place and its hash.
func (v *survey) shelve(r *row) {
	if len(v.rows) == maxShelved {
		v.troubles = slices.Insert(v.troubles, 0, "The table is limited to "+count(maxShelved, "container")+".")
		v.troubled++
		v.stop()
		return
	}
	r.number, r.name = len(v.rows), path.Base(r.file.Name)
	if !r.isWholeFile() {
		hash := r.Hash.Value
		r.name = withExtension(r.name, "-"+strconv.Itoa(r.index)+"."+hash[:min(len(hash), 8)]+strings.TrimPrefix(r.FileName, hash))
	}
	for given, n := r.name, len(v.rows)+1; v.byName[r.name] != nil; n++ {
		r.name = numbered(given, n)
	}
	v.rows, v.byName[r.name] = append(v.rows, r), r
	v.nested = v.nested || !r.InPDB() && (r.offset() > 0 || r.file.Size > codec.MaxContainerSize)
}
