package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

type reduceFlags struct {
	output, test string
	timeout      time.Duration
	picked       selection
}

func (c *cli) reduceCommand() *cobra.Command {
	var flags reduceFlags
	cmd := &cobra.Command{
		Use:   "reduce --test PROGRAM [FILE]",
		Short: "Shrink a container for as long as it passes a test",
		Long: `Reduce writes the smallest container it can find for which "PROGRAM FILE" still
exits 0. Write a script that exits 0 when it sees your bug in the file that it
is given, and only then.

It takes out parts, items of lists, functions, branches, instructions and
metadata, and bytes of private, unknown or damaged parts. Each candidate is
hashed, and what was well formed stays so. Ctrl-C stops the search and writes the
smallest container so far.`,
		Example: `  dxplay reduce --test ./crashes.sh shader.dxil -o small.dxil
  dxplay reduce --test ./crashes.sh --timeout 5s game.dll --index 12 -o small.dxbc`,
		Args: func(cmd *cobra.Command, args []string) error {
			if flags.test == "" {
				return errors.New("give --test PROGRAM, which exits 0 for a container that is worth keeping")
			}
			if flags.timeout < 0 {
				return errors.New("--timeout cannot be negative")
			}
			return cobra.MaximumNArgs(1)(cmd, args)
		},
		Run: c.action(func(ctx context.Context, args []string) error { return c.reduce(ctx, args, flags) }),
	}
	addOutputFlag(cmd, &flags.output)
	flags.picked.addFlags(cmd)
	cmd.Flags().StringVar(&flags.test, "test", "", "keep a candidate if `PROGRAM` exits 0 when given its path")
	cmd.Flags().DurationVar(&flags.timeout, "timeout", time.Minute, "fail a test that runs longer than `TIME`, such as 10s; 0 for no limit")
	return cmd
}

func (c *cli) reduce(ctx context.Context, args []string, flags reduceFlags) error {
	program, err := findTest(flags.test)
	if err != nil {
		return err
	}
	c.sources.others = append(c.sources.others, regularFile(program))
	if err := c.tryOutput(flags.output); err != nil {
		return err
	}
	o, err := c.open(args, flags.picked, codec.Error)
	if err != nil {
		return err
	}
	test := testProgram{path: program, timeout: flags.timeout, fileName: "candidate.bin"}
	if len(args) > 0 && holdsBinaryContainer(args[0]) { // some tools go by the extension
		test.fileName = "candidate" + filepath.Ext(args[0])
	}

	interrupted, release := holdInterrupts()
	defer release()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		select {
		case s := <-interrupted:
			cancel(interruption{s})
		case <-ctx.Done():
		}
	}()
	err = c.reduceOpened(ctx, o, test, flags.output)
	if stop, ok := errors.AsType[interruption](context.Cause(ctx)); ok {
		if err != nil && !errors.Is(err, context.Canceled) {
			c.printError(err)
		}
		dieOf(stop.signal)
	}
	return err
}

type interruption struct{ signal os.Signal }

func (i interruption) Error() string { return i.signal.String() }

// reduceOpened writes the smallest container that passed, however the search ends.
func (c *cli) reduceOpened(ctx context.Context, o opened, test testProgram, output string) error {
	search := &search{test: test, size: len(o.Bytes())}
	search.smallest.Store(int64(search.size))
	stop := c.showProgress(search.status)
	smallest, diagnostics, err := codec.Reduce(ctx, o.Bytes(), func(data []byte) (bool, error) { return search.try(ctx, data) })
	stop()
	if smallest == nil {
		if search.refusal != nil {
			c.say(codec.Error, "%s itself fails the test, which must exit 0 for it: %s %v", o.name, test.path, search.refusal)
			search.output.show(c.stderr)
			return errReported
		}
		return err
	}
	_ = c.report(o.name, diagnostics...) // None is an error.
	if search.timeouts > 0 {
		c.say(codec.Note, "%d of the tests ran longer than %v, and counted as failed; --timeout sets that limit", search.timeouts, test.timeout)
	}
	switch {
	case err != nil:
		c.say(codec.Warning, "stopped early, so this is the smallest so far: %s", search.status())
	case len(smallest) == search.size:
		c.say(codec.Note, "nothing smaller passes the test")
	case isTerminal(c.stderr):
		c.say(codec.Note, "%s", search.status())
	}
	if err := c.writeBinary(output, smallest); err != nil {
		return err
	}
	return err
}

// tryOutput fails now if writing would fail after the search. It changes nothing.
func (c *cli) tryOutput(path string) error {
	if info, err := os.Stat(path); err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // Its reader would take the trial for the output.
	}
	errTrial := errors.New("only a trial")
	err := c.writeOutput(path, func(w io.Writer) error {
		if isTerminal(w) {
			return errBinaryToTerminal
		}
		return errTrial
	})
	if errors.Is(err, errTrial) {
		return nil
	}
	return err
}

// A search keeps the score of a reduction.
type search struct {
	test            testProgram
	size            int          // of the input
	tests, smallest atomic.Int64 // which the progress line reads
	timeouts        int

	refusal error // how the input failed the test
	output  lastOutput
}

func (s *search) try(ctx context.Context, data []byte) (bool, error) {
	var output io.Writer
	isInput := s.tests.Add(1) == 1
	if isInput {
		output = &s.output
	}
	failure, err := s.test.run(ctx, data, output)
	switch {
	case err != nil:
		return false, err
	case failure == nil:
		s.smallest.Store(min(s.smallest.Load(), int64(len(data))))
	case isInput:
		s.refusal = failure
	case errors.Is(failure, errTimeout):
		s.timeouts++
	}
	return failure == nil, nil
}

func (s *search) status() string {
	return fmt.Sprintf("%d of %d bytes left at test %d", s.smallest.Load(), s.size, s.tests.Load())
}
