// Package asm is DXIL as an assembly language: it joins the module's reader and
// printer, and its parser and writer.
package asm

import (
	"fmt"

	"example.com/dxplay/codec/internal/dxil"
	"example.com/dxplay/codec/internal/dxil/explain"
	"example.com/dxplay/codec/internal/dxil/inspect"
	"example.com/dxplay/codec/internal/ir"
	"example.com/dxplay/codec/internal/ir/printer"
	"example.com/dxplay/codec/internal/ir/read"
	"example.com/dxplay/codec/internal/ir/write"
	"example.com/dxplay/codec/internal/listing"
)

// Language is DXIL with the default [ir.Order].
var Language = &listing.Language{
	Assemble: func(text string, _ listing.Program) listing.Program { return Assemble(text, ir.Order{}) },
	Disassemble: func(code []byte) (string, error) {
		text, _, err := Disassemble(code)
		return text, err
	},
	Inspect:  inspect.Token,
	Complete: explain.Complete,
	Help:     explain.Help,
	Uses:     explain.Uses,
	Hints:    explain.Hints,
}

// Disassemble returns a module's text, and what else its bits depend on. Unless
// DXC wrote them, the two may still give other bits.
func Disassemble(code []byte) (text string, order ir.Order, err error) {
	_, text, order, err = Read(code)
	return text, order, err
}

// Read is [Disassemble] that also returns the module.
func Read(code []byte) (m *ir.Module, text string, order ir.Order, err error) {
	if m, order, err = ReadModule(code); err != nil {
		return nil, "", order, err
	}
	if text, err = printer.Module(m, dxil.Comment); err != nil {
		return nil, "", order, err
	}
	order, _ = write.Fit(m, order, code)
	return m, text, order, nil
}

// ReadModule is [read.Module] with an error that continues a sentence about a part.
func ReadModule(code []byte) (*ir.Module, ir.Order, error) {
	m, order, err := read.Module(code)
	if err != nil {
		err = fmt.Errorf("has bitcode that cannot be read: %w", err)
	}
	return m, order, err
}
