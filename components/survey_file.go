package components

import (
	"errors"
	"io"
	"slices"
	"sync"

	"example.com/dxplay/codec"
	"example.com/dxplay/internal/limit"
)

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
func searchFile(f *File, came company) *fileSearch {
	c := &fileSearch{file: f, news: make(chan news), cancel: make(chan struct{})}
	go func() {
		defer close(c.news)
		switch {
		case f.Size < 0:
			c.complain(f.Name, errUnreadable)
		case f.Size > maxSearchedSize:
			c.complain(f.Name, errTooLargeToSearch)
		default:
			c.run(came)
		}
	}()
	return c
}

var (
	errUnreadable       = errors.New("the browser could not read it")
	errTooLargeToSearch = errors.New("it is larger than the 2 GiB that the page can search; the command line has no limit")
	errCancelled        = errors.New("the search was stopped")
)

func (c *fileSearch) run(came company) {
	index, quiet := 0, true
	for found, err := range codec.Scan(c, c.file.Size) {
		if quiet = false; err != nil {
			if !c.complain(c.file.Name, err) {
				return
			}
			continue
		}
		index++
		r := &row{Embedded: found, file: c.file, index: index}
		if came != alone || !r.isWholeFile() || r.Size() > codec.MaxContainerSize {
			err = r.identify(c)
		}
		if !c.offer(r, err) {
			return
		}
	}
	if quiet && came == withOthers && c.file.Size <= limit.SearchedText {
		c.searchText()
	}
}

// searchText is for a file that was chosen and has no binary container. One that comes alone is opened instead.
func (c *fileSearch) searchText() {
	text := make([]byte, c.file.Size)
	if _, err := c.ReadAt(text, 0); err != nil || codec.IsContainer(text) {
		return
	}
	input, _ := codec.Identify(string(text)) // The table lists the files that hold none.
	for i, found := range input.Containers {
		if r := (&row{inText: found.Data, file: c.file, index: i + 1}); !c.offer(r, r.identify(c)) {
			return
		}
	}
}

func (c *fileSearch) offer(r *row, err error) (more bool) {
	if err != nil {
		return c.complain(r.label(), err)
	}
	return c.tell(news{row: r})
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
