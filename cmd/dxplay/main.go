// Dxplay turns YAML into DXContainers and back, explains their bytes, and
// serves a playground that does the same in a browser.
//
// Run "dxplay help" for its commands.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
)

const (
	exitDone    = 0
	exitRefused = 1
	exitUsage   = 2
)

func main() {
	tuneCollector()
	cobra.MousetrapHelpText = "dxplay is a command. Open a terminal in its folder, and run: .\\dxplay serve\n"
	c := &cli{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	os.Exit(c.run(context.Background(), os.Args[1:]))
}

// A cli is one run of the program.
type cli struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	status         int
	sources        sources
	partial        bool // it has taken a container out of a larger file
}

// run carries out a command line and returns its exit status.
func (c *cli) run(ctx context.Context, args []string) int {
	root := c.rootCommand()
	root.SetArgs(respellLLVMFlags(args))
	root.SetOut(c.stdout)
	root.SetErr(c.stderr)
	// Commands report their own failures, so what cobra returns is wrong usage.
	if cmd, err := root.ExecuteContextC(ctx); err != nil {
		c.printError(err)
		fmt.Fprintf(c.stderr, "run '%s --help' for usage\n", cmd.CommandPath())
		return exitUsage
	}
	return c.status
}

func (c *cli) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "dxplay",
		Short: "Write, read and explain DXContainers",
		Long: `dxplay turns YAML into DXContainers, the files that hold DirectX shaders and
root signatures, and turns any container back into YAML that gives the same
bytes.

Input is a path, or standard input for "-" or no path. A container may also be
given as text: a C array, a list of numbers, hex, an xxd dump or base64. It may
lie inside a DLL, an archive or a PDB, and a shader may be given as its listing.
The exit status is 0 when done, 1 when refused and 2 for wrong usage.`,
		Example: `  dxplay decode shader.dxil -o shader.yaml
  dxplay encode shader.yaml -o shader.dxil
  dxplay serve`,
		Version:       programVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		c.assembleCommand(),
		c.checkCommand(),
		c.decodeCommand(),
		c.diffCommand(),
		c.disassembleCommand(),
		c.editCommand(),
		c.encodeCommand(),
		c.explainCommand(),
		c.exportCommand(),
		c.extractCommand(),
		c.linkCommand(),
		c.listCommand(),
		c.opsCommand(),
		c.reduceCommand(),
		c.replaceCommand(),
		c.rootsigCommand(),
		c.serveCommand(),
		c.summaryCommand(),
	)
	return root
}

// action makes a command's Run from a function that may refuse.
func (c *cli) action(do func(ctx context.Context, args []string) error) func(*cobra.Command, []string) {
	return func(cmd *cobra.Command, args []string) {
		c.sources = c.sourcesOf(args)
		if err := do(cmd.Context(), args); err != nil {
			c.printError(err)
			c.status = exitRefused
		}
	}
}

// respellLLVMFlags gives -docnum its second dash. LLVM's tools take a long flag
// with either one or two, and its tests use both.
func respellLLVMFlags(args []string) []string {
	respelt := append([]string{}, args...) // Never nil, for which cobra reads os.Args.
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if name, _, _ := strings.Cut(arg, "="); name == "-docnum" {
			respelt[i] = "-" + arg
		}
	}
	return respelt
}
