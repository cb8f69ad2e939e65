package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"example.com/dxplay/codec"
)

func (c *cli) rootsigCommand() *cobra.Command {
	var (
		output, macro string
		defines       []string
		macros        map[string]string
		target        = word{value: "rootsig_1_1", choices: []string{"rootsig_1_0", "rootsig_1_1", "rootsig_1_2"}}
	)
	cmd := &cobra.Command{
		Use:   "rootsig [FILE]",
		Short: "Compile a root signature that is written in HLSL",
		Long: `Rootsig turns a root signature in HLSL into a container that holds only that.

It reads the macro that -E names, or else a [RootSignature("...")] attribute, or
else the only macro of strings, or else the text itself. Flags that are left out
are 0, as DXC writes them. Text that DXC refuses still builds, with a warning.
'dxplay decode --hlsl' goes the other way.`,
		Example: `  dxplay rootsig shader.hlsl -E MainRS -D SKINNED=1 -o root.bin
  echo 'CBV(b0), StaticSampler(s0)' | dxplay rootsig -T rootsig_1_0 -o root.bin`,
		Args: cobra.MaximumNArgs(1),
		PreRunE: func(*cobra.Command, []string) (err error) {
			for i, define := range defines {
				if !strings.Contains(define, "=") {
					defines[i] += "=1" // as in compilers
				}
			}
			macros, err = parseMacros(defines)
			return err
		},
		Run: c.action(func(_ context.Context, args []string) error {
			name, text, err := c.readSource(args)
			if err != nil {
				return err
			}
			file, diagnostics := codec.CompileHLSLWith(text, codec.HLSLOptions{Macro: macro, Target: target.value}, macros)
			if err := c.report(name, diagnostics...); err != nil {
				if macro == "" && len(codec.HLSLMacros(text)) > 1 {
					fmt.Fprintln(c.stderr, "dxplay: note: -E chooses the macro to read")
				}
				return err
			}
			return c.writeBinary(output, file.Bytes())
		}),
	}
	addOutputFlag(cmd, &output)
	cmd.Flags().StringVarP(&macro, "entry", "E", "", "read the #define called `MACRO`")
	cmd.Flags().StringArrayVarP(&defines, "define", "D", nil, "define a macro, given `NAME=VALUE`, or NAME for 1")
	target.addFlag(cmd, "target", "T", "the `VERSION` to write")
	return cmd
}

// readSource reads HLSL, which other commands refuse.
func (c *cli) readSource(args []string) (name, _ string, _ error) {
	path := firstPath(args)
	if codec.IsLink(path) {
		return "", "", errors.New("a link holds YAML, not HLSL; 'dxplay encode' takes it")
	}
	name, source, err := c.openPath(path)
	if err != nil {
		return name, "", err
	}
	defer source.Close()
	var text strings.Builder
	switch err := fill(&text, source, sizeOf(source), codec.MaxTextSize); {
	case errors.Is(err, errTooLarge):
		return name, "", c.report(name, textTooLarge)
	case err != nil:
		return name, "", fileError("read", name, err)
	case strings.HasPrefix(text.String(), "DXBC"):
		return name, "", errors.New("this is a container, not HLSL; 'dxplay decode --hlsl' prints its root signature")
	}
	return name, text.String(), nil
}
