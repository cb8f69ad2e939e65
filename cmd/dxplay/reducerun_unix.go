//go:build unix

package main

import (
	"os/exec"
	"syscall"
)

// killAsGroup makes the end of a command's context kill all that the command started.
// In a session of its own, it gets no Ctrl-C that it could turn into a false verdict.
func killAsGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	cmd.Cancel = func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
