package main

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// holdInterrupts delivers the signals that would end the program, so that it can
// tidy up first. After release, one that nobody took has its usual effect.
func holdInterrupts() (_ <-chan os.Signal, release func()) {
	held := make(chan os.Signal, 1)
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(s) { // as under nohup
			signal.Notify(held, s)
		}
	}
	return held, func() {
		if signal.Stop(held); len(held) > 0 {
			dieOf(<-held)
		}
	}
}

// dieOf ends the program by a signal, which tells a shell to stop its script too.
func dieOf(s os.Signal) {
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(time.Second) // Another thread may be the one to receive it.
	}
	os.Exit(exitRefused) // Windows cannot send one.
}
