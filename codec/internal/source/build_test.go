package source

import (
	"bytes"
	"compress/zlib"
	"crypto/md5"
	"encoding/binary"
	"strings"

	"example.com/dxplay/internal/testenv"
)

// This file makes the parts that no compiler is at hand for.

// pack joins ints as words, and uint16s, strings and bytes as they are.
func pack(values ...any) (data []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			data = binary.LittleEndian.AppendUint32(data, uint32(v))
		case uint16:
			data = binary.LittleEndian.AppendUint16(data, v)
		case string:
			data = append(data, v...)
		case []byte:
			data = append(data, v...)
		}
	}
	return data
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }

// sized starts a record with its whole size.
func sized(values ...any) []byte {
	body := padded(pack(values...))
	return pack(4+len(body), body)
}

func deflated(data []byte) []byte {
	var stream bytes.Buffer
	w, _ := zlib.NewWriterLevel(&stream, zlib.BestSpeed)
	_, _ = w.Write(data)
	_ = w.Close()
	return stream.Bytes()
}

// A pool gives each string an offset.
type pool []byte

func (p *pool) add(text string) int {
	*p = append(append(*p, text...), 0)
	return len(*p) - len(text) - 1
}

func makeSRCI(files []File, options ...string) []byte {
	var names, texts []byte
	for _, f := range files {
		names = pack(names, sized(0, len(f.Name)+1, len(f.Text)+1, f.Name, "\x00"))
		texts = pack(texts, sized(0, len(f.Text)+1, f.Text, "\x00"))
	}
	stream, pairs := deflated(texts), strings.Join(options, "\x00")+"\x00"
	return sized(uint16(0), uint16(3),
		sized(uint16(0), uint16(namesSection), 0, len(files), uint16(len(names)), names),
		sized(uint16(0), uint16(contentsSection), 0, uint16(0), uint16(1), len(stream), len(texts), len(files), stream),
		sized(uint16(0), uint16(argumentsSection), 0, len(pairs), len(options)/2, pairs))
}

// makeTables gives PDBI's tables, with each file listed a number of times.
func makeTables(files []File, times int, options ...string) []byte {
	var strs pool
	var rows []byte
	indices := pack(times * len(files))
	for i, f := range files {
		rows = pack(rows, strs.add(f.Name), strs.add(f.Text))
		indices = pack(indices, bytes.Repeat(pack(i), times))
	}
	info := pack(0, -1, len(indices)/4, 0, 0)
	indices = pack(indices, len(options))
	for _, option := range options {
		indices = pack(indices, strs.add(option))
	}
	header, body := pack(0x10, 4), []byte{}
	add := func(kind int, data []byte) {
		header, body = pack(header, 24+len(body)), pack(body, kind, len(data), data)
	}
	add(stringPool, padded(strs))
	add(indexPool, indices)
	add(infoTable, pack(1, len(info), info))
	add(sourceTable, pack(len(files), 8, rows))
	return pack(header, body)
}

func makePDBI(tables []byte) []byte {
	stream := deflated(tables)
	return pack(uint16(0), uint16(1), len(stream), len(tables), stream)
}

func hashTable(entries [][]byte) []byte {
	return pack(len(entries), 32, 1, 1<<len(entries)-1, 0, bytes.Join(entries, nil))
}

// makeSPDB gives each file one instruction of 4 bytes from its line 2, in the opposite order.
func makeSPDB(files []File, settings ...string) []byte {
	names, streamNames := pool{0}, pool{}
	named := [][]byte{pack(streamNames.add("/names"), 5), pack(streamNames.add("/src/headerblock"), 6)}
	var index, texts [][]byte
	var sums, blocks []byte
	for i, f := range files {
		name, lower, sum := names.add(f.Name), names.add(strings.ToLower(f.Name)), md5.Sum([]byte(f.Text))
		index = append(index, pack(lower, 40, 0, 0, len(f.Text), name, 0, lower, 0, 0, 0))
		named = append([][]byte{pack(streamNames.add(filePrefix+strings.ToLower(f.Name)), 7+i)}, named...)
		blocks = pack(blocks, len(sums), 1, 20, 8+4*(len(files)-1-i), 1<<31|2)
		sums, texts = padded(pack(sums, name, "\x10\x01", sum[:])), append(texts, []byte(f.Text))
	}
	environment := padded(pack(uint16(0), uint16(environmentSymbol), "\x00", strings.Join(settings, "\x00"), "\x00\x00"))
	symbols := pack(4, uint16(len(environment)-2), environment[2:])
	subsections := pack(linesSubsection, 12+len(blocks), 0, 1, 8+4*len(files), blocks, checksumsSubsection, len(sums), sums)
	module := padded(pack(make([]byte, 34), uint16(4), len(symbols), 0, len(subsections), make([]byte, 16), "main\x00none\x00"))
	return testenv.PDB(append([][]byte{
		nil,
		pack(make([]byte, 28), len(streamNames), []byte(streamNames), hashTable(named)),
		nil,
		pack(make([]byte, 24), len(module), make([]byte, 36), module),
		pack(symbols, subsections),
		pack("\xFE\xEF\xFE\xEF", 1, len(names), []byte(names)),
		pack(make([]byte, 64), hashTable(index)),
	}, texts...)...)
}
