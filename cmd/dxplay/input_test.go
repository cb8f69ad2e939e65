package main

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
	"testing/iotest"

	"example.com/dxplay/codec"
)

// zeros is a pipe that never ends.
type zeros struct{ read int }

func (z *zeros) Read(p []byte) (int, error) {
	clear(p)
	z.read += len(p)
	return len(p), nil
}

func TestInputPastALimit(t *testing.T) {
	tests := []struct {
		command, start string
		limit          int
		want           string
	}{
		{"decode", "DXBC", codec.MaxContainerSize, ":0x0: error: the container is larger than the limit of 32 MiB\n"},
		{"encode", "Parts:", codec.MaxTextSize, ":1:1: error: the text is larger than the limit of 128 MiB\n"},
	}
	for _, test := range tests {
		t.Run(test.command, func(t *testing.T) {
			inDirectory(t, map[string]string{"large": test.start})
			must(t, os.Truncate("large", int64(test.limit)+1))
			if got, want := run(t, nil, test.command, "large"), (result{1, "", "large" + test.want}); got != want {
				t.Errorf("a file gives %+v, want %+v", got, want)
			}

			var pipe zeros
			got := run(t, io.MultiReader(strings.NewReader(test.start), &pipe), test.command)
			if want := (result{1, "", "<stdin>" + test.want}); got != want {
				t.Errorf("a pipe gives %+v, want %+v", got, want)
			}
			if pipe.read > test.limit+4096 {
				t.Errorf("read %d bytes for a limit of %d", pipe.read, test.limit)
			}
		})
	}
}

func TestFillTakesExactlyTheLimit(t *testing.T) {
	const limit = 2 << 20
	for _, size := range []int{0, 1, 1 << 20, 1<<20 + 1, limit, limit + 1} {
		for _, expected := range []int{0, size / 2, size} {
			var got strings.Builder
			err := fill(&got, io.LimitReader(new(zeros), int64(size)), int64(expected), limit)
			if size > limit && !errors.Is(err, errTooLarge) || size <= limit && (err != nil || got.Len() != size) {
				t.Errorf("%d bytes, %d expected: got %d and %v", size, expected, got.Len(), err)
			}
		}
	}
}

func TestInputThatFailsHalfway(t *testing.T) {
	stdin := io.MultiReader(strings.NewReader(rootSignature), iotest.ErrReader(errors.New("disk fault")))
	want := result{1, "", "dxplay: error: cannot read <stdin>: disk fault\n"}
	if got := run(t, stdin, "encode"); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
