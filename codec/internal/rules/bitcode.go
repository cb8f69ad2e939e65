package rules

import "example.com/dxplay/codec/internal/part/program"

func (c checker) checkBitcode(*program.Program) {}
