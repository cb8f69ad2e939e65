package components

import (
	"errors"
	"hash/crc32"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/dxplay/codec"
)

const (
	maxSearchedSize = 2 << 30
	maxShelved      = 100_000 // containers
	maxTroubles     = 50      // that are spelled out

	// stepTime is how long a survey may keep other events waiting.
	stepTime = 60 * time.Millisecond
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

// A row is one container that a survey found.
type row struct {
	codec.Embedded
	codec.Identity
	file    *File
	number  int    // in the survey
	index   int    // in the file, from 1
	sum     uint32 // of its bytes
	name    string // of the document that it opens as
	visited bool
}

func (r *row) isWholeFile() bool { return r.Size() == r.file.Size }

func (r *row) label() string {
	if r.isWholeFile() {
		return r.file.Name
	}
	return r.file.Name + "(" + strconv.Itoa(r.index) + ")"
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
			v.current = searchFile(v.files[v.searched], len(v.files) == 1 && !v.listing && v.folder == "")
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
		r.name = withExtension(r.name, "-"+strconv.Itoa(r.index)+"."+hash[:min(len(hash), 8)]+strings.TrimPrefix(r.FileName(), hash))
	}
	for given, n := r.name, len(v.rows)+1; v.byName[r.name] != nil; n++ {
		r.name = numbered(given, n)
	}
	v.rows, v.byName[r.name] = append(v.rows, r), r
	v.nested = v.nested || !r.InPDB() && (r.Offset() > 0 || r.file.Size > codec.MaxContainerSize)
}

// A fileSearch goes through one file. It is a goroutine that waits after each piece
// of news, since that can pause it even where there is nothing to find.
type fileSearch struct {
	file   *File
	news   chan news
	cancel chan struct{}

	// These two are the survey's.
	reached int64
	yielded bool // a row or a trouble

	mutex  sync.Mutex
	blocks []block // the last few that were read, oldest first
}

// news is a container, a trouble, or else how far the file has been read.
type news struct {
	row     *row
	trouble string
	reached int64
}

// searchFile does not identify a container that is all of the only file, since that makes no table.
func searchFile(f *File, alone bool) *fileSearch {
	c := &fileSearch{file: f, news: make(chan news), cancel: make(chan struct{})}
	go func() {
		defer close(c.news)
		switch {
		case f.Size < 0:
			c.complain(f.Name, errUnreadable)
		case f.Size > maxSearchedSize:
			c.complain(f.Name, errTooLargeToSearch)
		default:
			c.run(alone)
		}
	}()
	return c
}

var (
	errUnreadable       = errors.New("the browser could not read it")
	errTooLargeToSearch = errors.New("it is larger than the 2 GiB that the page can search; the command line has no limit")
	errCancelled        = errors.New("the search was stopped")
)

func (c *fileSearch) run(alone bool) {
	index := 0
	for found, err := range codec.Scan(c, c.file.Size) {
		if err != nil {
			if !c.complain(c.file.Name, err) {
				return
			}
			continue
		}
		index++
		r := &row{Embedded: found, file: c.file, index: index}
		if !alone || !r.isWholeFile() || r.Size() > codec.MaxContainerSize {
			err = r.identify(c)
		}
		if err != nil && !c.complain(r.label(), err) || err == nil && !c.tell(news{row: r}) {
			return
		}
	}
}

func (r *row) identify(outer io.ReaderAt) error {
	data, err := r.Read(outer)
	if err != nil {
		return err
	}
	file, err := codec.Read(data)
	if err == nil {
		r.Identity, r.sum = file.Identity(), crc32.ChecksumIEEE(data)
	}
	return err
}

func (c *fileSearch) complain(subject string, err error) (more bool) {
	return c.tell(news{trouble: subject + ": " + sentence(err.Error())})
}

func (c *fileSearch) tell(n news) (more bool) {
	select {
	case c.news <- n:
		return true
	case <-c.cancel:
		return false
	}
}

// A block is a piece of a file. Asking the browser for one costs much the same whatever its size.
type block struct {
	start int64
	data  []byte
}

const (
	blockSize  = 2 << 20
	keptBlocks = 4
)

// ReadAt reads the file through the blocks.
func (c *fileSearch) ReadAt(data []byte, offset int64) (n int, _ error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for n < len(data) {
		at := offset + int64(n)
		if at >= c.file.Size {
			return n, io.EOF
		}
		b, err := c.block(at - at%blockSize)
		if err != nil {
			return n, err
		}
		n += copy(data[n:], b.data[at-b.start:])
	}
	return n, nil
}

func (c *fileSearch) block(start int64) (block, error) {
	for _, b := range c.blocks {
		if b.start == start {
			return b, nil
		}
	}
	if !c.tell(news{reached: start}) {
		return block{}, errCancelled
	}
	var spare []byte
	if len(c.blocks) == keptBlocks {
		spare, c.blocks = c.blocks[0].data[:0], slices.Delete(c.blocks, 0, 1)
	}
	size := int(min(blockSize, c.file.Size-start))
	b := block{start, slices.Grow(spare, size)[:size]}
	if n, _ := c.file.ReadAt(b.data, start); n < size {
		return block{}, errUnreadable
	}
	c.blocks = append(c.blocks, b)
	return b, nil
}
