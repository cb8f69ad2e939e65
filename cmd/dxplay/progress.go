package main

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// A progress is a line on a terminal that says how far a long job has come.
// It steps aside for whatever else is written through [progress.around].
type progress struct {
	mu       sync.Mutex
	terminal io.Writer
	width    int // of the line on show
}

// showProgress redraws the status a few times a second, from another goroutine,
// until stop is called. It does nothing unless standard error is a terminal.
func (c *cli) showProgress(status func() string) (stop func()) {
	if !isTerminal(c.stderr) {
		return func() {}
	}
	p, stdout := &progress{terminal: c.stderr}, c.stdout
	if c.stderr = p.around(c.stderr); isTerminal(stdout) {
		c.stdout = p.around(stdout)
	}
	stopped := make(chan struct{})
	var drawing sync.WaitGroup
	drawing.Go(func() {
		for tick := time.Tick(200 * time.Millisecond); ; {
			select {
			case <-tick:
				p.draw(status())
			case <-stopped:
				p.draw("")
				return
			}
		}
	})
	return func() {
		close(stopped)
		drawing.Wait()
		c.stdout, c.stderr = stdout, p.terminal
	}
}

func (p *progress) draw(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	p.width, _ = io.WriteString(p.terminal, line)
}

// erase uses spaces, since old Windows consoles print escape sequences as they are.
func (p *progress) erase() {
	if p.width > 0 {
		fmt.Fprintf(p.terminal, "\r%*s\r", p.width, "")
		p.width = 0
	}
}

func (p *progress) around(w io.Writer) io.Writer {
	return writerFunc(func(data []byte) (int, error) {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.erase()
		return w.Write(data)
	})
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }
