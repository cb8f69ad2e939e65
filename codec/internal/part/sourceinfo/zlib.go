package sourceinfo

import (
	"bytes"
	"compress/zlib"
	"io"
	"slices"
	"sync"

	"example.com/dxplay/codec/internal/part"
	"example.com/dxplay/codec/internal/problem"
	"example.com/dxplay/codec/internal/wire"
)

const (
	// maxPacked is what a container could hold uncompressed.
	maxPacked = 32 << 20

	// Inflating is charged to the container's budget of fields, as strings are,
	// so a small file cannot ask for more than 6.4 MB in all.
	bytesPerField = 64
	streamCost    = 100
)

// pack sees that Stream holds the Entries, and reports whether it made a new one.
func (c *Contents) pack(problems *problem.List) (fresh bool) {
	for i := range c.Entries {
		part.CheckString(problems, &c.Entries[i].Text)
	}
	if c.Compression != zlibCompressed {
		return false
	}
	size := c.fillEntries(nil)
	if size > maxPacked {
		problems.Errorf(&c.Entries, "needs %d bytes, but a container holds at most 32 MiB", size)
		return false
	}
	entries := make([]byte, size)
	wire.Write(entries, 0, &wire.Ledger{}, c.layoutEntries)
	if c.Stream != nil {
		if holds(c.Stream, entries) {
			return false
		}
		problems.Warnf(&c.Stream, "does not hold these Entries, so they are compressed afresh; leave it out")
	}
	c.Stream = deflate(entries)
	part.Overrule(problems, &c.StoredSize, len(c.Stream), "this compressor's stream has another size")
	c.Size.Stated = c.isSizeBlank()
	return true
}

// unpack reads the Entries from Stream. They have no bytes in the file.
func (c *Contents) unpack(w *wire.Walker) {
	cost := streamCost + int(c.FullSize.Value/bytesPerField) + 6*int(min(c.Count.Value, wire.Budget))
	if !w.Reading() || !w.Spend(&c.Stream, cost) {
		return
	}
	entries, err := inflate(c.Stream, int(c.FullSize.Value))
	switch {
	case err != nil:
		w.Failf(&c.StoredSize.Value, "is %d, but those bytes are not a whole zlib stream: %v", c.StoredSize.Value, err)
	case len(entries) != int(c.FullSize.Value):
		w.Failf(&c.FullSize.Value, "is %d, but the stream inflates to another size", c.FullSize.Value)
	case wire.Read(entries, 0, &wire.Ledger{}, c.layoutEntries) != nil:
		w.Failf(&c.Count.Value, "is %d, but the stream does not hold that many entries", c.Count.Value)
	}
}

// inflate stops one byte past the size that is expected.
func inflate(stream []byte, size int) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, int64(size)+1))
}

// compressors are kept because each takes a megabyte to make.
var compressors = sync.Pool{New: func() any { return zlib.NewWriter(nil) }}

func deflate(data []byte) []byte {
	var stream bytes.Buffer
	w := compressors.Get().(*zlib.Writer)
	defer compressors.Put(w)
	w.Reset(&stream)
	_, _ = w.Write(data) // a buffer takes every write
	_ = w.Close()
	return dropEmptyBlock(stream.Bytes(), data)
}

// dropEmptyBlock takes out the empty block that Go ends a stream with, since
// LLVM's documents state sizes that leave room only for zlib's. That works if
// one block holds all the data, and can be marked as the last.
func dropEmptyBlock(stream, data []byte) []byte {
	const headerSize, checksumSize, lastBlock = 2, 4, 1
	end := len(stream) - checksumSize
	for _, size := range []int{5, 4} { // its first bits may share a byte with the block before
		shorter := slices.Concat(stream[:end-size], stream[end:])
		if shorter[headerSize] |= lastBlock; holds(shorter, data) {
			return shorter
		}
	}
	return stream
}

func holds(stream, data []byte) bool {
	held, err := inflate(stream, len(data))
	return err == nil && bytes.Equal(held, data)
}
