package main

import (
	"os/exec"
	"strconv"
	"syscall"
)

// killAsGroup makes the end of a command's context kill all that the command started.
// In a group of its own, it gets no Ctrl-C that it could turn into a false verdict.
func killAsGroup(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
	cmd.Cancel = func() error {
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(cmd.Process.Pid)).Run()
	}
}
