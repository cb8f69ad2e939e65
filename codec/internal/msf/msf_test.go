package msf_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"strings"
	"testing"

	"example.com/dxplay/codec/internal/msf"
	"example.com/dxplay/internal/testenv"
)

func streamsOf(file []byte) (streams [][]byte, _ error) {
	r := bytes.NewReader(file)
	f, err := msf.Open(r, r.Size())
	if err != nil {
		return nil, err
	}
	for number := range min(f.Streams(), 100) {
		stream, err := f.Stream(number)
		if err != nil {
			return nil, err
		}
		data, err := stream.Read(r)
		if err != nil {
			return nil, err
		}
		streams = append(streams, data)
	}
	return streams, nil
}

var sample = [][]byte{{}, []byte("short"), bytes.Repeat([]byte("three blocks "), 100)}

func TestStreams(t *testing.T) {
	got, err := streamsOf(testenv.PDB(sample...))
	if err != nil || len(got) != len(sample) {
		t.Fatalf("got %d streams and %v", len(got), err)
	}
	for i, want := range sample {
		if !bytes.Equal(got[i], want) {
			t.Errorf("stream %d is %q", i, got[i])
		}
	}
}

func TestDamage(t *testing.T) {
	const header, directory = len(msf.Magic), 7 * testenv.PDBBlockSize // after four blocks of streams
	for _, test := range []struct {
		at    int
		value uint32
		want  string
	}{
		{header, 0, "its blocks have 0 bytes"},
		{header, 768, "its blocks have 768 bytes"},
		{header + 12, 1 << 31, "does not fit"},
		{header + 12, 2, "cut short"},
		{header + 20, 99, "does not fit"},
		{directory + testenv.PDBBlockSize, 99, "its directory of streams has block 99"},
		{directory, 1 << 30, "cut short"},
		{directory + 12, 1 << 31, "cut short"},
		{directory + 16, 99, "its stream 1 has block 99, which is past the end"},
		{directory + 24, 6, "its stream 2 has block 6 twice"},
	} {
		file := testenv.PDB(sample...)
		binary.LittleEndian.PutUint32(file[test.at:], test.value)
		if _, err := streamsOf(file); !errors.Is(err, msf.ErrDamaged) || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%d at %d gives %v, want %q", test.value, test.at, err, test.want)
		}
	}
}

func FuzzStreams(f *testing.F) {
	f.Add(testenv.PDB(sample...))
	f.Add([]byte(msf.Magic))
	f.Fuzz(func(t *testing.T, file []byte) {
		streams, err := streamsOf(file)
		if err != nil && !errors.Is(err, msf.ErrDamaged) && !errors.Is(err, msf.ErrNotMSF) {
			t.Errorf("it read outside the file: %v", err)
		}
		for i, stream := range streams {
			if len(stream) > len(file) {
				t.Errorf("stream %d has %d bytes in a file of %d", i, len(stream), len(file))
			}
		}
	})
}
